from ingest.genres._genre import Genre
from ingest.geometry import STRAIGHT
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.shaded_clues import silent_when_shaded
from ingest.rules.shading import count_ahead, scattered
from ingest.solver.cells import Shading
from ingest.solver.clues import Clues
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Shading:
    shaded, clues = silent_when_shaded(p, clues, clues.grid)

    # Shaded cells share no side, and leave the rest connected.
    scattered(p, shaded)

    # An unshaded number counts the shaded cells ahead.
    count_ahead(p, clues, shaded)

    shaded.show()
    return shaded


GENRE = Genre(
    id="yajisan-kazusan",
    names=("Yajisan-Kazusan", "Yajikazu", "やじさんかずさん"),
    tags=("yajisan-kazusan",),
    summary="Shade cells that share no side and leave the rest connected. An unshaded number counts the "
    "shaded cells in its direction; a shaded one says nothing.",
    statements=(
        "Shaded cells may not share an edge.",
        "All unshaded cells are connected.",
        "Numbers may be shaded.",
        "If a cell with a number is unshaded, the number tells how many shaded cells are in a straight "
        "line in the indicated direction.",
        "If a cell with a number is shaded, the number is meaningless, and may be true or false.",
    ),
    form=Form(Text(directions=STRAIGHT), Text(r"\?")),
    link=pz.Layout("yajikazu", pz.Coded(pz.ARROWS, pz.arrow_clue)),
    rules=rules,
    answer=("shade",),
    example=lambda: sketch("""
        .  .  .  .  4v
        .  0> .  4> .
        1> .  .  .  .
        .  .  1< 2^ .
        .  .  .  .  3>
    """),
)
