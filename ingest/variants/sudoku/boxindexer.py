from ingest.notation.forms import Cages
from ingest.solver.clues import Clues
from ingest.solver.digits import LatinSquare
from ingest.solver.program import Program
from ingest.variants._variant import on
from ingest.variants.sudoku._constraint import Constraint
from ingest.variants.sudoku._marks import boxes, each_area
from ingest.variants.sudoku._shared import indexes

CELLS = Cages("boxindexer")


def rule(p: Program, clues: Clues, digits: LatinSquare) -> None:
    box_of = {cell: box for box in boxes(p, clues) for cell in box}
    for cells in each_area(p, clues, CELLS):
        for cell in cells:
            indexes(p, digits, box_of[cell], cell)


VARIANT = Constraint(
    id="boxindexer",
    names=("Box Indexing", "Box Indexers"),
    summary="A digit in a box indexing cell gives the place in its box, in reading order, of the digit "
    "that is its own place's number.",
    statements=(
        "A digit in a box indexing cell gives the place in its box, in reading order, of the digit that "
        "is its own place's number.",
    ),
    cues=(r"box.?index",),
    words="position shaded highlighted",
    marks=(CELLS,),
    changes=(on(LatinSquare, rule),),
)
