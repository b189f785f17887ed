from ingest.solver.clues import Clues
from ingest.solver.digits import LatinSquare
from ingest.solver.program import Program
from ingest.variants._variant import on
from ingest.variants.sudoku._constraint import Constraint
from ingest.variants.sudoku._shared import undotted_never


def rule(p: Program, clues: Clues, digits: LatinSquare) -> None:
    undotted_never(p, clues, digits, lambda low, high: high == 2 * low)


VARIANT = Constraint(
    id="negative-ratio",
    names=("Ratio Negative", "Anti-Ratio"),
    summary="No two orthogonally adjacent digits are in a 1:2 ratio, unless a dot lies between them.",
    statements=("No two orthogonally adjacent digits are in a 1:2 ratio, unless a dot lies between them.",),
    cues=(
        r"anti.?ratio",
        r"adjacent|neighbo & (?:not|cannot|never|no)\b.*(?:1 ?: ?2|2 ?: ?1|double|twice)",
        r"all (?:possible |such )?black (?:kropki )?dots (?:are|have been) (?:given|shown|marked|drawn)",
    ),
    words="black possible double",
    changes=(on(LatinSquare, rule),),
)
