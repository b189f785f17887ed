from ingest.genres._genre import Genre
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Borders, Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.connectivity import connected
from ingest.rules.rooms import (
    apart_across_borders,
    no_run_through_a_room,
    one_group_a_room,
    pairs_across_borders,
)
from ingest.rules.shading import count_in_regions
from ingest.solver.cells import Shading
from ingest.solver.clues import Clues
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Shading:
    shaded = Shading(p, clues.grid)

    # Each region has one group, which touches no other. A number is its size, and only a 0 allows none.
    one_group_a_room(p, clues, shaded, or_none=True)
    apart_across_borders(p, clues, shaded)
    count_in_regions(p, clues, shaded)
    for room in clues.regions:
        if not any(map(clues.numbers.possible, room)):
            p.require(*(shaded[cell] for cell in room))

    # The rest are connected, and no line of them crosses two borders.
    connected(p, clues.grid, shaded.opposite, among=next(iter(pairs_across_borders(clues)), None))
    no_run_through_a_room(p, clues, shaded)

    shaded.show()
    return shaded


GENRE = Genre(
    id="heyablock",
    names=("Heyablock", "へやブロ"),
    tags=("heyablock",),
    summary="Shade one group in each region, of the size of its number if it has one. Groups share no "
    "side and leave the rest connected. No straight line of unshaded cells crosses two borders.",
    statements=(
        "Shade a single group of connected cells in each region.",
        "A region without a number contains at least one shaded cell.",
        "Shaded cells may not share an edge across a region border.",
        "Shaded groups may not share a border.",
        "A number gives the count of shaded cells in its region.",
        "Numbered regions must contain the indicated amount of shaded cells.",
        "Numbers may be shaded.",
        "A line of consecutive unshaded cells may not cross two region borders.",
        "A line of consecutive unshaded cells may not cross more than one border.",
        "All unshaded cells are connected.",
    ),
    form=Form(Borders(), Text(of_region=True)),
    link=pz.Layout("heyablock", pz.BORDERS, pz.ROOM_NUMBERS),
    rules=rules,
    answer=("shade",),
    example=lambda: sketch(
        """
            2 . . . .
            1 . . . .
            . . . . .
            1 . . . .
            . . . . .
        """,
        regions="""
            a a a a a
            b b b b b
            c c d d d
            e c d d d
            e e e e e
        """,
    ),
)
