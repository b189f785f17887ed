from itertools import combinations

from ingest.geometry import Cell, Grid, NotOnThisGrid, Topology, Torus
from ingest.model.errors import Unsupported
from ingest.rules.rings import clues_give_runs
from ingest.solver.cases import Cases
from ingest.solver.cells import Lits
from ingest.solver.program import Program
from ingest.variants._variant import Variant, instead_of


def cloned_runs(p: Program, grid: Topology, clusters: Cases[Cell, list[str]], lits: Lits) -> None:
    if not isinstance(grid, Grid | Torus):
        raise NotOnThisGrid("cells that all lie alike, as squares do")
    if clusters.cases:
        raise Unsupported("It is clear which clues are equal only where their numbers are as printed.")
    clues_give_runs.usual(p, grid, clusters, lits)
    for a, b in combinations(clusters, 2):
        if sorted(clusters[a]) == sorted(clusters[b]):
            if "?" in clusters[a]:
                raise Unsupported("It is not clear whether two clues with a `?` are equal.")
            for one, other in zip(grid.ring(a), grid.ring(b), strict=True):
                p.same(lits[one] if one else p.false, lits[other] if other else p.false)


VARIANT = Variant(
    id="cloned-clues",
    names=("Cloned Clues",),
    summary="Equal clues have the same shading round them, without turning or mirroring.",
    statements=(
        "Identical clues have identical patterns of shaded cells around them.",
        "The patterns around equal clues may not be rotated or reflected.",
    ),
    changes=(instead_of(clues_give_runs, cloned_runs),),
)
