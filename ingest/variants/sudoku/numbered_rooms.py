from ingest.rules.first_seen import xth_is
from ingest.solver.clues import Clues
from ingest.solver.digits import LatinSquare
from ingest.solver.program import Program
from ingest.variants._variant import on
from ingest.variants.sudoku._constraint import Constraint
from ingest.variants.sudoku._marks import each_outside, outside_clue

CLUE = outside_clue("numbered-rooms")


def rule(p: Program, clues: Clues, digits: LatinSquare) -> None:
    for cells, number in each_outside(p, clues, CLUE):
        xth_is(p, digits, cells, number)


VARIANT = Constraint(
    id="numbered-rooms",
    names=("Numbered Rooms",),
    summary="A clue outside the grid is the digit in the Nth cell from that direction, where N is the "
    "first digit in its row or column.",
    statements=(
        "A clue outside the grid is the digit in the Nth cell from that direction, where N is the first "
        "digit in its row or column.",
    ),
    cues=(
        r"numbered.?room",
        r"outside & [nx]'?th (?:cell|position) & first & !sum",
    ),
    words="x xth position seen side nearest",
    marks=(CLUE,),
    changes=(on(LatinSquare, rule),),
)
