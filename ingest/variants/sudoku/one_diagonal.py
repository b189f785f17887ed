from ingest.notation.forms import MainDiagonal
from ingest.solver.clues import Clues
from ingest.solver.digits import LatinSquare, one_to
from ingest.solver.program import Program
from ingest.variants._variant import on
from ingest.variants.sudoku._constraint import Constraint
from ingest.variants.sudoku._marks import each_mark, main_diagonals

STROKE = MainDiagonal()


def rule(p: Program, clues: Clues, digits: LatinSquare) -> None:
    falling, rising = main_diagonals(clues)
    for mark in each_mark(p, clues, STROKE):
        digits.each_once(falling if mark.spot[0] == mark.spot[1] else rising, one_to(digits.size))


VARIANT = Constraint(
    id="one-diagonal",
    names=("One Diagonal",),
    summary="Digits do not repeat along the marked diagonal.",
    statements=("Digits do not repeat along the marked diagonal.",),
    words="main positive negative",
    marks=(STROKE,),
    changes=(on(LatinSquare, rule),),
)
