from ingest.solver.clues import Clues
from ingest.solver.digits import LatinSquare
from ingest.solver.program import Program
from ingest.variants._variant import on
from ingest.variants.sudoku._constraint import Constraint
from ingest.variants.sudoku._marks import in_cells
from ingest.variants.sudoku._shared import outdo_neighbours

SIGN = in_cells("minimum", ("square",))


def rule(p: Program, clues: Clues, digits: LatinSquare) -> None:
    outdo_neighbours(p, clues, digits, SIGN, lambda own, other: own < other)


VARIANT = Constraint(
    id="minimum",
    names=("Minimum", "Min Cells"),
    summary="The digit in a minimum cell is smaller than those in all orthogonally adjacent cells that "
    "are not minimum cells.",
    statements=(
        "The digit in a minimum cell is smaller than those in all orthogonally adjacent cells that are "
        "not minimum cells.",
    ),
    cues=(
        r"minimum (?:cell|digit)|minimum:",
        r"gr[ae]y|shaded|inward & smaller|lower|less & adjacent|neighbo|surround & !how many|number of",
    ),
    words="white unshaded shaded four arrows inward pointing",
    marks=(SIGN,),
    changes=(on(LatinSquare, rule),),
)
