from math import isqrt

from ingest.genres._genre import Genre
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Form, Shades, Text
from ingest.notation.sketch import sketch
from ingest.rules.connectivity import flood
from ingest.rules.corners import alike_in_a_chain
from ingest.rules.groups import check_groups, group_sizes, numbers_are_sizes
from ingest.solver.cells import Shading
from ingest.solver.clues import Clues
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Shading:
    grid = clues.grid
    shaded = Shading(p, grid, always=clues.shades)
    numbers_are_sizes(p, clues, shaded)

    # An island of n needs room for 1 + 2 + ... + n cells.
    largest = (isqrt(8 * len(grid.cells) + 1) - 1) // 2
    firsts = group_sizes(p, grid, shaded, largest)

    # An island's cluster has one a cell smaller, or one of two cells if there is none smaller.
    holds = {
        size: flood(
            p, grid.around, shaded, {cell: first[size] for cell, first in firsts.items() if size in first}
        )
        for size in range(1, max(largest, 2) + 1)
    }
    for cell, first in firsts.items():
        for size, lit in first.items():
            p.forbid(lit, -holds[size - 1 or 2][cell])

    # No cluster has a size twice.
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
        "Each group of shaded cells touches at least one other diagonally, forming networks.",
        "A network of N groups contains one group of each size from 1 to N.",
    ),
    form=Form(Shades(), Text(on_shade=True)),
    link=pz.Layout("archipelago", pz.Coded(pz.NUM, pz.wall)),
    rules=rules,
    answer=("shade",),
    example=lambda: sketch("""
        #  .  .  .
        .  .  .  .
        .  #2 .  .
        .  .  .  #3
    """),
)
