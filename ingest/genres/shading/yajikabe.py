from ingest.genres._genre import Genre
from ingest.geometry import STRAIGHT
from ingest.notation.forms import Decoration, Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.shaded_clues import unshaded_clues
from ingest.rules.shading import count_ahead, wall
from ingest.solver.cells import Shading
from ingest.solver.clues import Clues
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Shading:
    shaded, clues = unshaded_clues(p, clues, clues.grid)

    # The wall is connected and fills no 2x2. A number counts the shaded cells ahead.
    wall(p, shaded)
    count_ahead(p, clues, shaded)

    shaded.show()
    return shaded


GENRE = Genre(
    id="yajikabe",
    names=("Yajikabe",),
    tags=("yajikabe",),
    summary="Shade one connected wall that fills no 2x2 block. A number counts all the shaded cells in "
    "its direction.",
    statements=(
        "All shaded cells are connected.",
        "No 2x2 area is entirely shaded.",
        "Clues cannot be shaded.",
        "A number gives the count of shaded cells in a straight line in the indicated direction.",
    ),
    form=Form(Text(directions=STRAIGHT), Text(r"\?"), decoration=Decoration.TINT),
    rules=rules,
    answer=("shade",),
    example=lambda: sketch("""
        1v .  1> .  3v
        .  .  .  .  .
        0^ 2^ .  1< .
        3> 1v .  .  .
        .  .  .  .  0v
    """),
)
