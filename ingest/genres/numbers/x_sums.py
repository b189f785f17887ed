from ingest.genres._genre import Genre
from ingest.geometry import Place
from ingest.notation.forms import Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.first_seen import first_x_add_up
from ingest.solver.clues import Clues
from ingest.solver.digits import LatinSquare
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> LatinSquare:
    digits = LatinSquare(p, clues.squares, clues.numbers)

    # The first number says how many to add.
    for _, (line, total) in p.each(clues.line_numbers):
        first_x_add_up(p, digits, line, total)

    digits.show()
    return digits


GENRE = Genre(
    id="x-sums",
    names=("X-Sums",),
    summary="Every row and column holds 1 to N once. If the first number seen from a clue is X, the clue "
    "is the sum of the first X numbers.",
    statements=(
        "Place a number from 1 to N into each cell so that each row and column contains each number with "
        "no repeats.",
        "A clue outside the grid is the sum of the first X numbers in its row or column from that "
        "direction, where X is the first number seen from the clue.",
    ),
    form=Form(Text(r"[1-9][0-9]{0,2}|\?", on=Place.CELL | Place.OUTSIDE)),
    rules=rules,
    answer=("text",),
    example=lambda: sketch(
        """
            . . . .
            . . . .
            . . . .
            . . . .
        """,
        top=". 8 5 .",
        left=". . . 10",
    ),
)
