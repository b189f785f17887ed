from ingest.genres._genre import Genre
from ingest.geometry import DIAGONAL, step
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Decoration, Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.connectivity import flood, within
from ingest.rules.shaded_clues import unshaded_clues
from ingest.rules.shading import wall
from ingest.solver.cells import Shading
from ingest.solver.clues import Clues
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Shading:
    grid = clues.squares
    shaded, clues = unshaded_clues(p, clues, grid)
    wall(p, shaded)

    # A number totals the areas at its corners. If they went beyond so many steps, they would be too large.
    for cell, number in p.each(clues.numbers):
        corners = [other for way in DIAGONAL if (other := step(cell, way)) in grid]
        near = {other: -shaded[other] for start in corners for other in within(grid, start, number, shaded)}
        p.count(flood(p, grid.neighbours, near, corners).values(), number)

    shaded.show()
    return shaded


GENRE = Genre(
    id="hasu-no-mura",
    names=("Hasu no Mura", "はすのむら"),
    summary="Shade one connected area that fills no 2x2 block. A number is the total size of the unshaded "
    "areas that hold a cell diagonally next to it.",
    statements=(
        "All shaded cells are connected.",
        "No 2x2 area is entirely shaded.",
        "Clues cannot be shaded.",
        "A number gives the total size of the unshaded areas that contain a cell diagonally adjacent to "
        "the clue.",
    ),
    form=Form(Text(), decoration=Decoration.RINGS | Decoration.TINT),
    link=pz.Layout("hasunomura", pz.NUMBERS),
    rules=rules,
    answer=("shade",),
    example=lambda: sketch("""
        . ? . . .
        . 3 . . 6
        . . . . .
        . . . . .
        1 . . 6 ?
    """),
)
