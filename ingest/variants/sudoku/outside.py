from ingest.solver.clues import Clues
from ingest.solver.digits import LatinSquare
from ingest.solver.program import Program
from ingest.variants._variant import on
from ingest.variants.sudoku._constraint import Constraint
from ingest.variants.sudoku._marks import boxes, each_outside, in_nearest_box, outside_clue

CLUE = outside_clue("outside", stacked=True)


def rule(p: Program, clues: Clues, digits: LatinSquare) -> None:
    boxes(p, clues)
    for cells, number in each_outside(p, clues, CLUE):
        p.require(*digits.places(in_nearest_box(p, clues, cells))[number])


VARIANT = Constraint(
    id="outside",
    names=("Outside",),
    summary="Digits outside the grid appear in the nearest box, in their row or column.",
    statements=("Digits outside the grid appear in the nearest box, in their row or column.",),
    cues=(
        r"outside & appear|placed|found|occur "
        r"& first (?:[23] (?:cells|positions|squares|digits)|box|region)|nearest box & !sum",
        r"outside(?::| sudoku)",
    ),
    words="first three two one seen direction side positions order",
    marks=(CLUE,),
    changes=(on(LatinSquare, rule),),
)
