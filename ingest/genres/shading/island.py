from ingest.genres._genre import Genre
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Decoration, Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.connectivity import connected
from ingest.rules.groups import numbers_total_groups
from ingest.solver.cells import Shading
from ingest.solver.clues import Clues
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Shading:
    shaded = Shading(p, clues.grid, never=clues.texts)

    # A number is the total size of the areas beside it.
    numbers_total_groups(p, clues, shaded)

    # With the clues, the shaded cells are connected.
    land = shaded | dict.fromkeys(clues.texts, p.true)
    connected(p, clues.grid, land, root=next(iter(clues.texts), None))

    shaded.show()
    return shaded


GENRE = Genre(
    id="island",
    names=("Inaba's Island", "Airando", "アイランド"),
    summary="Shade cells that form one connected island with the circles. A number is the total size of "
    "the shaded areas that share a side with its cell.",
    statements=(
        "Clues cannot be shaded.",
        "A number gives the total size of the shaded areas that share an edge with its cell.",
        "All shaded cells and circles together form one connected area.",
    ),
    form=Form(Text(), decoration=Decoration.RINGED | Decoration.TINT),
    link=pz.Layout("island", pz.NUMBERS),
    rules=rules,
    answer=("shade",),
    example=lambda: sketch("""
        8 . 2 .
        . 8 7 8
        . . . .
        7 . . 7
    """),
)
