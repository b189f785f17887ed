from ingest.genres._genre import Genre
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Form, Shades, Text
from ingest.notation.sketch import sketch
from ingest.rules.loops import straight_through
from ingest.rules.stretches import walk
from ingest.solver.clues import Clues
from ingest.solver.program import Program
from ingest.solver.strands import CrossingLoop


def rules(p: Program, clues: Clues) -> CrossingLoop:
    loop = CrossingLoop(p, clues.squares, clues.shades, among=list(clues.texts)[:1])
    straight_through(p, loop, clues.shades)
    walk(p, clues, loop)

    loop.show()
    return loop


GENRE = Genre(
    id="ice-walk",
    names=("Ice Walk", "アイスウォーク"),
    summary="Draw one loop through every number, which counts the cells of its stretch off the ice. On "
    "ice the loop goes straight, and only there may it cross itself.",
    statements=(
        "Draw a loop that passes through each numbered cell.",
        "The loop may not turn on ice.",
        "The loop goes straight through icy cells.",
        "The loop may cross itself only on icy cells.",
        "Two perpendicular segments may intersect only on icy cells, but may not turn at their "
        "intersection or overlap.",
        "The loop may not cross itself on a cell without ice.",
        "A number gives how many cells make up the continuous non-icy section of the loop that the number "
        "is on.",
    ),
    form=Form(Shades(("blue",)), Text()),
    link=pz.Layout("icewalk", pz.Coded(pz.BITS, "~"), pz.NUMBERS, flags={"f": "fill-grid"}),
    rules=rules,
    answer=("line",),
    example=lambda: sketch("""
        . . ~ .
        ~ . . 5
        . ~ . 5
        . . . .
    """),
)
