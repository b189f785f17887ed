from ingest.genres._genre import Genre
from ingest.geometry import AXES, STRAIGHT
from ingest.notation.forms import Form, Shades, Text
from ingest.notation.sketch import sketch
from ingest.rules.loops import full_loop
from ingest.solver.clues import Clues
from ingest.solver.lines import Loop
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Loop:
    white = clues.squares.without(clues.shades)
    loop = full_loop(p, white)
    for cell, mark in clues.in_cells("text"):
        p.require(loop.leaves(cell, mark.direction or ""))

    # The first arm ends in a turn, and the second one has the steps that are left.
    for cell, (way, _, number) in p.each(clues.pointing_numbers):
        for first, corner in enumerate(white.ray(cell, way) if cell in white else (), 1):
            sides = AXES[way in AXES[0]] if first < number else ()
            p.require(-loop.runs(cell, way, first), *(loop.runs(corner, to, number - first) for to in sides))

    loop.show()
    return loop


GENRE = Genre(
    id="second-corner",
    names=("Second Corner",),
    summary="Draw one loop through every white cell. It leaves a clue in the direction of its arrow, and "
    "the number counts the steps from there to the second turn.",
    statements=(
        "Draw a loop vertically and horizontally through all white cells, including those with arrows.",
        "The loop may not pass through black cells.",
        "A number shows the count of spaces to the second turn of the loop, following the loop in the "
        "direction of its arrow.",
        "The loop is not directed, so arrows can go in either direction.",
        "The loop passes through all white cells.",
    ),
    form=Form(Text(directions=STRAIGHT), Shades()),
    rules=rules,
    answer=("line",),
    example=lambda: sketch("""
        .  .  .  #  #
        .  .  2v .  .
        .  .  .  .  2^
        .  .  .  .  .
    """),
)
