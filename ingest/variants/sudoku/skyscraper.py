from itertools import pairwise

from ingest.model.errors import Unsupported
from ingest.rules.sightlines import longest_so_far
from ingest.rules.towers import towers_seen
from ingest.solver.cells import Shading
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


def runs_seen(p: Program, clues: Clues, shaded: Shading) -> None:
    for cells, number in each_outside(p, clues, CLUE):
        if any(b not in shaded.grid.neighbours(a) for a, b in pairwise(cells)):
            raise Unsupported("It is not clear what is seen across a hole.")
        p.count(longest_so_far(p, [shaded[cell] for cell in cells]), number)


VARIANT = Constraint(
    id="skyscraper",
    names=("Skyscraper", "Skyscrapers"),
    summary="A clue outside the grid counts the digits seen from that direction in its row or column, "
    "where digits are skyscrapers and taller ones hide shorter ones. "
    "In a shading genre the skyscrapers are the runs of shaded cells.",
    statements=(
        "A clue outside the grid counts the digits seen from that direction in its row or column, where "
        "digits are skyscrapers and taller ones hide shorter ones.",
        "A clue outside the grid counts the blocks of consecutive shaded cells in its row or column that "
        "are longer than all blocks before them.",
        "Each block of shaded cells is a skyscraper whose height is its length, and hides blocks of the "
        "same or a smaller length behind it.",
    ),
    cues=(
        r"outside & seen|visible & taller|larger|higher|hid|block",
        r"skyscraper",
        r"building & seen|visible|see",
    ),
    remarks=(
        r"digit|number & height|represent & building",
        r"taller|higher|larger & hid|block|obscur",
    ),
    words="heights buildings visible behind blocked view looking obscure consider smaller vantage point",
    marks=(CLUE,),
    changes=(on(LatinSquare, rule), on(Shading, runs_seen)),
)
