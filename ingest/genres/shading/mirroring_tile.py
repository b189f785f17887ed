from collections.abc import Iterator

from ingest.genres._genre import Genre
from ingest.geometry import Cell
from ingest.geometry.shapes import canonical
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Decoration, Form, Shades, Text
from ingest.notation.sketch import sketch
from ingest.rules.corners import all_in_contact, meetings
from ingest.rules.groups import Groups, check_groups, fringed, numbers_are_sizes
from ingest.solver.cells import Shading
from ingest.solver.clues import Clues
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Shading:
    grid = clues.squares
    shaded = Shading(p, grid, always=clues.shades)
    numbers_are_sizes(p, clues, shaded)

    # Every block meets its like.
    def faults(groups: Groups) -> Iterator[set[Cell]]:
        shapes = list(map(canonical, groups))
        for one, met in enumerate(meetings(grid, groups)):
            if all(shapes[other] != shapes[one] for other in met):
                yield fringed(grid.around, groups[one]) | fringed(grid.neighbours, *(groups[i] for i in met))

    all_in_contact(p, grid, shaded)
    check_groups(p, grid, shaded, faults)

    shaded.show()
    return shaded


GENRE = Genre(
    id="mirroring-tile",
    names=("Mirroring Tile", "ミラーリングタイル"),
    summary="Shade blocks so that each meets one of the same shape at a corner. Some shaded cells are "
    "given, and a number is the size of its block.",
    statements=(
        "Shade some cells to form blocks of connected shaded cells.",
        "Every block is diagonally adjacent to at least one other block of the same shape.",
        "Rotations and reflections count as the same shape.",
        "Some shaded cells are given.",
        "A number gives the size of the block that it is in.",
    ),
    form=Form(Shades(), Text(on_shade=True), decoration=Decoration.BARE_CLUES),
    link=pz.Layout("mrtile", pz.Coded(pz.NUM, pz.wall)),
    rules=rules,
    answer=("shade",),
    example=lambda: sketch("""
        .  .  #3 .
        .  #3 #  .
        .  .  .  .
        .  .  .  #3
    """),
)
