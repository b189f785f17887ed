from ingest.genres._genre import Genre
from ingest.notation.forms import Decoration, Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.shading import count_shaded
from ingest.solver.cells import Shading
from ingest.solver.clues import Clues
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Shading:
    shaded = Shading(p, clues.grid)

    # A number counts the shaded cells round it, and its own.
    for cell, number in p.each(clues.numbers):
        count_shaded(p, shaded, [cell, *clues.grid.around(cell)], number)

    shaded.show()
    return shaded


GENRE = Genre(
    id="mosaic",
    names=("Mosaic", "Fill-a-Pix", "Mosaik"),
    tags=("fill-a-pix",),
    summary="Shade cells so that each number counts the shaded cells of the 3x3 block round it, its own "
    "included.",
    statements=(
        "A number gives the count of shaded cells in the surrounding 3x3 area, including its own cell.",
        "Numbers may be shaded.",
    ),
    form=Form(Text(r"[0-9?]"), decoration=Decoration.GUIDE_LINES),
    rules=rules,
    answer=("shade",),
    example=lambda: sketch("""
        3 . . .
        . . 9 .
        2 . . .
        . 2 4 .
    """),
)
