from ingest.notation.forms import Cages
from ingest.solver.clues import Clues
from ingest.solver.digits import LatinSquare
from ingest.solver.program import Program
from ingest.variants._variant import on
from ingest.variants.sudoku._constraint import Constraint
from ingest.variants.sudoku._marks import each_area
from ingest.variants.sudoku._shared import indexes

CELLS = Cages("rowindexer")


def rule(p: Program, clues: Clues, digits: LatinSquare) -> None:
    for cells in each_area(p, clues, CELLS):
        for cell in cells:
            indexes(p, digits, clues.squares.col(cell[1]), cell)


VARIANT = Constraint(
    id="rowindexer",
    names=("Row Indexing", "Row Indexers"),
    summary="A digit in a row indexing cell gives the row, in its column, of the digit that is its own "
    "row's number.",
    statements=(
        "A digit in a row indexing cell gives the row, in its column, of the digit that is its own row's "
        "number.",
    ),
    cues=(r"row.?index", r"rows? 1\b & row in which|which row & column"),
    words="1 5 9 position shaded highlighted",
    marks=(CELLS,),
    changes=(on(LatinSquare, rule),),
)
