from ingest.rules.islands import islands_of_the_sum, white_islands
from ingest.variants._variant import Variant, instead_of

VARIANT = Variant(
    id="pairs",
    names=("Pairs",),
    summary="Each island holds exactly two numbers, and its size is their sum.",
    statements=(
        "Each unshaded area contains exactly two clues.",
        "The size of an unshaded area is the sum of its two numbers.",
    ),
    changes=(instead_of(white_islands, islands_of_the_sum),),
)
