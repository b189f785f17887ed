from ingest.genres._genre import Genre
from ingest.geometry import STRAIGHT, Place
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Decoration, Form, Symbols, Text
from ingest.notation.sketch import sketch
from ingest.rules.numbering import differ_by, either_side, signs_point_at_the_smaller
from ingest.solver.clues import Clues
from ingest.solver.digits import LatinSquare
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> LatinSquare:
    digits = LatinSquare(p, clues.squares, clues.numbers)
    signs_point_at_the_smaller(p, clues, digits)

    # A number on an edge is the difference across it.
    for edge, difference in p.each(clues.all_numbers.only(lambda at: at not in clues.grid)):
        differ_by(p, digits, *either_side(clues, edge), difference)

    digits.show()
    return digits


GENRE = Genre(
    id="minarism",
    names=("Minarism", "マイナリズム"),
    summary="Every row and column holds 1 to N once. A sign points at the smaller of its two numbers, and "
    "a number on an edge is their difference.",
    statements=(
        "Place a number from 1 to N into each cell so that each row and column contains each number with "
        "no repeats.",
        "An inequality sign between two cells points at the smaller number.",
        "A number in a circle on an edge is the difference between the two adjacent cells.",
        "Numbers with an inequality sign between them satisfy the inequality.",
        "Numbers with a number between them have that difference.",
    ),
    form=Form(
        Symbols(("inequality",), on=Place.EDGE, directions=STRAIGHT),
        Text(on=Place.CELL | Place.EDGE),
        decoration=Decoration.RINGS,
    ),
    link=pz.Layout("minarism", pz.INEQUALITIES),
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
            (1, 2.5): ":inequality>",
            (1.5, 2): "2",
            (2.5, 0): "1",
            (2.5, 1): ":inequality^",
            (2.5, 3): ":inequality^",
            (3, 0.5): "2",
        },
    ),
)
