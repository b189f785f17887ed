from ingest.genres._genre import Genre
from ingest.notation.forms import Borders, Form, Shades
from ingest.notation.sketch import sketch
from ingest.rules.loops import full_loop_back_to_regions
from ingest.solver.clues import Clues
from ingest.solver.lines import Loop
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Loop:
    loop = full_loop_back_to_regions(p, clues, visits=3)
    loop.show()
    return loop


GENRE = Genre(
    id="triple-back",
    names=("Triple Back",),
    summary="Draw one loop through every white cell that visits each region exactly three times.",
    statements=(
        "Draw a loop that visits every white cell exactly once.",
        "The loop may not pass through black cells.",
        "Draw a loop through all empty cells which passes through each region exactly three times.",
        "The loop enters and exits each region exactly three times.",
    ),
    form=Form(Borders(), Shades()),
    rules=rules,
    answer=("line",),
    example=lambda: sketch(
        regions="""
            a b b b b b
            a b b c c b
            a a a c c c
            a a c c c c
        """,
    ),
)
