from ingest.genres._genre import Genre
from ingest.notation.forms import Form, Symbols
from ingest.notation.sketch import sketch
from ingest.rules.loops import full_loop, straight_through
from ingest.solver.clues import Clues
from ingest.solver.lines import Loop
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Loop:
    black = [cell for cell, color in clues.circles.items() if color == "black"]
    loop = full_loop(p, clues.grid.without(black))

    straight_through(p, loop, (cell for cell in clues.circles if cell not in black))

    loop.show()
    return loop


GENRE = Genre(
    id="signal-loop",
    names=("Signal Loop",),
    summary="Draw one loop through every cell without a black circle. It goes straight through the white "
    "circles.",
    statements=(
        "Draw a loop through all cells except those that contain a black circle.",
        "The loop may not pass through black circles.",
        "The loop goes straight through every white circle.",
    ),
    form=Form(Symbols(("circle",), ("black", "white"))),
    rules=rules,
    answer=("line",),
    example=lambda: sketch("""
        . . . . *
        . . . . .
        * * o . .
        . o . . .
        . . . . .
    """),
)
