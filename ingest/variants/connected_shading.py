from ingest.rules.connectivity import connected
from ingest.solver.cells import Shading
from ingest.variants._variant import Variant, on

VARIANT = Variant(
    id="connected-shading",
    names=("Connected Shading", "Orthogonally Connected"),
    summary="All shaded cells connect through their sides.",
    statements=("All shaded cells must form one orthogonally connected area.",),
    changes=(on(Shading, lambda p, _, shaded: connected(p, shaded.grid, shaded)),),
)
