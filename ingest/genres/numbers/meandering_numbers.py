from itertools import chain, pairwise

from ingest.genres._genre import Genre
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Borders, Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.numbering import equals_apart, number_the_regions
from ingest.solver.clues import Clues
from ingest.solver.digits import Digits, one_to
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Digits[int]:
    grid = clues.grid
    digits = number_the_regions(p, clues)
    equals_apart(digits, grid.around)

    # Within a region each number lies beside the next.
    for region in clues.regions:
        for cell in region:
            beside = digits.places(other for other in grid.neighbours(cell) if other in region)
            for number, next_to in chain(pairwise(one_to(len(region))), pairwise(one_to(len(region))[::-1])):
                p.require(-digits[cell][number], *beside[next_to])

    digits.show()
    return digits


GENRE = Genre(
    id="meandering-numbers",
    names=("Meandering Numbers", "Nyoro Nyoro Number", "Count Number", "にょろにょろナンバー"),
    summary="A region of n cells holds 1 to n, each number sharing a side with the next. Equal numbers "
    "never touch, even at a corner.",
    statements=(
        "Place a number into each cell so that each region contains the numbers from 1 to N with no "
        "repeats, where N is the number of cells in the region.",
        "Consecutive numbers within a region must be orthogonally adjacent.",
        "Equal numbers may not touch, not even diagonally.",
        "Each region holds a connected chain of the consecutive numbers from 1 to N.",
    ),
    form=Form(Borders(), Text(), black_holes=True),
    link=pz.Layout("meander", pz.BORDERS, pz.NUMBERS, pz.IfAny(pz.HOLES)),
    rules=rules,
    answer=("text",),
    example=lambda: sketch(
        """
            . . . . .
            . . . . .
            . . . . .
            . . . . .
            . 1 . . 4
        """,
        regions="""
            a a b b b
            b b b b b
            c c d d d
            c c d d d
            c e e d d
        """,
    ),
)
