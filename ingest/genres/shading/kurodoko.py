from ingest.genres._genre import Genre
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Decoration, Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.shaded_clues import unshaded_clues
from ingest.rules.shading import scattered
from ingest.rules.sightlines import numbers_see
from ingest.solver.cells import Shading
from ingest.solver.clues import Clues
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Shading:
    shaded, clues = unshaded_clues(p, clues, clues.grid)

    # Shaded cells share no side, and leave the rest connected.
    scattered(p, shaded)

    # A number counts the cells in sight.
    numbers_see(p, clues, shaded.opposite)

    shaded.show()
    return shaded


GENRE = Genre(
    id="kurodoko",
    names=("Kurodoko", "Kuromasu", "Where is Black Cells", "黒どこ", "黒マスはどこだ"),
    tags=("kurodoko", "kuromasu"),
    summary="Shade cells that share no side and leave the rest connected. A number is unshaded and counts "
    "the unshaded cells in sight in its row and column, its own included.",
    statements=(
        "Shaded cells may not share an edge.",
        "All unshaded cells are connected.",
        "Clues cannot be shaded.",
        "A number gives the total of unshaded cells that can be seen from it in its row and column, its own"
        " cell included.",
        "A number gives how many white cells it sees, up to a black cell or the edge.",
    ),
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
