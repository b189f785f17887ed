from ingest.genres._genre import Genre
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Decoration, Form, Text
from ingest.notation.sketch import sketch
from ingest.solver.clues import Clues
from ingest.solver.program import Program
from ingest.solver.shading import opposite, scattered, shading
from ingest.solver.sightlines import numbers_see


def rules(p: Program, clues: Clues) -> None:
    shaded = shading(p, clues.grid, never=clues.texts)

    # Shaded cells share no side, and leave the rest connected.
    scattered(p, clues.grid, shaded)

    # A number counts the cells in sight.
    numbers_see(p, clues, opposite(shaded))


GENRE = Genre(
    id="kurodoko",
    names=("Kurodoko", "Kuromasu", "Where is Black Cells", "黒どこ", "黒マスはどこだ"),
    tags=("kurodoko", "kuromasu"),
    summary="Shade cells that share no side and leave the rest connected. A number is unshaded and counts "
    "the unshaded cells in sight in its row and column, its own included.",
    form=Form(Text(), decoration=Decoration.RINGS | Decoration.TINT),
    link=pz.Layout("kurodoko", pz.NUMBERS),
    rules=rules,
    answer=("shade",),
    example=lambda: sketch("""
        . . . . .
        . . 3 . .
        6 . . . .
        . . . 7 .
        . . . . 4
    """),
)
