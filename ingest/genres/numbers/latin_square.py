from ingest.genres._genre import Genre
from ingest.notation.forms import Form, Text
from ingest.notation.sketch import sketch
from ingest.solver.clues import Clues
from ingest.solver.digits import LatinSquare
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> LatinSquare:
    digits = LatinSquare(p, clues.squares, clues.givens)
    digits.show()
    return digits


GENRE = Genre(
    id="latin-square",
    names=("Latin Square", "Latin Squares", "Quasigroup Completion"),
    summary="Every row and column holds 1 to N once.",
    statements=(
        "Place a number from 1 to N into each cell so that each row and column contains each number with "
        "no repeats, where N is the side length of the grid.",
        "No number repeats in a row or column.",
    ),
    form=Form(Text(r"[0-9]{1,2}")),
    rules=rules,
    answer=("text",),
    example=lambda: sketch("""
        . . . 4
        2 . . .
        . 3 . 2
        . . 3 .
    """),
)
