from ingest.genres._genre import Genre
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Borders, Form, Shades
from ingest.notation.sketch import sketch
from ingest.rules.loops import full_loop_back_to_regions
from ingest.solver.clues import Clues
from ingest.solver.lines import Loop
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Loop:
    loop = full_loop_back_to_regions(p, clues, visits=2)
    loop.show()
    return loop


GENRE = Genre(
    id="double-back",
    names=("Double Back",),
    tags=("double back",),
    summary="Draw one loop through every white cell that visits each region exactly twice.",
    statements=(
        "Draw a loop that visits every white cell exactly once.",
        "The loop may not pass through black cells.",
        "Draw a loop through all cells which passes through each region exactly twice.",
        "The loop enters and exits each region exactly twice.",
    ),
    form=Form(Borders(), Shades()),
    link=pz.Layout("doubleback", pz.BORDERS, pz.IfAny(pz.BLACK_CELLS)),
    rules=rules,
    answer=("line",),
    example=lambda: sketch(
        regions="""
            a a a a a
            b a a a a
            b b c c c
            b b d d d
        """,
    ),
)
