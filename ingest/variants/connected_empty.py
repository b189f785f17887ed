from ingest.rules.connectivity import connected
from ingest.solver.cells import Shading
from ingest.solver.clues import Clues
from ingest.solver.program import Program
from ingest.variants._variant import Variant, on


def connect_the_rest(p: Program, clues: Clues, shaded: Shading) -> None:
    connected(p, shaded.grid, shaded.opposite)


VARIANT = Variant(
    id="connected-empty",
    names=("Connected Empty",),
    summary="The unshaded cells connect.",
    statements=("All unused cells must be orthogonally connected.",),
    changes=(on(Shading, connect_the_rest),),
)
