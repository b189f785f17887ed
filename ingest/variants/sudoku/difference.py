from ingest.geometry import Place
from ingest.notation.forms import Symbols, Text
from ingest.solver.clues import Clues
from ingest.solver.digits import LatinSquare
from ingest.solver.program import Program
from ingest.variants._variant import on
from ingest.variants.sudoku._constraint import Constraint
from ingest.variants.sudoku._marks import NUMBER
from ingest.variants.sudoku._shared import numbered_dots

DOT = Symbols(("circle",), on=Place.EDGE, meanings=("difference",))
CLUE = Text(NUMBER, on=Place.EDGE, meanings=("difference",))


def rule(p: Program, clues: Clues, digits: LatinSquare) -> None:
    numbered_dots(p, clues, digits, (DOT, CLUE), lambda number, low, high: high - low == number)


VARIANT = Constraint(
    id="difference",
    names=("Difference Dots", "Difference Pairs"),
    summary="Digits separated by a white dot with a number differ by that number.",
    statements=("Digits separated by a white dot with a number differ by that number.",),
    cues=(
        r"dot|circle|number|clue & difference (?:shown|given|indicated)|differ by (?:that|the)|(?:gives?"
        r"|shows?|indicates?|is|are) the difference & !line",
    ),
    words="difference between adjacent two circle small",
    marks=(DOT, CLUE),
    changes=(on(LatinSquare, rule),),
)
