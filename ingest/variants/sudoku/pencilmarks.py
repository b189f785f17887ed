from ingest.geometry import cell_at
from ingest.notation.forms import Text
from ingest.solver.clues import Clues
from ingest.solver.digits import LatinSquare
from ingest.solver.program import Program
from ingest.variants._variant import on
from ingest.variants.sudoku._constraint import Constraint
from ingest.variants.sudoku._marks import each_place

DIGIT = Text("[0-9]{1,2}", slots=("center",), each=16, meanings=(None,))


def rule(p: Program, clues: Clues, digits: LatinSquare) -> None:
    for at, marks in each_place(p, clues, DIGIT):
        p.require(*(digits.holds(cell_at(at), int(mark.text or 0)) for mark in marks))


VARIANT = Constraint(
    id="pencilmarks",
    names=("Pencilmarks", "Pencil Marks", "Sukaku"),
    summary="A cell with small pencilmark digits holds one of them.",
    statements=("A cell with small pencilmark digits holds one of them.",),
    cues=(r"pencil.?mark|candidates",),
    words="candidates only possible",
    marks=(DIGIT,),
    changes=(on(LatinSquare, rule),),
)
