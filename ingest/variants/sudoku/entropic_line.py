from ingest.notation.forms import GivenPaths
from ingest.solver.clues import Clues
from ingest.solver.digits import LatinSquare
from ingest.solver.program import Program
from ingest.variants._variant import on
from ingest.variants.sudoku._constraint import Constraint
from ingest.variants.sudoku._shared import three_kinds

LINE = GivenPaths(meaning="entropicline")


def rule(p: Program, clues: Clues, digits: LatinSquare) -> None:
    three_kinds(p, clues, digits, LINE, lambda number: 3 * (number - 1) // digits.size)


VARIANT = Constraint(
    id="entropic-line",
    names=("Entropic Lines", "Entropy Lines", "Entropic"),
    summary="Any three cells in a row along an entropic line hold one low, one middle and one high digit.",
    statements=(
        "Any three cells in a row along an entropic line hold one low, one middle and one high digit.",
    ),
    cues=(
        r"entrop & !2x2",
        r"line & low & high & mid|medium & !2x2",
        r"line & 1\W*2\W*3\b.*4\W*5\W*6\b.*7\W*8\W*9|1-3.*4-6.*7-9 & !2x2",
    ),
    words="set string run group sequential consecutive adjacent contiguous medium mid 123 456 789 1 2"
    " 4 5 6 7 8 9 1-3 4-6 7-9 12 34 56 3",
    marks=(LINE,),
    sizes=range(3, 100, 3),
    changes=(on(LatinSquare, rule),),
)
