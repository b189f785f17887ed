from ingest.geometry import STRAIGHT
from ingest.notation.forms import Form, Symbols
from ingest.rules.nearest import arrows_show_the_nearest
from ingest.solver.cells import Shading
from ingest.variants._variant import Variant, on

VARIANT = Variant(
    id="myopia",
    names=("Myopia",),
    summary="A cell with arrows is unshaded. They point in exactly the directions in which the nearest "
    "shaded cell is closest.",
    statements=(
        "Arrows point in all of the directions in which a shaded cell appears closest to the clue.",
        "Cells with arrows cannot be shaded.",
    ),
    changes=(on(Shading, arrows_show_the_nearest),),
    form=lambda form: form + Form(Symbols(("arrow",), directions=STRAIGHT, each=4)),
    fits=lambda form: "arrow" not in form.symbols and not form.has_pointing_clues,
)
