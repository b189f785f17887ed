from ingest.genres._genre import Genre
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Decoration, Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.shaded_clues import unshaded_clues
from ingest.rules.shading import wall
from ingest.rules.sightlines import sees
from ingest.solver.cells import Shading
from ingest.solver.clues import Clues
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Shading:
    grid = clues.grid
    shaded, clues = unshaded_clues(p, clues, grid)

    # A number counts the shaded cells in sight.
    for cell, number in p.each(clues.numbers):
        sees(p, grid.rays(cell), shaded, number)

    # The canal is connected and fills no 2x2.
    wall(p, shaded, among=next((grid.neighbours(cell) for cell, n in clues.numbers.items() if n), None))

    shaded.show()
    return shaded


GENRE = Genre(
    id="canal-view",
    names=("Canal View", "Tapa View"),
    tags=("canal view",),
    summary="Shade one connected canal that fills no 2x2 block. A number counts the shaded cells in the "
    "unbroken lines that lead straight away from it.",
    statements=(
        "All shaded cells are connected.",
        "No 2x2 area is entirely shaded.",
        "Clues cannot be shaded.",
        "A number gives the count of shaded cells connected in a straight line horizontally or vertically "
        "to the clue.",
        "A number tells how many shaded cells can be seen from it in its row and column.",
    ),
    form=Form(Text(), decoration=Decoration.RINGS | Decoration.TINT),
    link=pz.Layout("canal", pz.NUMBERS),
    rules=rules,
    answer=("shade",),
    example=lambda: sketch("""
        . . 2 . .
        3 . . 2 .
        . . . 2 .
        . . . . 3
        1 . . . 1
    """),
)
