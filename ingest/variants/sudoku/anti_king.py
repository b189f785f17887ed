from typing import Any

from ingest.rules.numbering import equals_apart
from ingest.solver.clues import Clues
from ingest.solver.digits import Digits
from ingest.solver.program import Program
from ingest.variants._variant import on
from ingest.variants.sudoku._constraint import Constraint


def rule(p: Program, clues: Clues, digits: Digits[Any]) -> None:
    equals_apart(digits, clues.squares.around)


VARIANT = Constraint(
    id="anti-king",
    names=("Anti-King", "Antiking", "Untouch", "No Touch", "Touchless"),
    summary="Cells that are a king's move apart cannot contain the same digit.",
    statements=(
        "Cells that are a king's move apart cannot contain the same digit.",
        "Diagonally adjacent digits must be different.",
    ),
    cues=(
        r"(?:anti.?)?king & same|identical|repeat|differ|equal|match|anti",
        r"diagonally (?:adjacent|touching|neighbo)|touch\w*(?: each other)?,? (?:even )?diagonally &"
        r" same|identical|differ|equal",
    ),
    words="separated chess away corner even touch",
    changes=(on(Digits, rule),),
)
