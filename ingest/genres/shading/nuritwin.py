from ingest.genres._genre import Genre
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Borders, Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.rooms import two_groups
from ingest.rules.shading import wall
from ingest.solver.cells import Shading
from ingest.solver.clues import Clues
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Shading:
    shaded = Shading(p, clues.grid)
    wall(p, shaded, among=min(clues.regions, key=len))

    # Each region has two groups of one size, its number.
    for room in clues.regions:
        two_groups(p, shaded, room, equal=True)
    for _, (room, number) in p.each(clues.region_numbers):
        p.count((shaded[cell] for cell in room), 2 * number)

    shaded.show()
    return shaded


GENRE = Genre(
    id="nuritwin",
    names=("Nuritwin", "ぬりツイン"),
    summary="Shade one connected area that fills no 2x2 block. Looked at alone, each region has exactly "
    "two shaded groups of one size, which is its number if it has one.",
    statements=(
        "All shaded cells are connected.",
        "No 2x2 area is entirely shaded.",
        "Numbers may be shaded.",
        "Each region contains exactly two separate groups of connected shaded cells, of the same size.",
        "A number gives the size of each shaded group in its region.",
    ),
    form=Form(Borders(), Text(of_region=True)),
    link=pz.Layout("nuritwin", pz.BORDERS, pz.ROOM_NUMBERS),
    rules=rules,
    answer=("shade",),
    example=lambda: sketch(
        """
            . . . . 2
            . . . . .
            . . . . .
            . . . . .
        """,
        regions="""
            a b b b c
            a b b b c
            a a a c c
            a a c c c
        """,
    ),
)
