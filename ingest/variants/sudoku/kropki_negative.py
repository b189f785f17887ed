from ingest.solver.clues import Clues
from ingest.solver.digits import LatinSquare
from ingest.solver.program import Program
from ingest.variants._variant import on
from ingest.variants.sudoku._constraint import Constraint
from ingest.variants.sudoku._shared import undotted_never


def rule(p: Program, clues: Clues, digits: LatinSquare) -> None:
    undotted_never(p, clues, digits, lambda low, high: high in (low + 1, 2 * low))


VARIANT = Constraint(
    id="kropki-negative",
    names=("Kropki Negative", "Full Kropki", "Strict Kropki"),
    summary="Neighbours with no dot between them are neither consecutive nor in a 1:2 ratio.",
    statements=("All possible white and black dots are given.",),
    cues=(
        r"all (?:possible |such )?(?:white and black|black and white) (?:kropki )?dots (?:are|have"
        r" been) (?:given|shown|marked|drawn)",
        r"all (?:possible |such )?(?:kropki )?(?:dots|circles) (?:are|have been) (?:given|shown"
        r"|marked|drawn)",
        r"(?:full|strict) kropki",
        r"no dot|without a dot|absence of a dot|unmarked & neither & !sum|add",
    ),
    words="no without absence neither relation condition hold true consecutive double twice half ratio"
    " 1:2 unmarked circles",
    changes=(on(LatinSquare, rule),),
)
