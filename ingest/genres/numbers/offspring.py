from itertools import combinations

from ingest.genres._genre import Genre
from ingest.notation.forms import Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.numbering import equals_apart
from ingest.solver.clues import Clues
from ingest.solver.digits import Digits, one_to
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Digits[int]:
    grid = clues.grid
    digits = Digits(p, dict.fromkeys(grid.cells, one_to(9)))
    digits.give(clues.numbers)
    equals_apart(digits, grid.around)

    # Every smaller number lies round a cell.
    for cell in grid.cells:
        around = digits.places(grid.around(cell))
        for smaller, number in combinations(one_to(9), 2):
            p.require(-digits[cell][number], *around[smaller])

    digits.show()
    return digits


GENRE = Genre(
    id="offspring",
    names=("Offspring",),
    summary="Fill every cell with 1 to 9. Equal numbers never touch, even at a corner, and every smaller "
    "number occurs round a cell.",
    statements=(
        "Place a number from 1 to 9 into each cell.",
        "Equal numbers may not touch, not even diagonally.",
        "Each number must touch every smaller positive number, orthogonally or diagonally.",
    ),
    form=Form(Text(r"[1-9?]"), black_holes=True),
    rules=rules,
    answer=("text",),
    example=lambda: sketch("""
        2 5 2 .
        . . . .
        5 . 3 1
        . . . .
    """),
)
