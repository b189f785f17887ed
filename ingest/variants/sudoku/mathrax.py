from ingest.geometry import Place
from ingest.notation.forms import Symbols, Text
from ingest.rules.vertex_clues import diagonals_give, round_vertex
from ingest.solver.clues import Clues
from ingest.solver.digits import LatinSquare
from ingest.solver.program import Program
from ingest.variants._variant import on
from ingest.variants.sudoku._constraint import Constraint
from ingest.variants.sudoku._marks import each_mark

CLUE = Text("[0-9]{1,3}[-+x/]|[EO]", on=Place.VERTEX, meanings=(None,))
RING = Symbols(("circle",), on=Place.VERTEX, meanings=("mathrax",))


def rule(p: Program, clues: Clues, digits: LatinSquare) -> None:
    for mark in each_mark(p, clues, CLUE):
        diagonals_give(p, digits, round_vertex(clues.grid, mark.spot), mark.text or "")


VARIANT = Constraint(
    id="mathrax",
    names=("Mathrax",),
    summary="A clue with an operation is the result for both diagonal pairs of digits around it, and an E "
    "or O means that all four are even or odd.",
    statements=(
        "A clue with an operation is the result for both diagonal pairs of digits around it, and an E or "
        "O means that all four are even or odd.",
    ),
    cues=(r"mathrax", r"diagonally opposite|diagonal pairs & operat|result"),
    words="circle opposite product multiplication division addition subtraction intersection",
    marks=(CLUE, RING),
    changes=(on(LatinSquare, rule),),
)
