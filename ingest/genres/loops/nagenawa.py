from ingest.genres._genre import Genre
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Borders, Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.pipes import rectangular_loops
from ingest.solver.clues import Clues
from ingest.solver.program import Program
from ingest.solver.strands import Strands


def rules(p: Program, clues: Clues) -> Strands:
    loops = rectangular_loops(p, clues.squares)

    # A number counts the used cells of its region.
    for _, (region, number) in p.each(clues.region_numbers):
        p.count((loops.visits[cell] for cell in region), number)

    loops.show()
    return loops


GENRE = Genre(
    id="nagenawa",
    names=("Nagenawa", "なげなわ"),
    tags=("nagenawa",),
    summary="Draw rectangular loops that may cross, but share no edge and no corner. A number counts the "
    "cells of its region that are used.",
    statements=(
        "Draw rectangular loops through some of the cells.",
        "The sides of different rectangles may intersect each other, but may not turn at their "
        "intersection or overlap.",
        "Rectangles may cross, but may not share a corner or an edge.",
        "A number gives the count of cells in its region that are used by loops.",
        "Numbered regions must contain the indicated amount of cells used by rectangles.",
    ),
    form=Form(Borders(), Text(of_region=True)),
    link=pz.Layout("nagenawa", pz.BORDERS, pz.ROOM_NUMBERS),
    rules=rules,
    answer=("line",),
    example=lambda: sketch(
        """
            . 4 . .
            . . . .
            . 2 . 1
            . 3 . .
        """,
        regions="""
            a a a a
            b c a a
            b c c d
            b b c d
        """,
    ),
)
