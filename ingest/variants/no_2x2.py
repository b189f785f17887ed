from ingest.rules.shading import no_2x2
from ingest.solver.cells import Shading
from ingest.solver.clues import Clues
from ingest.solver.program import Program
from ingest.variants._variant import Variant, on


def mixed_blocks(p: Program, clues: Clues, shaded: Shading) -> None:
    no_2x2(p, shaded.grid, shaded)
    no_2x2(p, shaded.grid, shaded.opposite)


VARIANT = Variant(
    id="no-2x2",
    names=("No 2x2",),
    summary="No 2x2 block is all shaded or all unshaded.",
    statements=(
        "No 2x2 area may be entirely shaded or entirely unshaded.",
        "No 2x2 block may be completely shaded.",
        "No 2x2 block may be completely unshaded.",
    ),
    changes=(on(Shading, mixed_blocks),),
)
