from ingest.notation.forms import GivenPaths
from ingest.solver.clues import Clues
from ingest.solver.digits import LatinSquare
from ingest.solver.program import Program
from ingest.variants._variant import on
from ingest.variants.sudoku._constraint import Constraint
from ingest.variants.sudoku._shared import steps_fit

LINE = GivenPaths(meaning="dutch-whispers")


def rule(p: Program, clues: Clues, digits: LatinSquare) -> None:
    steps_fit(p, clues, digits, LINE, lambda one, other: abs(one - other) >= 4)


VARIANT = Constraint(
    id="dutch-whispers",
    names=("Dutch Whispers", "Dutch Whisper Lines"),
    summary="Adjacent digits along a Dutch whispers line differ by at least 4.",
    statements=("Adjacent digits along a Dutch whispers line differ by at least 4.",),
    cues=(
        r"dutch.?whisper",
        r"line & differ|apart & least (?!{half})4\b|(?!{half})4 or (?:more|greater) & !diamond|lockout",
    ),
    words="difference apart connected consecutive two greater minimum larger",
    marks=(LINE,),
    changes=(on(LatinSquare, rule),),
)
