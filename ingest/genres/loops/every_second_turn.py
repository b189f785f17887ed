from ingest.genres._genre import Genre
from ingest.notation.forms import Form, Symbols
from ingest.notation.sketch import sketch
from ingest.rules.loops import full_loop, turning_in
from ingest.rules.trails import circles_on_every_second
from ingest.solver.clues import Clues
from ingest.solver.lines import Loop
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Loop:
    loop = full_loop(p, clues.squares)

    # It turns on every circle, and once on the way to the next.
    turning_in(p, loop, clues.circles)
    circles_on_every_second(p, loop, clues.circles, lambda passing: passing.turns)

    loop.show()
    return loop


GENRE = Genre(
    id="every-second-turn",
    names=("Every Second Turn", "Alternate Corners"),
    tags=("every second turn",),
    summary="Draw one loop through every cell. It turns on each circle, and exactly once between one "
    "circle and the next.",
    statements=(
        "Draw a loop that visits every cell exactly once.",
        "Every second turn that the loop makes is marked with a circle in the cell in which the turn occurs.",
        "The loop turns on every circle, and turns exactly once between two consecutive circles.",
    ),
    form=Form(Symbols(("circle",))),
    rules=rules,
    answer=("line",),
    example=lambda: sketch("""
        . . . o
        o . o .
        . o . o
        o . . .
    """),
)
