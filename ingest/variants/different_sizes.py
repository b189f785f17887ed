from ingest.rules.polyominous import equal_areas_apart, small_areas
from ingest.solver.clues import Clues
from ingest.solver.division import Division
from ingest.solver.program import Program
from ingest.variants._variant import Variant, on


def unequal_neighbours(p: Program, clues: Clues, division: Division) -> None:
    equal_areas_apart(p, division, small_areas(p, division))


VARIANT = Variant(
    id="different-sizes",
    names=("Different Sizes",),
    summary="Regions that share an edge differ in size.",
    statements=(
        "Regions that share an edge must have different sizes.",
        "Adjacent regions may not have the same size.",
    ),
    changes=(on(Division, unequal_neighbours),),
)
