from ingest.rules.paving import clues_in_a_piece
from ingest.variants._variant import Variant, instead_of

VARIANT = Variant(
    id="clueless-regions",
    names=("Clueless Regions",),
    summary="A region holds at most one clue, and may have none.",
    statements=(
        "Each region contains at most one clue.",
        "A region need not contain a clue.",
    ),
    changes=(instead_of(clues_in_a_piece, lambda _: range(2)),),
)
