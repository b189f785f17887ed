from functools import partial

from ingest.geometry import Place
from ingest.notation.forms import Text
from ingest.rules.numbering import either_side, related
from ingest.solver.clues import Clues
from ingest.solver.digits import LatinSquare
from ingest.solver.program import Program
from ingest.variants._variant import on
from ingest.variants.sudoku._constraint import Constraint
from ingest.variants.sudoku._marks import each_mark

SIGN = Text("[XV]", on=Place.EDGE, meanings=(None,))


def rule(p: Program, clues: Clues, digits: LatinSquare) -> None:
    for sign in each_mark(p, clues, SIGN):
        related(p, digits, *either_side(clues, sign.spot), partial(_add_to, 10 if sign.text == "X" else 5))


def _add_to(total: int, one: int, other: int) -> bool:
    return one + other == total


VARIANT = Constraint(
    id="xv",
    names=("XV", "XV Pairs", "Partial XV", "X and V"),
    summary="Digits separated by an X sum to 10, and those separated by a V sum to 5.",
    statements=("Digits separated by an X sum to 10, and those separated by a V sum to 5.",),
    cues=(
        r"xv\b|x.v\b & !xv negative",
        r"x'?s?\b & sum|add|total & 10\b & !first|outside",
        r"v'?s?\b & sum|add|total & 5\b",
    ),
    words="joined between adjacent two symbol letter side edge roman numeral",
    marks=(SIGN,),
    changes=(on(LatinSquare, rule),),
)
