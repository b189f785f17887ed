from ingest.notation.forms import GivenPaths
from ingest.solver.clues import Clues
from ingest.solver.digits import LatinSquare
from ingest.solver.program import Program
from ingest.variants._variant import on
from ingest.variants.sudoku._constraint import Constraint
from ingest.variants.sudoku._marks import each_line
from ingest.variants.sudoku._shared import indexes

LINE = GivenPaths(meaning="index-lines")


def rule(p: Program, clues: Clues, digits: LatinSquare) -> None:
    for cells in each_line(p, clues, LINE):
        for cell in cells:
            indexes(p, digits, cells, cell)


VARIANT = Constraint(
    id="index-lines",
    names=("Index Lines",),
    summary="On an index line, the digit in the Nth cell from the diamond gives the position along the "
    "line of the digit N.",
    statements=(
        "On an index line, the digit in the Nth cell from the diamond gives the position along the line "
        "of the digit N.",
    ),
    cues=(r"index(?:ing)?.?line|sumdex", r"line & nth|position n & position|where"),
    words="starting 1 circle first",
    marks=(LINE,),
    changes=(on(LatinSquare, rule),),
)
