from itertools import product

from ingest.genres._genre import Genre
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Borders, Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.numbering import number_the_regions
from ingest.solver.clues import Clues
from ingest.solver.digits import Digits, one_to
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Digits[int]:
    grid = clues.grid

    # A region holds the numbers from 1 to its size.
    digits = number_the_regions(p, clues)

    # Equal numbers in a row or column have at least that many cells between them; a hole counts as a cell.
    for cell, direction in product(grid.cells, (forward for _, forward in grid.axes)):
        for number, lit in digits[cell].items():
            for other in (grid.step(cell, direction, distance) for distance in one_to(number)):
                if other in grid and number in digits[other]:
                    p.forbid(lit, digits[other][number])

    digits.show()
    return digits


GENRE = Genre(
    id="ripple-effect",
    names=("Ripple Effect", "Ripple", "Hakyuu", "Hakyu Koka", "Hakyuu Kouka", "Seismic", "波及効果"),
    tags=("ripple effect",),
    summary="Fill each region with the numbers from 1 to its size. Two equal numbers in a row or column "
    "have at least that many cells between them.",
    statements=(
        "Place a number in each cell so that each region contains the numbers from 1 to N, with no repeats.",
        "N is the size of the region.",
        "Two equal numbers in the same row or column have at least that many cells between them.",
        "Two instances of the same number in a row or column are separated by at least as many cells as "
        "their value.",
        "Fill each region with the numbers from 1 up to its size.",
        "A region of N cells contains the numbers 1 to N.",
        "Each region contains each number exactly once.",
        "Two equal numbers N in a row or column have at least N cells between them.",
    ),
    form=Form(Borders(), Text(r"[1-9][0-9]?|\?"), black_holes=True),
    link=pz.Layout("ripple hakyukoka", pz.BORDERS, pz.NUMBERS, pz.IfAny(pz.HOLES)),
    rules=rules,
    answer=("text",),
    example=lambda: sketch(
        """
            . . . .
            . . . .
            . . . .
            . 1 . .
        """,
        regions="""
            a a b b
            a a b b
            c c d e
            c d d e
        """,
    ),
)
