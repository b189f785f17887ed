from ingest.solver.clues import Clues
from ingest.solver.digits import LatinSquare
from ingest.solver.program import Program
from ingest.variants._variant import on
from ingest.variants.sudoku._constraint import Constraint
from ingest.variants.sudoku._shared import undotted_never


def rule(p: Program, clues: Clues, digits: LatinSquare) -> None:
    undotted_never(p, clues, digits, lambda low, high: high - low == 1)


VARIANT = Constraint(
    id="non-consecutive",
    names=("Non-Consecutive", "Nonconsecutive", "Anti-Consecutive"),
    summary="Orthogonally adjacent digits are not consecutive, unless a dot lies between them.",
    statements=("Orthogonally adjacent digits are not consecutive, unless a dot lies between them.",),
    cues=(
        r"non.?consecutive & !line|nabner",
        r"adjacent|neighbo|touch & (?:not|cannot|can't|never|no)\b.*(?:consecutive|differ\w* (?:by"
        r"|of) (?:exactly )?(?:1|one)\b)|consecutive.*(?:not|cannot|never)\b & !line|nabner"
        r"|diagonally|knight|king|neither|cage",
        r"all (?:possible |such )?(?:white (?:kropki )?dots|bars|white circles) (?:are|have been)"
        r" (?:given|shown|marked|drawn)",
        r"no (?:white )?(?:dot|bar|circle)|without an? (?:white )?(?:dot|bar|circle) & (?:not|cannot"
        r"|never)\b.*consecutive & !neither|ratio|double|twice",
        r"adjacent|neighbo & differ\w* (?:by|of) (?:at least 2|2 or more|more than (?:1|one))\b &"
        r" !line|diagonal|cage",
        r"all (?:pairs|adjacent|neighbo|consec|cells) & consec & are (?:marked|indicated|separated) &"
        r" !line|black",
        r"dots?|bars?|circles? & (?:indicate|mark|show)s? (?:all|every) & consec & !black|line",
    ),
    words="white possible bars circles differ difference 1 at least more larger without unmarked",
    changes=(on(LatinSquare, rule),),
)
