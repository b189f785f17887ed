from ingest.genres._genre import Genre
from ingest.geometry import STRAIGHT, Place
from ingest.notation.forms import Form, Symbols, Text
from ingest.notation.sketch import sketch
from ingest.rules.numbering import signs_point_at_the_smaller
from ingest.solver.clues import Clues
from ingest.solver.digits import LatinSquare
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> LatinSquare:
    digits = LatinSquare(p, clues.squares, clues.numbers)
    signs_point_at_the_smaller(p, clues, digits)

    digits.show()
    return digits


GENRE = Genre(
    id="futoshiki",
    names=("Futoshiki", "Unequal", "Hutoshiki", "不等式"),
    tags=("futoshiki",),
    summary="Every row and column holds 1 to N once. Each sign points at the smaller of its two numbers.",
    statements=(
        "Place a number from 1 to N into each cell so that each row and column contains each number with "
        "no repeats.",
        "An inequality sign between two cells points at the smaller number: the greater than and less than "
        "signs must be true.",
        "Place 1 to N once in each row and column.",
        "Two numbers with an inequality sign between them must satisfy the inequality.",
        "A sign between two cells shows which digit is larger.",
    ),
    form=Form(Symbols(("inequality",), on=Place.EDGE, directions=STRAIGHT), Text()),
    rules=rules,
    answer=("text",),
    example=lambda: sketch(
        """
            . . . .
            . . . .
            . . . .
            . . . .
        """,
        at={
            (1, 1.5): ":inequality<",
            (1.5, 0): ":inequalityv",
            (2.5, 0): ":inequalityv",
            (3, 0.5): ":inequality>",
        },
    ),
)
