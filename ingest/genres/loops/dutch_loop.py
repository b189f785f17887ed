from ingest.genres._genre import Genre
from ingest.notation.forms import Form, Symbols
from ingest.notation.sketch import sketch
from ingest.rules.loops import full_loop, white_straight_black_turn
from ingest.solver.clues import Clues
from ingest.solver.lines import Loop
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Loop:
    loop = full_loop(p, clues.grid)
    white_straight_black_turn(p, clues, loop)

    loop.show()
    return loop


GENRE = Genre(
    id="dutch-loop",
    names=("Dutch Loop",),
    summary="Draw one loop through every cell that turns on black circles and goes straight through white "
    "ones.",
    statements=(
        "Draw a loop that visits every cell exactly once.",
        "The loop turns on a black circle.",
        "The loop goes straight through a white circle.",
    ),
    form=Form(Symbols(("circle",), colors=("black", "white"))),
    rules=rules,
    answer=("line",),
    example=lambda: sketch("""
        * o . *
        . . o .
        . * . .
        . . o *
    """),
)
