from ingest.rules.floors import top_floor
from ingest.solver.clues import Clues
from ingest.solver.program import Program
from ingest.variants._variant import Variant, instead_of


def high_enough(p: Program, clues: Clues) -> int:
    """Only the order of the floors above the numbers matters, and each elevator leads to one more at most."""
    return top_floor.usual(p, clues) + len({*clues.shades, *clues.cell_symbols}) + 1


VARIANT = Variant(
    id="any-height",
    names=("Any Height",),
    summary="The building has floors above its largest number.",
    statements=("The floor number may go above the highest number in the grid.",),
    changes=(instead_of(top_floor, high_enough),),
)
