from ingest.genres._genre import Genre
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Borders, Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.landmarks import region_pairs
from ingest.rules.rooms import apart_across_borders, one_group_a_room, room_counts
from ingest.rules.shading import count_in_regions
from ingest.solver.cells import Shading
from ingest.solver.clues import Clues
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Shading:
    shaded = Shading(p, clues.grid)

    # Each region has one island, which touches no other. A number is its size.
    one_group_a_room(p, clues, shaded)
    apart_across_borders(p, clues, shaded)
    count_in_regions(p, clues, shaded)

    # Neighbouring regions have islands of different sizes.
    counts = room_counts(p, clues, shaded)
    for one, other in region_pairs(clues):
        for size, lit in counts[one].items():
            p.forbid(lit, counts[other].get(size, p.false))

    shaded.show()
    return shaded


GENRE = Genre(
    id="shimaguni",
    names=("Shimaguni", "Islands", "島国"),
    tags=("shimaguni",),
    summary="Shade one connected island in each region, of the size of its number if it has one. Islands "
    "share no side, and regions that share a side have islands of different sizes.",
    statements=(
        "Shade a single group of connected cells in each region.",
        "Each region contains at least one shaded cell.",
        "Shaded cells may not share an edge across a region border.",
        "Shaded groups may not share a border.",
        "A number gives the count of shaded cells in its region.",
        "Numbered regions must contain the indicated amount of shaded cells.",
        "Numbers may be shaded.",
        "No two adjacent regions may contain the same number of shaded cells.",
    ),
    form=Form(Borders(), Text(of_region=True)),
    link=pz.Layout("shimaguni", pz.BORDERS, pz.ROOM_NUMBERS),
    rules=rules,
    answer=("shade",),
    example=lambda: sketch(
        """
            3 . . . .
            . . . . .
            . . 6 . .
            . . . . .
        """,
        regions="""
            a a a b b
            b b b b b
            c c d d d
            c c d d d
        """,
    ),
)
