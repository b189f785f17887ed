from ingest.rules.corners import connected_at_corners
from ingest.solver.cells import Shading
from ingest.solver.clues import Clues
from ingest.solver.program import Program
from ingest.variants._variant import Variant, on


def connect_at_corners(p: Program, clues: Clues, shaded: Shading) -> None:
    connected_at_corners(p, shaded.grid, shaded)


VARIANT = Variant(
    id="connected",
    names=("Connected", "Diagonally Connected"),
    summary="All shaded cells connect when corners count.",
    statements=(
        "All shaded cells must be connected orthogonally or diagonally.",
        "The shaded cells form one diagonally connected group.",
    ),
    changes=(on(Shading, connect_at_corners),),
)
