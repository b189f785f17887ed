from ingest.geometry import Place
from ingest.notation.forms import Symbols, Text
from ingest.solver.clues import Clues
from ingest.solver.digits import LatinSquare
from ingest.solver.program import Program
from ingest.variants._variant import on
from ingest.variants.sudoku._constraint import Constraint
from ingest.variants.sudoku._marks import NUMBER
from ingest.variants.sudoku._shared import numbered_dots

DOT = Symbols(("circle",), on=Place.EDGE, meanings=("ratio",))
CLUE = Text(NUMBER, on=Place.EDGE, meanings=("ratio",))


def rule(p: Program, clues: Clues, digits: LatinSquare) -> None:
    numbered_dots(p, clues, digits, (DOT, CLUE), lambda number, low, high: high == number * low)


VARIANT = Constraint(
    id="ratio",
    names=("Ratio Dots", "Quotients"),
    summary="Of two digits separated by a black dot with a number, one is that number times the other.",
    statements=("Of two digits separated by a black dot with a number, one is that number times the other.",),
    cues=(
        r"dot|circle|number|clue & ratio (?:shown|given|indicated)|(?:gives?|shows?|indicates?|is"
        r"|are) the (?:ratio|quotient)|that number times & !1 ?: ?2|2 ?: ?1",
        r"between|dot|circle & divid\w+ the (?:larger|greater|bigger)",
    ),
    words="ratio quotient between adjacent circle small multiplied result dividing larger smaller",
    marks=(DOT, CLUE),
    changes=(on(LatinSquare, rule),),
)
