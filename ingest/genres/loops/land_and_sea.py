from ingest.genres._genre import Genre
from ingest.notation.forms import Form, Shades
from ingest.notation.sketch import sketch
from ingest.rules.loops import full_loop, never_three_running
from ingest.solver.clues import Clues
from ingest.solver.lines import Loop
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Loop:
    loop = full_loop(p, clues.grid)
    never_three_running(p, loop, clues.grid.without(clues.shades).cells)

    loop.show()
    return loop


GENRE = Genre(
    id="land-and-sea",
    names=("Land and Sea",),
    summary="Draw one loop through every cell that never passes three white cells running.",
    statements=(
        "Draw a loop that visits every cell exactly once.",
        "The loop may not pass through three unshaded cells in a row.",
    ),
    form=Form(Shades(("blue",))),
    rules=rules,
    answer=("line",),
    example=lambda: sketch("""
        . ~ ~ .
        . . ~ .
        ~ ~ ~ .
        . ~ ~ ~
    """),
)
