from ingest.genres._genre import Genre
from ingest.notation.forms import Form, Symbols
from ingest.notation.sketch import sketch
from ingest.rules.binary import half_black_circles
from ingest.solver.clues import Clues
from ingest.solver.program import Program
from ingest.solver.unknown import Unknowns


def rules(p: Program, clues: Clues) -> Unknowns:
    half_black_circles(p, clues)
    return ()


GENRE = Genre(
    id="tohu-wa-vohu",
    names=("Tohu wa Vohu", "Unruly"),
    summary="Fill the grid with black and white circles, half of each in every row and column, and never "
    "three alike in a line.",
    statements=(
        "Place a black or white circle in each empty cell.",
        "Each row and column contains an equal number of black and white circles.",
        "No three consecutive cells in a row or column may contain circles of the same color.",
    ),
    form=Form(Symbols(("circle",), ("black", "white"))),
    rules=rules,
    answer=("circle",),
    holes=False,
    example=lambda: sketch("""
        . . . . . .
        . o . o . .
        * . . o o .
        . . . . . *
    """),
)
