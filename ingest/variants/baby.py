from ingest.geometry.shapes import drawn
from ingest.rules.shapes import lits_shapes
from ingest.variants._variant import Variant, instead_of

VARIANT = Variant(
    id="baby",
    names=("Baby",),
    summary="LITS with a tromino in each region, in place of a tetromino.",
    statements=(
        "Shade one triomino in each region.",
        "Two triominoes of the same shape may not share an edge or a border.",
        "This is LITS with groups of three cells instead of four.",
    ),
    changes=(instead_of(lits_shapes, lambda _: [drawn("###"), drawn("##", "#.")]),),
)
