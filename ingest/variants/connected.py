from ingest.rules.connectivity import all_reached
from ingest.solver.cells import Shading
from ingest.solver.clues import Clues
from ingest.solver.program import Program
from ingest.variants._variant import Variant, on


def connect_at_corners(p: Program, clues: Clues, shaded: Shading) -> None:
    all_reached(p, shaded.grid.around, shaded, p.none_before(shaded))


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
