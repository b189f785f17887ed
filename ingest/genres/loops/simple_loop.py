from ingest.genres._genre import Genre
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Form, Shades
from ingest.notation.sketch import sketch
from ingest.rules.loops import full_loop
from ingest.solver.clues import Clues
from ingest.solver.lines import Loop
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Loop:
    # The loop passes every white cell.
    loop = full_loop(p, clues.grid.without(clues.shades))

    loop.show()
    return loop


GENRE = Genre(
    id="simple-loop",
    names=("Simple Loop", "SimpleLoop", "Pure Loop", "シンプルループ", "Einfacher Rundweg"),
    tags=("simple loop",),
    summary="Draw one loop that passes through every white cell once.",
    statements=(
        "Draw a loop that visits every white cell exactly once.",
        "The loop may not pass through black cells.",
        "The loop avoids black cells.",
        "The loop may not cross itself or enter black cells.",
    ),
    form=Form(Shades()),
    link=pz.Layout("simpleloop", pz.Coded(pz.BITS, pz.shade("black"))),
    rules=rules,
    answer=("line",),
    example=lambda: sketch("""
        . . . . .
        . . . . .
        . . # # .
        . . . . .
        . . . . #
    """),
)
