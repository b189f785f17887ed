from ingest.geometry import DIAGONAL, Place, cell_at
from ingest.model.errors import Invalid
from ingest.notation.forms import Text
from ingest.rules.sums import sums_match
from ingest.solver.clues import Clues
from ingest.solver.digits import LatinSquare
from ingest.solver.program import Program
from ingest.variants._variant import on
from ingest.variants.sudoku._constraint import Constraint
from ingest.variants.sudoku._marks import NUMBER, each_mark

CLUE = Text(NUMBER, on=Place.OUTSIDE | Place.ELSEWHERE, directions=DIAGONAL, each=6, meanings=(None,))


def rule(p: Program, clues: Clues, digits: LatinSquare) -> None:
    for mark in each_mark(p, clues, CLUE):
        at = cell_at(mark.spot)
        if at != mark.at or not (cells := clues.squares.ray(at, mark.direction or "")):
            raise Invalid(f"The clue at {list(mark.spot)} does not point along a diagonal of the grid.")
        sums_match(p, digits, cells, plus=int(mark.text or 0))


VARIANT = Constraint(
    id="little-killer",
    names=("Little Killer", "Little Killer Sums", "Diagonal Sums"),
    summary="A clue outside the grid gives the sum of the digits along the diagonal that its arrow points "
    "along.",
    statements=(
        "A clue outside the grid gives the sum of the digits along the diagonal that its arrow points along.",
    ),
    cues=(
        r"arrow & outside & sum|total & !circle",
        r"little.?killer",
        r"diagonal & sum|total|add & outside|arrow|indicated|clue & !magic|circle",
        r"clues?|numbers? & arrows? points? & sum & !circle|pill|bulb",
    ),
    words="next path small",
    marks=(CLUE,),
    changes=(on(LatinSquare, rule),),
)
