from ingest.genres._genre import Genre
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Borders, Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.corners import connected_at_corners
from ingest.rules.rooms import apart_across_borders, one_group_a_room
from ingest.rules.shading import count_in_regions, no_2x2
from ingest.solver.cells import Shading
from ingest.solver.clues import Clues
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Shading:
    shaded = Shading(p, clues.grid)

    # A region has at most one group, which touches no other. A number is its size.
    one_group_a_room(p, clues, shaded, or_none=True)
    apart_across_borders(p, clues, shaded)
    count_in_regions(p, clues, shaded)

    # The groups connect at corners, and fill no 2x2.
    connected_at_corners(p, clues.grid, shaded)
    no_2x2(p, clues.grid, shaded)

    shaded.show()
    return shaded


GENRE = Genre(
    id="cocktail-lamp",
    names=("Cocktail Lamp", "カクテルランプ"),
    tags=("cocktail lamp",),
    summary="Shade at most one group in each region, of the size of its number if it has one. Groups "
    "share no side, fill no 2x2 block, and all connect at corners.",
    statements=(
        "Each region contains at most one group of connected shaded cells.",
        "A number gives the count of shaded cells in its region.",
        "Numbered regions must contain the indicated amount of shaded cells.",
        "Numbers may be shaded.",
        "Shaded cells may not share an edge across a region border.",
        "Shaded groups may not share a border.",
        "All shaded cells form one diagonally connected network.",
        "No 2x2 area is entirely shaded.",
    ),
    form=Form(Borders(), Text(of_region=True)),
    link=pz.Layout("cocktail", pz.BORDERS, pz.ROOM_NUMBERS),
    rules=rules,
    answer=("shade",),
    example=lambda: sketch(
        """
            . . . . .
            2 . . 7 .
            0 . . . .
            . . . . .
            . . . . .
        """,
        regions="""
            a a a b b
            c c c d d
            e e c c d
            e e d d d
            e e e e d
        """,
    ),
)
