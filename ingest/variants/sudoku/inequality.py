from ingest.geometry import STRAIGHT, Place
from ingest.notation.forms import Symbols
from ingest.rules.numbering import signs_point_at_the_smaller
from ingest.solver.clues import Clues
from ingest.solver.digits import LatinSquare
from ingest.solver.program import Program
from ingest.variants._variant import on
from ingest.variants.sudoku._constraint import Constraint
from ingest.variants.sudoku._marks import marks_of

SIGN = Symbols(("inequality",), on=Place.EDGE, directions=STRAIGHT)


def rule(p: Program, clues: Clues, digits: LatinSquare) -> None:
    signs_point_at_the_smaller(p, Clues(clues.board.but(marks=marks_of(clues, SIGN))), digits)


VARIANT = Constraint(
    id="inequality",
    names=("Inequality", "Greater Than", "Comparison"),
    summary="An inequality sign points to the smaller of its two digits.",
    statements=("An inequality sign points to the smaller of its two digits.",),
    cues=(
        r"inequalit|greater.than (?:sign|symbol)|greater.than.{1,20}less.than.{0,6}(?:sign|symbol)",
        r"points? & smaller|lower|lesser & !thermo",
        r"open (?:side|end) & larger|greater|higher|bigger",
        r"symbol|sign & larger|smaller|greater & \w+\W+[<>]",
    ),
    words="arrow symbol chevron greater between adjacent occupies always less than open side end face"
    " towards larger",
    marks=(SIGN,),
    changes=(on(LatinSquare, rule),),
)
