from ingest.solver.clues import Clues
from ingest.solver.digits import LatinSquare
from ingest.solver.program import Program
from ingest.variants._variant import on
from ingest.variants.sudoku._constraint import Constraint
from ingest.variants.sudoku._marks import in_cells
from ingest.variants.sudoku._shared import outdo_neighbours

SIGN = in_cells("maximum", ("square",))


def rule(p: Program, clues: Clues, digits: LatinSquare) -> None:
    outdo_neighbours(p, clues, digits, SIGN, lambda own, other: own > other)


VARIANT = Constraint(
    id="maximum",
    names=("Fortress", "Maximum", "Max Cells"),
    summary="The digit in a fortress cell is larger than those in all orthogonally adjacent cells that "
    "are not fortress cells.",
    statements=(
        "The digit in a fortress cell is larger than those in all orthogonally adjacent cells that are "
        "not fortress cells.",
    ),
    cues=(
        r"fortress|maximum (?:cell|digit)|maximum:",
        r"gr[ae]y|shaded|outward & greater|larger|higher|bigger & adjacent|neighbo|surround",
    ),
    words="white unshaded shaded four arrows outward pointing",
    marks=(SIGN,),
    changes=(on(LatinSquare, rule),),
)
