from ingest.genres._genre import Genre
from ingest.notation.forms import Borders, Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.rooms import half_turn_rooms
from ingest.rules.shading import count_in_regions, wall
from ingest.solver.cells import Shading
from ingest.solver.clues import Clues
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Shading:
    shaded = Shading(p, clues.squares)
    wall(p, shaded)

    # A half turn leaves each region as it is, and a number counts its shaded cells.
    half_turn_rooms(p, clues, shaded)
    count_in_regions(p, clues, shaded)

    shaded.show()
    return shaded


GENRE = Genre(
    id="irunuri",
    names=("Irunuri",),
    summary="Shade one connected area that fills no 2x2 block. Each region's shading looks the same after "
    "a half turn about its centre, and a number counts it.",
    statements=(
        "All shaded cells are connected.",
        "No 2x2 area is entirely shaded.",
        "A number gives the count of shaded cells in its region.",
        "Numbered regions must contain the indicated amount of shaded cells.",
        "Numbers may be shaded.",
        "The shaded cells within a region have 180 degree rotational symmetry around the region's centre.",
    ),
    form=Form(Borders(), Text(of_region=True)),
    rules=rules,
    answer=("shade",),
    example=lambda: sketch(
        """
            2 . . 0 .
            . . . . .
            . . . 2 .
            . . . . 0
            . . . . .
        """,
        regions="""
            a a b c c
            a a b c c
            a a b d d
            e e f f g
            e e f f g
        """,
    ),
)
