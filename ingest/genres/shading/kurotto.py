from ingest.genres._genre import Genre
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Decoration, Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.groups import numbers_total_groups
from ingest.solver.cells import Shading
from ingest.solver.clues import Clues
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Shading:
    shaded = Shading(p, clues.grid, never=clues.texts)

    # A number is the total size of the areas beside it.
    numbers_total_groups(p, clues, shaded)

    shaded.show()
    return shaded


GENRE = Genre(
    id="kurotto",
    names=("Kurotto", "クロット"),
    tags=("kurotto",),
    summary="Shade some cells without a circle. A number is the total size of the shaded areas that share "
    "a side with its cell.",
    statements=(
        "Clues cannot be shaded.",
        "Cells with circles cannot be shaded.",
        "A number gives the total size of the shaded areas that share an edge with its cell.",
        "A circle without a number may touch any amount of shaded cells.",
    ),
    form=Form(Text(), decoration=Decoration.RINGED | Decoration.TINT),
    link=pz.Layout("kurotto", pz.NUMBERS),
    rules=rules,
    answer=("shade",),
    example=lambda: sketch("""
        1 . . 6 .
        . . 1 . .
        . 3 . . .
        . 4 . . .
        . . . . .
    """),
)
