from ingest.rules.corners import none_alone
from ingest.variants._variant import Variant, instead_of

VARIANT = Variant(
    id="lone-islands",
    names=("Lone Islands",),
    summary="An island of one cell may be a cluster by itself. Rules mean this where they only bound a "
    "cluster by its largest island.",
    statements=(
        "Each diagonally connected network of islands contains exactly one island of each size from 1 to "
        "N, where N is the size of the largest island in the group.",
        "An island of one cell need not touch another.",
    ),
    changes=(instead_of(none_alone, lambda *_: None),),
)
