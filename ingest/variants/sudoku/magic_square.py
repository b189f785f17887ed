from itertools import product

from ingest.model.errors import Invalid
from ingest.notation.forms import Cages
from ingest.rules.sums import sums_match
from ingest.solver.clues import Clues
from ingest.solver.digits import LatinSquare
from ingest.solver.program import Program
from ingest.variants._variant import on
from ingest.variants.sudoku._constraint import Constraint
from ingest.variants.sudoku._marks import each_area, offsets

AREA = Cages("magic-square")


def rule(p: Program, clues: Clues, digits: LatinSquare) -> None:
    for cells in each_area(p, clues, AREA):
        if offsets(cells) != tuple(product(range(3), repeat=2)):
            raise Invalid(f"The magic square at {list(cells[0])} is not 3 by 3.")
        for three in (
            cells[:3],
            cells[3:6],
            cells[6:],
            cells[::3],
            cells[1::3],
            cells[2::3],
            cells[::4],
            cells[2:7:2],
        ):
            sums_match(p, digits, three, [cells[4]] * 3)  # the one sum is always thrice the middle


VARIANT = Constraint(
    id="magic-square",
    names=("Magic Square", "Magic Box"),
    summary="The three rows, three columns and two diagonals of a 3x3 magic square have the same sum.",
    statements=("The three rows, three columns and two diagonals of a 3x3 magic square have the same sum.",),
    cues=(r"magic.?(?:square|box)",),
    words="central middle box main 15 shaded",
    marks=(AREA,),
    changes=(on(LatinSquare, rule),),
)
