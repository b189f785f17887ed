from ingest.solver.clues import Clues
from ingest.solver.digits import LatinSquare
from ingest.solver.program import Program
from ingest.variants._variant import on
from ingest.variants.sudoku._constraint import Constraint
from ingest.variants.sudoku._shared import unlettered_never


def rule(p: Program, clues: Clues, digits: LatinSquare) -> None:
    unlettered_never(p, clues, digits, 5)


VARIANT = Constraint(
    id="v-negative",
    names=("V Negative", "Anti-V"),
    summary="Neighbours with no X or V between them do not add up to 5.",
    statements=("All possible Vs are given.",),
    cues=(
        r"all (?:possible |such )?\W?v\W?'?s? (?:clues )?(?:are|have been) (?:given|shown|marked|drawn)",
        r"adjacent|neighbo|domino & (?:not|cannot|never|no)\b.*(?:sum|add)\D*5\b & !10\b",
    ),
    words="adjacent not sum 5 separated",
    changes=(on(LatinSquare, rule),),
)
