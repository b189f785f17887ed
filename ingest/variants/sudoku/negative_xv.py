from ingest.solver.clues import Clues
from ingest.solver.digits import LatinSquare
from ingest.solver.program import Program
from ingest.variants._variant import on
from ingest.variants.sudoku._constraint import Constraint
from ingest.variants.sudoku._shared import unlettered_never


def rule(p: Program, clues: Clues, digits: LatinSquare) -> None:
    unlettered_never(p, clues, digits, 5, 10)


VARIANT = Constraint(
    id="negative-xv",
    names=("XV Negative", "Full XV", "Strict XV", "Anti-XV"),
    summary="Neighbours with no X or V between them add up to neither 5 nor 10.",
    statements=("All possible Xs and Vs are given.",),
    cues=(
        r"all (?:possible |such )?(?:xv'?s?|\W?[xv]\W?'?s?(?: and | or |/|\s&\s)\W?[xv]\W?'?s?)(?:"
        r" \w+)? (?:are|have been) (?:given|shown|marked|drawn|indicated)",
        r"adjacent|neighbo|domino|without|between & (?:not|cannot|never|no)\b.*(?:sum|add).*(?:5 n?or"
        r" (?:to )?10|10 n?or (?:to )?5)",
        r"all (?:pairs|adjacent|neighbo|cells) & sum|add & 5\b & 10\b & are (?:marked|indicated"
        r"|separated)",
        r"x n?or (?:an? )?v|v n?or (?:an? )?x & (?:not|cannot|never)\b.*(?:sum|add).*(?:5\b.*10"
        r"|10\b.*5)",
    ),
    words="adjacent not sum 5 10 separated letter without xv x v",
    changes=(on(LatinSquare, rule),),
)
