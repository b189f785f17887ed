from ingest.genres._genre import Genre
from ingest.notation.forms import Form, Symbols
from ingest.notation.sketch import sketch
from ingest.rules.loops import full_loop, straight_through
from ingest.rules.trails import circles_on_every_second
from ingest.solver.clues import Clues
from ingest.solver.lines import Loop
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Loop:
    loop = full_loop(p, clues.squares)

    straight_through(p, loop, clues.circles)
    circles_on_every_second(p, loop, clues.circles, lambda passing: not passing.turns)

    loop.show()
    return loop


GENRE = Genre(
    id="every-second-straight",
    names=("Every Second Straight",),
    summary="Draw one loop through every cell. It goes straight through each circle, and through exactly "
    "one cell between one circle and the next.",
    statements=(
        "Draw a loop that visits every cell exactly once.",
        "The loop passes straight through every circle.",
        "Circles mark every second cell along the loop in which the line goes straight.",
        "Every second cell with a straight segment of the loop is marked with a circle.",
    ),
    form=Form(Symbols(("circle",))),
    rules=rules,
    answer=("line",),
    example=lambda: sketch("""
        . o . o .
        . . . . .
        . . . o .
        . . o . .
    """),
)
