from ingest.rules.shading import no_run
from ingest.solver.cells import Shading
from ingest.solver.clues import Clues
from ingest.solver.program import Program
from ingest.variants._variant import Variant, on


def no_four_running(p: Program, clues: Clues, shaded: Shading) -> None:
    no_run(p, shaded.grid, shaded, 4)


VARIANT = Variant(
    id="line",
    names=("Line",),
    summary="No four shaded cells run in a straight line.",
    statements=(
        "There may not be four consecutive shaded cells in a row or column.",
        "No line of consecutive shaded cells is longer than three.",
    ),
    changes=(on(Shading, no_four_running),),
)
