from itertools import pairwise

from ingest.genres._genre import Genre
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Borders, Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.rooms import crowded_rooms
from ingest.rules.shading import count_in_regions, scattered
from ingest.solver.cells import Shading
from ingest.solver.clues import Clues
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Shading:
    grid = clues.grid
    shaded = Shading(p, grid)

    # Shaded cells share no side, and leave the rest connected.
    scattered(p, shaded)

    # A number counts the shaded cells of its room.
    count_in_regions(p, clues, shaded)
    crowded_rooms(p, clues, shaded)

    # No line of unshaded cells crosses two borders.
    for line in grid.lines():
        crossings = [i for i, (a, b) in enumerate(pairwise(line)) if clues.region_of[a] != clues.region_of[b]]
        for first, second in pairwise(crossings):
            span = line[first : second + 2]
            if all(b in grid.neighbours(a) for a, b in pairwise(span)):  # a hole ends a line
                p.require(*[shaded[cell] for cell in span])

    shaded.show()
    return shaded


GENRE = Genre(
    id="heyawake",
    names=("Heyawake", "へやわけ"),
    tags=("heyawake",),
    summary="Shade cells that share no side and leave the rest connected. A number counts the shaded "
    "cells of its room. No straight line of unshaded cells crosses two borders.",
    statements=(
        "Shaded cells may not share an edge.",
        "All unshaded cells are connected.",
        "A number gives the count of shaded cells in its region.",
        "A line of consecutive unshaded cells may not cross two region borders.",
        "No straight line of unshaded cells passes through three regions.",
        "Numbers may be shaded.",
        "A region without a number may have any amount of shaded cells.",
    ),
    form=Form(Borders(), Text(of_region=True)),
    link=pz.Layout("heyawake heyawacky", pz.BORDERS, pz.ROOM_NUMBERS),
    rules=rules,
    answer=("shade",),
    example=lambda: sketch(
        """
            . . . . .
            0 . . . .
            . . . . 2
            2 . . . .
            . . . . .
        """,
        regions="""
            a a b b b
            a a b b b
            c c d d e
            c c d d e
            f f f f e
        """,
    ),
)
