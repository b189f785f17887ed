from ingest.genres._genre import Genre
from ingest.notation.forms import Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.connectivity import area_of_size
from ingest.rules.loops import segments_measure
from ingest.solver.clues import Clues
from ingest.solver.lines import Loop
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Loop:
    loop = Loop(p, clues.grid)
    unused = {cell: -visited for cell, visited in loop.visits.items()}

    # A number measures its segments, or else its group of unused cells.
    for cell, number in p.each(clues.numbers):
        segments_measure(p, loop, cell, number)
        area_of_size(p, clues.grid, unused, cell, number, when=[unused[cell]])

    loop.show()
    return loop


GENRE = Genre(
    id="flexible-counters",
    names=("Flexible Counters",),
    summary="Draw one loop. A number on it is the length of each segment there; a number off it is the "
    "size of its group of unused cells.",
    statements=(
        "Draw a loop through some of the cells.",
        "If the loop passes through a number, every straight line segment that touches it has that length.",
        "A number that is not on the loop gives the size of its area of unused cells.",
        "An area of unused cells may contain any amount of numbers.",
    ),
    form=Form(Text(r"[0-9]{1,4}")),
    rules=rules,
    answer=("line",),
    example=lambda: sketch("""
        . 2 2 .
        2 . 2 .
        . . . .
        . . 3 .
    """),
)
