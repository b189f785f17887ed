from ingest.genres._genre import Genre
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Borders, Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.groups import largest_group_is
from ingest.rules.rooms import no_run_through_a_room
from ingest.rules.shading import scattered
from ingest.solver.cells import Shading
from ingest.solver.clues import Clues
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Shading:
    shaded = Shading(p, clues.grid)
    scattered(p, shaded)
    no_run_through_a_room(p, clues, shaded)

    # A number is the size of the largest unshaded area of its room.
    for _, (room, number) in p.each(clues.region_numbers):
        largest_group_is(p, clues.grid, {cell: -shaded[cell] for cell in room}, number)

    shaded.show()
    return shaded


GENRE = Genre(
    id="akichiwake",
    names=("Akichiwake",),
    tags=("akichiwake",),
    summary="Shade cells that share no side and leave the rest connected. No straight line of unshaded "
    "cells crosses two borders. A number is the size of the largest unshaded area within its "
    "region.",
    statements=(
        "Shaded cells may not share an edge.",
        "All unshaded cells are connected.",
        "A line of consecutive unshaded cells may not cross two region borders.",
        "A line of consecutive unshaded cells may not cross more than one border.",
        "Numbers may be shaded.",
        "A number gives the size of the largest connected group of unshaded cells within its region.",
    ),
    form=Form(Borders(), Text(of_region=True)),
    link=pz.Layout("akichi", pz.BORDERS, pz.ROOM_NUMBERS, flags={"x": "upper-bounds"}),
    rules=rules,
    answer=("shade",),
    example=lambda: sketch(
        """
            3 . . . .
            3 . . . .
            . . . . .
            . 5 . . .
            . . . . .
        """,
        regions="""
            a a a a a
            b b b b c
            d c c c c
            d e e e c
            d e e e e
        """,
    ),
)
