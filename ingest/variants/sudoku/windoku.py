from itertools import product

from ingest.solver.clues import Clues
from ingest.solver.digits import LatinSquare, one_to
from ingest.solver.program import Program
from ingest.variants._variant import on
from ingest.variants.sudoku._constraint import Constraint


def rule(p: Program, clues: Clues, digits: LatinSquare) -> None:
    for rows, cols in product((range(1, 4), range(5, 8)), repeat=2):
        digits.each_once((cell for cell in product(rows, cols) if cell in digits.cells), one_to(digits.size))


VARIANT = Constraint(
    id="windoku",
    names=("Windoku", "Hyper", "NRC"),
    summary="Each of the four 3x3 windows, on rows and columns 2-4 and 6-8, holds every digit once.",
    statements=("Each of the four 3x3 windows, on rows and columns 2-4 and 6-8, holds every digit once.",),
    cues=(r"windoku|hyper.?sudoku|window",),
    words="shaded regions 1-n extra",
    sizes=(9,),
    changes=(on(LatinSquare, rule),),
)
