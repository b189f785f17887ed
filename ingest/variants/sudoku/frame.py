from ingest.rules.sums import different_and_add_up
from ingest.solver.clues import Clues
from ingest.solver.digits import LatinSquare
from ingest.solver.program import Program
from ingest.variants._variant import on
from ingest.variants.sudoku._constraint import Constraint
from ingest.variants.sudoku._marks import boxes, each_outside, in_nearest_box, outside_clue

CLUE = outside_clue("frame")


def rule(p: Program, clues: Clues, digits: LatinSquare) -> None:
    boxes(p, clues)
    for cells, total in each_outside(p, clues, CLUE):
        different_and_add_up(p, digits, in_nearest_box(p, clues, cells), total)


VARIANT = Constraint(
    id="frame",
    names=("Frame", "Frame Sums", "Outside Sums"),
    summary="A clue outside the grid gives the sum of the digits of its row or column in the nearest box.",
    statements=(
        "A clue outside the grid gives the sum of the digits of its row or column in the nearest box.",
    ),
    cues=(
        r"frame (?:sudoku|sum|clue)|frame:",
        r"outside & sum|total & (?:first|nearest|closest) (?:3|box)\b|3 (?:digits|cells|numbers)"
        r" (?:nearest|closest)",
    ),
    words="first three direction side",
    marks=(CLUE,),
    changes=(on(LatinSquare, rule),),
)
