from itertools import combinations

from ingest.genres._genre import Genre
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Form, Symbols, Text
from ingest.notation.sketch import sketch
from ingest.rules.landmarks import numbers_lie_on
from ingest.rules.loops import different_length, same_length
from ingest.solver.clues import Clues
from ingest.solver.lines import Loop
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Loop:
    circles = clues.circles
    numbers_lie_on(clues, circles, "circle")
    loop = Loop(p, clues.grid, among=circles)
    arms = {cell: [arm for way in clues.grid.directions if (arm := loop.arm(cell, way))] for cell in circles}

    for cell, color in p.each(circles):
        # The loop passes every circle.
        p.require(loop.visits[cell])

        # The two runs that leave a white circle are equally long; those that leave a black one are not.
        for arm, other in combinations(arms[cell], 2):
            if color == "white":
                same_length(p, arm, other, when=(arm[0], other[0]))
            else:
                different_length(p, arm, other)

    # A number is the sum of their lengths.
    for cell, number in p.each(clues.numbers):
        p.count((lit for arm in arms[cell] for lit in arm), number)

    loop.show()
    return loop


GENRE = Genre(
    id="balance-loop",
    names=("Balance Loop", "BalanceLoop", "バランスループ"),
    tags=("balanceloop",),
    summary="Draw one loop through every circle. The two straight runs that leave a white circle are "
    "equally long, those that leave a black one are not, and a number is the sum of their lengths.",
    statements=(
        "Draw a loop that passes through every circle.",
        "The two straight segments that extend from a white circle have equal lengths.",
        "The two straight segments that extend from a black circle have different lengths.",
        "A number in a circle gives the sum of the lengths of its two segments.",
        "The loop may turn or go straight on a circle.",
        "The straight line segments from a white circle have equal length.",
        "The straight line segments from a black circle have different lengths.",
    ),
    form=Form(Symbols(("circle",), colors=("black", "white")), Text()),
    link=pz.Layout("balance", pz.Coded(pz.NUM, pz.numbered_circle), flags={"f": "fill-grid"}),
    rules=rules,
    answer=("line",),
    example=lambda: sketch("""
        .  .  .  .  .
        .  .  .  *3 .
        .  .  .  .  .
        o4 .  .  .  *
        .  .  .  .  .
    """),
)
