from ingest.rules.towers import towers_seen
from ingest.solver.clues import Clues
from ingest.solver.digits import LatinSquare
from ingest.solver.program import Program
from ingest.variants._variant import on
from ingest.variants.sudoku._constraint import Constraint
from ingest.variants.sudoku._marks import each_outside, outside_clue

CLUE = outside_clue("skyscraper")


def rule(p: Program, clues: Clues, digits: LatinSquare) -> None:
    for cells, number in each_outside(p, clues, CLUE):
        p.count(towers_seen(p, [digits[cell] for cell in cells]), number)


VARIANT = Constraint(
    id="skyscraper",
    names=("Skyscraper", "Skyscrapers"),
    summary="A clue outside the grid counts the digits seen from that direction in its row or column, "
    "where digits are skyscrapers and taller ones hide shorter ones.",
    statements=(
        "A clue outside the grid counts the digits seen from that direction in its row or column, where "
        "digits are skyscrapers and taller ones hide shorter ones.",
    ),
    cues=(
        r"outside & seen|visible & taller|larger|higher|hid|block",
        r"skyscraper",
        r"building & seen|visible|see",
    ),
    words="heights buildings visible behind blocked view",
    marks=(CLUE,),
    changes=(on(LatinSquare, rule),),
)
