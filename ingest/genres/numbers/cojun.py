from ingest.genres._genre import Genre
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Borders, Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.numbering import equals_apart, number_the_regions, related
from ingest.solver.clues import Clues
from ingest.solver.digits import Digits
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Digits[int]:
    grid = clues.squares
    digits = number_the_regions(p, clues)
    equals_apart(digits, grid.neighbours)

    # Within a region the upper number is the larger.
    for upper, lower in grid.blocks(2, 1):
        if clues.region_of[upper] == clues.region_of[lower]:
            related(p, digits, upper, lower, lambda one, other: one > other)

    digits.show()
    return digits


GENRE = Genre(
    id="cojun",
    names=("Cojun", "Kojun", "コージュン"),
    summary="A region of n cells holds 1 to n. Equal numbers never share a side. Of two cells of a "
    "region, one directly above the other, the upper holds the larger number.",
    statements=(
        "Place a number into each cell so that each region contains the numbers from 1 to N with no "
        "repeats, where N is the number of cells in the region.",
        "Equal numbers may not be orthogonally adjacent.",
        "If two cells of the same region are vertically adjacent, the number on top must be larger than "
        "the one below.",
        "Of two numbers stacked vertically in a region, the one on top is larger.",
        "When two numbers of a region are vertically adjacent, the upper number is larger than the lower "
        "one.",
    ),
    form=Form(Borders(), Text(), black_holes=True),
    link=pz.Layout("cojun", pz.BORDERS, pz.NUMBERS, pz.IfAny(pz.HOLES), flags={"c": None}),
    rules=rules,
    answer=("text",),
    example=lambda: sketch(
        """
            4 . . 1 .
            3 . 1 . .
            . . 5 . .
            6 . . . 4
            . . . . .
        """,
        regions="""
            a a a a b
            c c c c b
            d d d e e
            d d f g g
            d d f g g
        """,
    ),
)
