from ingest.model.errors import Invalid
from ingest.rules.houses import full_regions
from ingest.solver.clues import Clues
from ingest.solver.digits import LatinSquare
from ingest.solver.program import Program
from ingest.variants._variant import instead_of
from ingest.variants.sudoku._constraint import Constraint


def no_repeats(p: Program, clues: Clues, digits: LatinSquare) -> None:
    for region in clues.regions:
        if len(region) > digits.size:
            raise Invalid(f"The region at {list(region[0])} has more than {digits.size} cells.")
        digits.no_repeats(region)


VARIANT = Constraint(
    id="deficit",
    names=("Deficit",),
    summary="A region may have fewer cells than a row, and no digit repeats in it.",
    statements=("A region may have fewer cells than a row, and no digit repeats in it.",),
    cues=(r"deficit|region may have fewer", r"\d.cell region & different digits"),
    words="almost set different",
    changes=(instead_of(full_regions, no_repeats),),
)
