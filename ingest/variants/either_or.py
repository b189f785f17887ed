from ingest.rules.islands import islands_of_either, white_islands
from ingest.variants._variant import Variant, instead_of

VARIANT = Variant(
    id="either-or",
    names=("Either/Or",),
    summary="Each island holds exactly two numbers, and one of them is its size.",
    statements=(
        "Each unshaded area contains exactly two clues, one of which gives its size.",
        "The size of an unshaded area is one of its two numbers.",
        "Each unshaded area contains exactly two clues, at least one of which is its size.",
    ),
    changes=(instead_of(white_islands, islands_of_either),),
)
