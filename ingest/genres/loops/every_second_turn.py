from ingest.genres._genre import Genre
from ingest.notation.forms import Form, Symbols
from ingest.notation.sketch import sketch
from ingest.rules.loops import full_loop, turning_in
from ingest.rules.trails import Trail, counted_down, leaving
from ingest.solver.clues import Clues
from ingest.solver.lines import Loop
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Loop:
    loop = full_loop(p, clues.squares)

    # It turns on every circle, and once on the way to the next.
    turning_in(p, loop, clues.circles)
    starts = [start for cell in clues.circles for start in leaving(loop, cell, 1)]
    Trail(
        p,
        loop,
        starts,
        lambda left, at: counted_down(left, at.turns),
        clues.circles,
        lambda left, _: not left,
    ).covers_both_ways()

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
