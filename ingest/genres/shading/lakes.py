from ingest.genres._genre import Genre
from ingest.notation.forms import Decoration, Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.islands import white_islands
from ingest.solver.cells import Shading
from ingest.solver.clues import Clues
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Shading:
    shaded = Shading(p, clues.grid, never=clues.texts)
    white_islands(p, clues, shaded)
    shaded.show()
    return shaded


GENRE = Genre(
    id="lakes",
    names=("Lakes",),
    summary="Shade some cells so that each unshaded area holds one clue, which is its size. The shaded "
    "cells need not connect, and may fill a 2x2 block.",
    statements=(
        "Shade some cells to divide the grid into lakes, which are connected areas of unshaded cells.",
        "Clues cannot be shaded.",
        "Each area of unshaded cells contains exactly one clue.",
        "A number gives the size of its unshaded area.",
        "The shaded cells need not be connected.",
    ),
    form=Form(Text(), decoration=Decoration.RINGS | Decoration.TINT),
    rules=rules,
    answer=("shade",),
    example=lambda: sketch("""
        . . 3 .
        . 4 . .
        . . . .
        1 . 2 .
    """),
)
