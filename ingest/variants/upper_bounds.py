from ingest.geometry import Graph
from ingest.rules.groups import groups_up_to, largest_group_is
from ingest.solver.cells import Lits
from ingest.solver.program import Program
from ingest.variants._variant import Variant, instead_of


def no_group_larger(p: Program, grid: Graph, lits: Lits, size: int) -> None:
    groups_up_to(p, grid, lits, size)


VARIANT = Variant(
    id="upper-bounds",
    names=("Upper Bounds",),
    summary="No unshaded area of a region is larger than its number, which need not be reached.",
    statements=("No group of unshaded cells in a region is larger than the number of that region.",),
    changes=(instead_of(largest_group_is, no_group_larger),),
)
