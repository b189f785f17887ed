from ingest.rules.banks import uncovered_clues
from ingest.variants._variant import Variant, instead_of

VARIANT = Variant(
    id="transparent",
    names=("Transparent",),
    summary="Shapes may cover the clues, which then say nothing of their own cells.",
    statements=(
        "Cells with clues may be shaded or covered.",
        "A clue does not see its own cell.",
    ),
    changes=(instead_of(uncovered_clues, lambda _, clues: []),),
)
