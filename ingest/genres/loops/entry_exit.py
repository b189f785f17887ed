from ingest.genres._genre import Genre
from ingest.notation.forms import Borders, Form
from ingest.notation.sketch import sketch
from ingest.rules.loops import full_loop
from ingest.solver.clues import Clues
from ingest.solver.lines import Loop
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Loop:
    loop = full_loop(p, clues.grid)
    for region in clues.regions:
        loop.visits_once(region)

    loop.show()
    return loop


GENRE = Genre(
    id="entry-exit",
    names=("Entry Exit",),
    summary="Draw one loop through every cell that visits each region exactly once.",
    statements=(
        "Draw a loop that visits every cell exactly once.",
        "The loop enters and exits each region exactly once.",
        "The loop visits each region exactly once.",
    ),
    form=Form(Borders()),
    rules=rules,
    answer=("line",),
    example=lambda: sketch(
        regions="""
            a b b b
            c d d b
            c d d b
            c d d d
        """,
    ),
)
