from ingest.rules.blocks import shaded_squares, squares_out_of_sight
from ingest.variants._variant import Variant, instead_of

VARIANT = Variant(
    id="look-air",
    names=("Look-Air",),
    summary="Two shaded squares of one size never face each other over unshaded cells.",
    statements=(
        "Two squares of the same size may not have a direct view of one another, with a straight line of "
        "unshaded cells between them.",
        "Two shaded squares of the same size may not see each other in a row or column.",
    ),
    changes=(instead_of(shaded_squares, squares_out_of_sight),),
)
