from ingest.model.errors import Unsupported
from ingest.solver.clues import Clues
from ingest.solver.lines import Fence, Loop
from ingest.solver.program import Program
from ingest.variants._variant import Variant, on


def unused_apart(p: Program, clues: Clues, loop: Loop) -> None:
    if isinstance(loop, Fence):
        raise Unsupported("The variant yajilin needs a loop through cells, not one along their edges.")
    for a, b in loop.grid.pairs:
        p.require(loop.visits[a], loop.visits[b])


VARIANT = Variant(
    id="yajilin",
    names=("Yajilin",),
    summary="No two cells that the loop leaves out share a side.",
    statements=(
        "Two cells that the loop does not visit may not share an edge.",
        "Unused cells may not be orthogonally adjacent.",
    ),
    changes=(on(Loop, unused_apart),),
)
