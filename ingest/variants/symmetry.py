from ingest.rules.regions import half_turn_regions
from ingest.solver.division import Division
from ingest.variants._variant import Variant, on

VARIANT = Variant(
    id="symmetry",
    names=("Symmetry", "Symmetric"),
    summary="Every region is unchanged by a half turn.",
    statements=("Each region must have 180° rotational symmetry.",),
    changes=(on(Division, half_turn_regions),),
)
