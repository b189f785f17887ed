from ingest.solver.cells import Shading
from ingest.solver.clues import Clues
from ingest.solver.lines import Loop
from ingest.solver.program import Program
from ingest.variants._variant import Variant, on_both


def outside_the_loop(p: Program, clues: Clues, loop: Loop, shaded: Shading) -> None:
    for cell, lit in shaded.items():
        p.forbid(lit, loop.encloses(cell))


VARIANT = Variant(
    id="shade-outside",
    names=("Shade Outside", "Outside"),
    summary="Every shaded cell lies outside the loop.",
    statements=("All shaded cells must be outside the loop.",),
    changes=(on_both(Loop, Shading, outside_the_loop),),
)
