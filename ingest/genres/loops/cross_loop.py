from ingest.genres._genre import Genre
from ingest.notation.forms import Form, Shades
from ingest.notation.sketch import sketch
from ingest.solver.clues import Clues
from ingest.solver.program import Program
from ingest.solver.strands import CrossingLoop


def rules(p: Program, clues: Clues) -> CrossingLoop:
    white = clues.squares.without(clues.shades)
    loop = CrossingLoop(p, white, white.cells, among=white.cells[:1])
    loop.visit(white.cells)

    # It never turns in two cells running.
    for a, b in white.pairs:
        p.forbid(loop.joins(a, b), loop.turns(a), loop.turns(b))

    loop.show()
    return loop


GENRE = Genre(
    id="cross-loop",
    names=("Cross Loop",),
    summary="Draw one loop through every white cell. It may cross itself, and runs straight for at least "
    "two steps between turns.",
    statements=(
        "Draw a loop through all the empty cells.",
        "The loop may not pass through black cells.",
        "The loop may cross itself.",
        "Two perpendicular segments may intersect each other, but may not turn at their intersection or "
        "overlap.",
        "Every straight segment is at least two cells long.",
        "Every straight line occupies at least three cells.",
    ),
    form=Form(Shades()),
    rules=rules,
    answer=("line",),
    example=lambda: sketch("""
        . . . # #
        . # . # #
        . . . . .
        # # . # .
        # # . . .
    """),
)
