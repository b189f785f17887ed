from math import isqrt

from ingest.solver.clues import Clues
from ingest.solver.digits import LatinSquare
from ingest.solver.program import Program
from ingest.variants._variant import on
from ingest.variants.sudoku._constraint import Constraint
from ingest.variants.sudoku._marks import main_diagonals


def rule(p: Program, clues: Clues, digits: LatinSquare) -> None:
    for cells in main_diagonals(clues):
        p.count((p.any_of(lits) for lits in digits.places(cells).values()), isqrt(digits.size))


VARIANT = Constraint(
    id="anti-diagonal",
    names=("Anti-Diagonal",),
    summary="Each main diagonal holds exactly three different digits; two on a 4x4 or 6x6, and four on a "
    "16x16.",
    statements=("Each main diagonal holds only as many different digits as a box has rows.",),
    cues=(
        r"anti.?diagonal & !repeat",
        r"diagonal & (?:exactly|only) [234] (?:different|distinct)|only as many different",
    ),
    words="2 3 4",
    sizes=(4, 6, 9, 16),
    changes=(on(LatinSquare, rule),),
)
