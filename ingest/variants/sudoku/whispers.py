from ingest.notation.forms import GivenPaths
from ingest.solver.clues import Clues
from ingest.solver.digits import LatinSquare
from ingest.solver.program import Program
from ingest.variants._variant import on
from ingest.variants.sudoku._constraint import Constraint
from ingest.variants.sudoku._shared import steps_fit

LINE = GivenPaths(meaning="whispers")


def rule(p: Program, clues: Clues, digits: LatinSquare) -> None:
    gap = (digits.size + 1) // 2
    steps_fit(p, clues, digits, LINE, lambda one, other: abs(one - other) >= gap)


VARIANT = Constraint(
    id="whispers",
    names=("German Whispers", "Whispers", "German Whisper Lines"),
    summary="Adjacent digits along a German whispers line differ by at least half of the grid's size, "
    "rounded up.",
    statements=(
        "Adjacent digits along a German whispers line differ by at least half of the grid's size, rounded "
        "up.",
    ),
    cues=(
        r"german",
        r"whisper & !dutch|(?:least|by|of) (?!{half}\b)\d",
        r"line|outline & differ|apart & (?:least(?: by)?|minimum(?: \w+){0,2}) {half}\b|{half} or"
        r" (?:more|greater|higher)|(?:than|to) {half}\b & !diamond|dutch",
    ),
    words="thinner outline difference apart connected consecutive two larger same successive greater minimum",
    marks=(LINE,),
    changes=(on(LatinSquare, rule),),
)
