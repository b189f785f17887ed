from itertools import pairwise
from math import isqrt

from ingest.genres._genre import Genre
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Borders, Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.connectivity import connected
from ingest.rules.numbering import equals_apart
from ingest.solver.clues import Clues
from ingest.solver.digits import Digits, one_to
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Digits[int]:
    grid = clues.grid
    # The numbers up to k take at least 1 + 2 + ... + k cells.
    highest = [(isqrt(8 * len(region) + 1) - 1) // 2 for region in clues.regions]
    digits = Digits(p, {cell: one_to(highest[clues.region_of[cell]]) for cell in grid.cells})
    digits.give(clues.numbers)
    equals_apart(
        digits, lambda a: (b for b in grid.neighbours(a) if clues.region_of[a] != clues.region_of[b])
    )

    for region in clues.regions:
        places = digits.places(region)
        for number in places:
            connected(p, grid, {cell: digits[cell][number] for cell in region})

        # Each number that is used has fewer cells than the one before.
        for lower, higher in pairwise(places.values()):
            p.count(
                [*lower, *(-lit for lit in higher)], len(region) + 1, 2 * len(region), when=[p.any_of(higher)]
            )

    digits.show()
    return digits


GENRE = Genre(
    id="number-city",
    names=("Number City", "ナンバーシティー"),
    summary="Fill every cell. In each region the cells of one number connect, and there are fewer of each "
    "number than of the one before, from 1. Equal numbers never touch across a border.",
    statements=(
        "Place a number into each cell.",
        "Within a region, cells with the same number form one orthogonally connected block.",
        "In each region the block of 1s is the largest, and each following number has a smaller block, "
        "with no number skipped.",
        "Equal numbers may not be adjacent across a region border.",
    ),
    form=Form(Borders(), Text()),
    link=pz.Layout("numcity", pz.NUMBERS, pz.BORDERS),
    rules=rules,
    answer=("text",),
    example=lambda: sketch(
        """
            . . . . .
            . . . . .
            . . . 3 .
            . . . . .
            . . . . .
        """,
        regions="""
            a a a a a
            a b a a a
            b b b b c
            b b b b c
            d d d c c
        """,
    ),
)
