from ingest.genres._genre import Genre
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Borders, Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.rooms import no_run_through_a_room, scattered_in_rooms
from ingest.solver.cells import Shading
from ingest.solver.clues import Clues
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Shading:
    shaded = Shading(p, clues.grid)

    # Shaded cells share no side, and leave the rest connected. A number counts those of its room.
    scattered_in_rooms(p, clues, shaded)

    # No line of unshaded cells crosses two borders.
    no_run_through_a_room(p, clues, shaded)

    shaded.show()
    return shaded


GENRE = Genre(
    id="heyawake",
    names=("Heyawake", "へやわけ", "Heyawacky"),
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
        "A straight line of white cells may not span three or more rooms.",
        "White cells in a row may not extend over two borders without a black cell.",
        "No line of unshaded cells passes through two region borders.",
        "A room is a rectangle with a bold border.",
        "Shaded cells are not connected.",
        "Wacky rooms are not rectangles.",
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
