from ingest.genres._genre import Genre
from ingest.notation.forms import Decoration, Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.blocks import shaded_squares
from ingest.rules.islands import white_islands
from ingest.solver.cells import Shading
from ingest.solver.clues import Clues
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Shading:
    shaded = Shading(p, clues.squares, never=clues.texts)

    shaded_squares(p, clues.squares, shaded)
    white_islands(p, clues, shaded)

    shaded.show()
    return shaded


GENRE = Genre(
    id="nurisquare",
    names=("Nurisquare",),
    summary="Shade squares that share no side. Each unshaded area holds one clue, which is its size.",
    statements=(
        "Each connected area of shaded cells is a square.",
        "Clues cannot be shaded.",
        "Each area of unshaded cells contains exactly one clue.",
        "A number gives the size of its unshaded area.",
        "Shade some cells so that each connected area of shaded cells is square in shape.",
    ),
    form=Form(Text(), decoration=Decoration.RINGS | Decoration.TINT),
    rules=rules,
    answer=("shade",),
    example=lambda: sketch("""
        . . . . .
        . . . 5 .
        . . . . .
        . . . . .
        . 4 . . 3
    """),
)
