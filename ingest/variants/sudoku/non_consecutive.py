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
        r"adjacent|neighbo|shar\w+ an edge|touch & (?:not|cannot|can't|never|no)\b.*consecutive "
        r"& !line|nabner|diagonally",
        r"all (?:possible |such )?(?:white (?:kropki )?dots|bars|circles) (?:are|have been) (?:given"
        r"|shown|marked|drawn)",
    ),
    words="white possible bars circles",
    changes=(on(LatinSquare, rule),),
)
