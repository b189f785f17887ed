from ingest.geometry import step
from ingest.solver.clues import Clues
from ingest.solver.digits import LatinSquare
from ingest.solver.program import Program
from ingest.variants._variant import on
from ingest.variants.sudoku._constraint import Constraint


def rule(p: Program, clues: Clues, digits: LatinSquare) -> None:
    for cell in digits.cells:
        mates = (step(cell, "up"), 1), (step(cell, "down"), 9)
        p.require(
            -digits.holds(cell, 5), *(digits.holds(other, n) for other, n in mates if other in digits.cells)
        )


VARIANT = Constraint(
    id="dutch-flat-mates",
    names=("Dutch Flat Mates", "Dutch Flatmates"),
    summary="Every 5 has a 1 directly above it or a 9 directly below it.",
    statements=("Every 5 has a 1 directly above it or a 9 directly below it.",),
    cues=(r"dutch.?flat", r"5 & 1\b.*above|above.*1\b & 9\b.*below|below.*9\b"),
    words="live both flats",
    sizes=(9,),
    changes=(on(LatinSquare, rule),),
)
