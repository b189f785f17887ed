from ingest.model.errors import Invalid
from ingest.rules.houses import full_regions
from ingest.solver.clues import Clues
from ingest.solver.digits import LatinSquare
from ingest.solver.program import Program
from ingest.variants._variant import instead_of
from ingest.variants.sudoku._constraint import Constraint


def no_regions(p: Program, clues: Clues, digits: LatinSquare) -> None:
    if clues.borders:
        raise Invalid(f"There are no boxes, yet there is a border at {list(min(clues.borders))}.")


VARIANT = Constraint(
    id="no-boxes",
    names=("No Boxes", "Latin Square", "Boxless"),
    summary="There are no boxes, as in a Latin square.",
    statements=("There are no boxes, as in a Latin square.",),
    cues=(r"latin square|(?:are|has) no (?:boxes|regions)|boxless",),
    changes=(instead_of(full_regions, no_regions),),
)
