from ingest.solver.clues import Clues
from ingest.solver.digits import LatinSquare
from ingest.solver.program import Program
from ingest.variants._variant import on
from ingest.variants.sudoku._constraint import Constraint
from ingest.variants.sudoku._shared import unlettered_never


def rule(p: Program, clues: Clues, digits: LatinSquare) -> None:
    unlettered_never(p, clues, digits, 10)


VARIANT = Constraint(
    id="x-negative",
    names=("X Negative", "Anti-X"),
    summary="Neighbours with no X or V between them do not add up to 10.",
    statements=("All possible Xs are given.",),
    cues=(
        r"all (?:possible |such )?\W?x\W?'?s? (?:clues )?(?:are|have been) (?:given|shown|marked|drawn)",
        r"adjacent|neighbo|domino & (?:not|cannot|never|no)\b.*(?:sum|add)\D*10\b & !5\b",
    ),
    words="adjacent not sum 10 separated",
    changes=(on(LatinSquare, rule),),
)
