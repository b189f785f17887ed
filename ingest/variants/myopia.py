from ingest.geometry import STRAIGHT
from ingest.notation.forms import Form, Symbols
from ingest.rules.landmarks import shapes_in_cells
from ingest.rules.nearest import arrows_show_the_nearest
from ingest.solver.cells import Shading
from ingest.solver.clues import Clues
from ingest.solver.program import Program
from ingest.variants._variant import Variant, on


def short_sighted_clues(p: Program, clues: Clues, shaded: Shading) -> None:
    arrows_show_the_nearest(p, clues, shaded)
    for cell in shapes_in_cells(clues, "arrow"):
        p.forbid(shaded.get(cell, p.false))


VARIANT = Variant(
    id="myopia",
    names=("Myopia",),
    summary="A cell with arrows is unshaded. They point in exactly the directions in which the nearest "
    "shaded cell is closest.",
    statements=(
        "Arrows point in all of the directions in which a shaded cell appears closest to the clue.",
        "Cells with arrows cannot be shaded.",
    ),
    changes=(on(Shading, short_sighted_clues),),
    form=lambda form: form + Form(Symbols(("arrow",), directions=STRAIGHT, each=4)),
    fits=lambda form: "arrow" not in form.symbols and not form.has_pointing_clues,
)
