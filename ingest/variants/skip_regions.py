from ingest.rules.loops import tour_of_regions
from ingest.solver.clues import Clues
from ingest.solver.lines import Loop
from ingest.solver.program import Program
from ingest.variants._variant import Variant, instead_of


def at_most_once(p: Program, clues: Clues) -> Loop:
    loop = Loop(p, clues.grid)
    for region in clues.regions:
        p.count(loop.doors(region), 0, 2)
    return loop


VARIANT = Variant(
    id="skip-regions",
    names=("Skip Regions",),
    summary="The loop may leave regions out, and visits each of the others once.",
    statements=(
        "The loop does not need to visit every region.",
        "The loop visits each region at most once.",
    ),
    changes=(instead_of(tour_of_regions, at_most_once),),
)
