from ingest.genres._genre import Genre
from ingest.notation.forms import Borders, Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.numbering import consecutive
from ingest.solver.clues import Clues
from ingest.solver.digits import LatinSquare
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> LatinSquare:
    digits = LatinSquare(p, clues.squares, clues.numbers)

    for _, region in p.each({region[0]: region for region in clues.regions}):
        consecutive(p, digits, region)

    digits.show()
    return digits


GENRE = Genre(
    id="renban",
    names=("Renban",),
    summary="Every row and column holds 1 to N once, and each region holds consecutive numbers in any order.",
    statements=(
        "Place a number from 1 to N into each cell so that each row and column contains each number with "
        "no repeats, where N is the side length of the grid.",
        "The numbers in each region form a consecutive sequence, in any order.",
    ),
    form=Form(Borders(), Text()),
    rules=rules,
    answer=("text",),
    example=lambda: sketch(
        """
            . . . . .
            . . . . .
            . . . 2 .
            . . . . .
            . . 1 . .
        """,
        regions="""
            a b b c c
            d d b e e
            f f f g g
            h i i j g
            k k k j l
        """,
    ),
)
