from ingest.notation.forms import Cages
from ingest.solver.clues import Clues
from ingest.solver.digits import LatinSquare
from ingest.solver.program import Program
from ingest.variants._variant import on
from ingest.variants.sudoku._constraint import Constraint
from ingest.variants.sudoku._marks import each_area
from ingest.variants.sudoku._shared import indexes

CELLS = Cages("columnindexer")


def rule(p: Program, clues: Clues, digits: LatinSquare) -> None:
    for cells in each_area(p, clues, CELLS):
        for cell in cells:
            indexes(p, digits, clues.squares.row(cell[0]), cell)


VARIANT = Constraint(
    id="columnindexer",
    names=("Column Indexing", "Indexing", "1-5-9", "Column Indexers"),
    summary="A digit in a column indexing cell gives the column, in its row, of the digit that is its own "
    "column's number.",
    statements=(
        "A digit in a column indexing cell gives the column, in its row, of the digit that is its own "
        "column's number.",
    ),
    cues=(
        r"column.?index|1-?5-?9\b|indexing & !(?:row|box).?index|line",
        r"columns? [159]\b & position|column in which|(?:which|what) column|where & row",
        r"columns? \W?1\W+5\W+(?:and )?9 & position|where|which column",
    ),
    remarks=(
        r"columns? 5 and (?:column )?9 & same|likewise|similar",
        r"column 5.*column 9 & same|likewise|similar",
    ),
    words="1 5 9 1s 5s 9s 1-5 position shaded same true highlighted likewise similarly 159 tell what",
    marks=(CELLS,),
    changes=(on(LatinSquare, rule),),
)
