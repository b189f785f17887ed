from ingest.rules.shaded_clues import silent_when_shaded, unshaded_clues
from ingest.variants._variant import Variant, instead_of

VARIANT = Variant(
    id="yajisan-kazusan",
    names=("Yajisan-Kazusan",),
    summary="Clues may be shaded, and a shaded clue says nothing.",
    statements=(
        "Clues may be shaded, and a shaded clue is meaningless.",
        "A shaded clue may be true or false.",
        "Unshaded clues must be true.",
    ),
    changes=(instead_of(unshaded_clues, silent_when_shaded),),
)
