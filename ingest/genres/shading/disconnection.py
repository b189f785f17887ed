from ingest.genres._genre import Genre
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Borders, Form
from ingest.notation.sketch import sketch
from ingest.rules.rooms import two_groups
from ingest.rules.shading import wall
from ingest.solver.cells import Shading
from ingest.solver.clues import Clues
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Shading:
    shaded = Shading(p, clues.grid)
    wall(p, shaded, among=min(clues.regions, key=len))

    # Each region has two groups.
    for room in clues.regions:
        two_groups(p, shaded, room)

    shaded.show()
    return shaded


GENRE = Genre(
    id="disconnection",
    names=("Disconnection", "Disco", "ディスコネクション"),
    summary="Shade one connected area that fills no 2x2 block. Looked at alone, each region has exactly "
    "two shaded groups.",
    statements=(
        "All shaded cells are connected.",
        "No 2x2 area is entirely shaded.",
        "Each region contains exactly two separate groups of connected shaded cells.",
    ),
    form=Form(Borders()),
    link=pz.Layout("disco", pz.BORDERS),
    rules=rules,
    answer=("shade",),
    example=lambda: sketch(
        regions="""
            a a a a
            a b b c
            d d b c
            d d c c
        """,
    ),
)
