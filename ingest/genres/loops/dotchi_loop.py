from ingest.genres._genre import Genre
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Borders, Form, Symbols
from ingest.notation.sketch import sketch
from ingest.solver.clues import Clues
from ingest.solver.lines import Loop
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Loop:
    whites = [cell for cell, color in clues.circles.items() if color == "white"]

    # The loop passes the white circles and no black one.
    loop = Loop(p, clues.grid.without(clues.circles.keys() - whites), among=whites[:1])
    loop.visit(whites)

    # It does the same on all those of a region.
    turning = [p.choice() for _ in clues.regions]
    for cell in whites:
        p.same(loop.turns(cell), turning[clues.region_of[cell]])

    loop.show()
    return loop


GENRE = Genre(
    id="dotchi-loop",
    names=("Dotchi-Loop", "Dotchi", "ドッチループ"),
    tags=("dotchi-loop",),
    summary="Draw one loop through every white circle and no black one. Within a region it turns on all "
    "white circles, or goes straight on all.",
    statements=(
        "Draw a loop that passes through every white circle and no black circles.",
        "The loop may not pass through black circles.",
        "Within a region, the loop must either turn on every white circle or pass straight through every "
        "white circle.",
    ),
    form=Form(Borders(), Symbols(("circle",), colors=("black", "white"))),
    link=pz.Layout("dotchi", pz.BORDERS, pz.Coded(pz.THREE, pz.circle)),
    rules=rules,
    answer=("line",),
    example=lambda: sketch(
        """
            . o . .
            . . o o
            o o . .
            . * o .
        """,
        regions="""
            a a a a
            b c a a
            b c a a
            b a a a
        """,
    ),
)
