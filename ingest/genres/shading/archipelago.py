from math import isqrt

from ingest.genres._genre import Genre
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Decoration, Form, Shades, Text
from ingest.notation.sketch import sketch
from ingest.rules.connectivity import flood
from ingest.rules.corners import alike_in_a_chain, none_alone
from ingest.rules.groups import check_groups, numbers_are_sizes, sizes_in_cells
from ingest.solver.cells import Shading
from ingest.solver.clues import Clues
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Shading:
    grid = clues.grid
    shaded = Shading(p, grid, always=clues.shades)
    numbers_are_sizes(p, clues, shaded)

    # An island of n needs room for 1 + 2 + ... + n cells.
    largest = (isqrt(8 * len(grid.cells) + 1) - 1) // 2
    sizes = sizes_in_cells(p, grid, shaded, largest)
    for cell, number in p.each(clues.numbers):
        p.require(sizes.holds(cell, number))

    # An island's cluster has another, and one that is a cell smaller if that can be.
    none_alone(p, grid, {cell: sizes[cell][1] for cell in grid.cells}, shaded)
    for size in range(1, largest):
        sources = {cell: sizes[cell][size] for cell in grid.cells}
        for cell, in_cluster in flood(p, grid.around, shaded, sources).items():
            p.forbid(sizes[cell][size + 1], -in_cluster)

    # No cluster has a size twice. That is stated in advance for those with a clue.
    for clue in clues.shades:
        cluster = flood(p, grid.around, shaded, [clue])
        for size in range(1, largest + 1):
            members = [p.all_of((cluster[cell], sizes[cell][size])) for cell in grid.cells]
            p.count(members, size, when=[p.any_of(members)])
    check_groups(p, grid, shaded, lambda groups: alike_in_a_chain(grid, groups, len))

    shaded.show()
    return shaded


GENRE = Genre(
    id="archipelago",
    names=("Archipelago", "アーキペラゴ"),
    tags=("archipelago",),
    summary="Shade islands, which meet at corners in clusters. A cluster has one island of each size from "
    "1 up to some size of at least 2. A number is the size of its island.",
    statements=(
        "Clues must be shaded.",
        "A number gives the size of its group of shaded cells.",
        "A network of N groups contains one group of each size from 1 to N.",
        "Shade some cells to form islands, which are groups of orthogonally adjacent shaded cells.",
        "A number gives the count of cells in its island.",
        "Shade cells to form islands.",
        "Each group of shaded cells touches at least one other diagonally, forming networks.",
    ),
    form=Form(Shades(), Text(on_shade=True), decoration=Decoration.BARE_CLUES),
    link=pz.Layout("archipelago", pz.Coded(pz.NUM, pz.wall)),
    rules=rules,
    answer=("shade",),
    example=lambda: sketch("""
        #1 .  .  .
        .  .  .  #3
        .  .  .  .
        .  .  .  #2
    """),
)
