from ingest.genres._genre import Genre
from ingest.notation.forms import Decoration, Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.islands import islands_of_the_sum
from ingest.rules.shading import wall
from ingest.solver.cells import Shading
from ingest.solver.clues import Clues
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Shading:
    shaded = Shading(p, clues.grid, never=clues.texts)

    # Each island holds two numbers, whose sum is its size. The wall is connected and fills no 2x2.
    islands_of_the_sum(p, clues, shaded)
    wall(p, shaded)

    shaded.show()
    return shaded


GENRE = Genre(
    id="nurikabe-pairs",
    names=("Nurikabe Pairs",),
    summary="Shade one connected wall that fills no 2x2 block. Each unshaded island holds exactly two "
    "numbers, and its size is their sum.",
    statements=(
        "All shaded cells are connected.",
        "No 2x2 area is entirely shaded.",
        "Clues cannot be shaded.",
        "Each unshaded area contains exactly two clues.",
        "The size of an unshaded area is the sum of its two numbers.",
    ),
    form=Form(Text(r"[0-9]+"), decoration=Decoration.RINGS | Decoration.TINT),
    rules=rules,
    answer=("shade",),
    example=lambda: sketch("""
        . 1 . . .
        3 . . 3 3
        . . . . .
        . . . . .
        . . . . .
    """),
)
