from ingest.notation.forms import GivenPaths
from ingest.solver.clues import Clues
from ingest.solver.digits import LatinSquare
from ingest.solver.program import Program
from ingest.variants._variant import on
from ingest.variants.sudoku._constraint import Constraint
from ingest.variants.sudoku._shared import three_kinds

LINE = GivenPaths(meaning="modularline")


def rule(p: Program, clues: Clues, digits: LatinSquare) -> None:
    three_kinds(p, clues, digits, LINE, lambda number: number % 3)


VARIANT = Constraint(
    id="modularline",
    names=("Modular Lines", "Mod-3 Lines"),
    summary="Any three cells in a row along a modular line leave three different remainders when divided "
    "by 3.",
    statements=(
        "Any three cells in a row along a modular line leave three different remainders when divided by 3.",
    ),
    cues=(r"modular|mod(?:ulo)?.?3", r"line & remainder|1\W*4\W*7 & !2x2"),
    words="set string run sequential consecutive adjacent 147 258 369 0 1 2 4 5 6 7 8 9 divisible "
    "multiple of",
    marks=(LINE,),
    changes=(on(LatinSquare, rule),),
)
