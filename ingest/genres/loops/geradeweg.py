from ingest.genres._genre import Genre
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Decoration, Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.loops import even_turn, segments_measure
from ingest.solver.clues import Clues
from ingest.solver.lines import Loop
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Loop:
    loop = Loop(p, clues.grid, among=list(clues.texts)[:1])

    # The loop passes every clue, and the segments there have one length.
    loop.visit(clues.texts)
    for cell, _ in p.each(clues.texts):
        even_turn(p, loop, cell)

    # A number is that length.
    for cell, number in p.each(clues.numbers):
        segments_measure(p, loop, cell, number)

    loop.show()
    return loop


GENRE = Genre(
    id="geradeweg",
    names=("Geradeweg", "グラーデヴェグ"),
    tags=("geradeweg",),
    summary="Draw one loop through every clue. Each straight segment that passes through a clue or ends "
    "in it has the clue's length.",
    statements=(
        "Draw a loop that passes through every clue.",
        "Every straight line segment that touches a clue must have a length equal to the clue's value.",
        "If the loop turns on a number, both segments have that length.",
        "A question mark stands for any number.",
    ),
    form=Form(Text(), decoration=Decoration.RINGED),
    link=pz.Layout("geradeweg", pz.NUMBERS, flags={"f": "fill-grid"}),
    rules=rules,
    answer=("line",),
    example=lambda: sketch("""
        . . . .
        2 . . .
        . . 1 3
        . . . .
    """),
)
