from ingest.genres._genre import Genre
from ingest.notation.forms import Decoration, Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.islands import islands_in_between
from ingest.rules.shading import wall
from ingest.solver.cells import Shading
from ingest.solver.clues import Clues
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Shading:
    shaded = Shading(p, clues.grid, never=clues.texts)
    wall(p, shaded)
    islands_in_between(p, clues, shaded)
    shaded.show()
    return shaded


GENRE = Genre(
    id="nuraf",
    names=("Nuraf", "Nurikabe Araf", "Araf Nurikabe"),
    summary="Shade a connected wall with no 2x2 block. Each unshaded area holds two numbers, and its size "
    "lies strictly between them.",
    statements=(
        "All shaded cells form one connected area.",
        "No 2x2 area is entirely shaded.",
        "Clues cannot be shaded.",
        "Each area of unshaded cells contains exactly two clues.",
        "The size of an unshaded area lies strictly between the values of its two numbers.",
    ),
    form=Form(Text(r"[0-9]{1,3}"), decoration=Decoration.RINGS | Decoration.TINT),
    rules=rules,
    answer=("shade",),
    example=lambda: sketch("""
        . . 2 .
        5 . . 5
        . . . .
        1 . . .
    """),
)
