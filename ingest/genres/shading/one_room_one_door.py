from collections import defaultdict

from ingest.genres._genre import Genre
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Borders, Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.connectivity import connected
from ingest.rules.rooms import pairs_across_borders, scattered_in_rooms
from ingest.solver.cells import Shading
from ingest.solver.clues import Clues
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Shading:
    shaded = Shading(p, clues.grid)
    scattered_in_rooms(p, clues, shaded)

    # Each room's unshaded cells are connected.
    for room in clues.regions:
        connected(p, clues.grid, {cell: -shaded[cell] for cell in room})

    # Two rooms have at most one door.
    doors = defaultdict(list)
    for a, b in pairs_across_borders(clues):
        doors[frozenset((clues.region_of[a], clues.region_of[b]))].append(p.all_of((-shaded[a], -shaded[b])))
    for between_two in doors.values():
        p.count(between_two, 0, 1)

    shaded.show()
    return shaded


GENRE = Genre(
    id="one-room-one-door",
    names=("One Room One Door", "ワンルームワンドア", "Oneroom"),
    summary="Shade cells that share no side and leave the rest connected, within each room too. Between "
    "two rooms at most one pair of unshaded cells makes a door. A number counts the shaded cells "
    "of its room.",
    statements=(
        "Shaded cells may not share an edge.",
        "All unshaded cells are connected.",
        "A number gives the count of shaded cells in its region.",
        "Numbered regions must contain the indicated amount of shaded cells.",
        "Numbers may be shaded.",
        "The unshaded cells within each region are connected.",
        "Two adjacent regions have at most one door, a pair of unshaded cells across their border.",
        "Across the border between any two regions there is at most one pair of adjacent unshaded cells.",
    ),
    form=Form(Borders(), Text(of_region=True)),
    link=pz.Layout("oneroom", pz.BORDERS, pz.ROOM_NUMBERS),
    rules=rules,
    answer=("shade",),
    example=lambda: sketch(
        """
            . . . . 0
            . . . . .
            . . . . .
            . . . . .
            . . . . .
        """,
        regions="""
            a a a a b
            a a c c b
            a c c c b
            d d c c b
            d e e b b
        """,
    ),
)
