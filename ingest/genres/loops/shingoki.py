from itertools import chain

from ingest.genres._genre import Genre
from ingest.notation.forms import Form, Symbols, Text
from ingest.notation.sketch import sketch
from ingest.rules.landmarks import numbers_lie_on
from ingest.rules.loops import arms, white_straight_black_turn
from ingest.solver.clues import Clues
from ingest.solver.lines import Loop
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Loop:
    numbers_lie_on(clues, clues.circles, "circle")

    # The loop passes every circle, straight on white and turning on black.
    loop = Loop(p, clues.grid, among=list(clues.circles)[:1])
    loop.visit(clues.circles)
    white_straight_black_turn(p, clues, loop)

    # A number totals the two arms.
    for cell, number in p.each(clues.numbers):
        p.count(chain(*arms(loop, cell)), number)

    loop.show()
    return loop


GENRE = Genre(
    id="shingoki",
    names=("Shingoki", "Traffic Lights", "Semaphores"),
    summary="Draw one loop through every circle, straight on white and turning on black. A number totals "
    "the two straight arms that leave its circle.",
    statements=(
        "Draw a loop that passes through every circle.",
        "The loop goes straight through a white circle.",
        "The loop turns on a black circle.",
        "A number in a circle gives the sum of the lengths of the two straight segments that extend from it.",
        "A number in a circle is the sum of the lengths of its two line segments.",
        "A number in a circle is the sum of the lengths of the line segments on each side of the circle.",
    ),
    form=Form(Symbols(("circle",), colors=("black", "white")), Text()),
    rules=rules,
    answer=("line",),
    example=lambda: sketch("""
        .  .  .  *4
        o3 .  o2 .
        .  .  *  o
        .  .  .  .
    """),
)
