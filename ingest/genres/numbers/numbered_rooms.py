from ingest.genres._genre import Genre
from ingest.geometry import Place
from ingest.notation.forms import Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.first_seen import xth_is
from ingest.solver.clues import Clues
from ingest.solver.digits import LatinSquare
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> LatinSquare:
    digits = LatinSquare(p, clues.squares, clues.numbers)

    # The first number says in which cell the clue stands.
    for _, (line, number) in p.each(clues.line_numbers):
        xth_is(p, digits, line, number)

    digits.show()
    return digits


GENRE = Genre(
    id="numbered-rooms",
    names=("Numbered Rooms",),
    summary="Every row and column holds 1 to N once. If the first number seen from a clue is X, the clue "
    "is the Xth number from that side.",
    statements=(
        "Place a number from 1 to N into each cell so that each row and column contains each number with "
        "no repeats.",
        "A clue outside the grid is the number in the Xth cell of its row or column from that direction, "
        "where X is the first number seen from the clue.",
    ),
    form=Form(Text(r"[1-9][0-9]?|\?", on=Place.CELL | Place.OUTSIDE)),
    rules=rules,
    answer=("text",),
    example=lambda: sketch(
        """
            . . . .
            . . . .
            . . . .
            . . . .
        """,
        top="1 1 . .",
        left=". 4 . 3",
        right="1 . . .",
    ),
)
