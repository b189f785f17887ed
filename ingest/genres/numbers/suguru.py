from ingest.genres._genre import Genre
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Borders, Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.numbering import equals_apart, number_the_regions
from ingest.solver.clues import Clues
from ingest.solver.digits import Digits
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Digits[int]:
    digits = number_the_regions(p, clues)
    equals_apart(digits, clues.grid.around)

    digits.show()
    return digits


GENRE = Genre(
    id="suguru",
    names=("Suguru", "Capsules", "Tectonic", "Number Blocks", "ナンバーブロック"),
    tags=("suguru",),
    summary="A region of n cells holds 1 to n. Equal numbers never touch, even at a corner.",
    statements=(
        "Place a number into each cell so that each region contains the numbers from 1 to N with no "
        "repeats, where N is the number of cells in the region.",
        "Equal numbers may not touch, not even diagonally.",
        "Fill each region with the numbers from 1 up to its size.",
        "A region of N cells contains the numbers 1 to N.",
    ),
    form=Form(Borders(), Text(), black_holes=True),
    link=pz.Layout("suguru", pz.BORDERS, pz.NUMBERS, pz.IfAny(pz.HOLES)),
    rules=rules,
    answer=("text",),
    example=lambda: sketch(
        """
            . 3 . . .
            . 5 . . 5
            6 . . 2 .
            2 . . . .
            . . . . .
        """,
        regions="""
            a a a b b
            c a a d d
            c c c e d
            f c c e d
            f f e e d
        """,
    ),
)
