from ingest.genres._genre import Genre
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Borders, Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.blocks import all_rectangles
from ingest.rules.shading import count_in_regions, no_2x2
from ingest.rules.snakes import closed_band
from ingest.solver.cells import Shading
from ingest.solver.clues import Clues
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Shading:
    grid = clues.squares
    shaded = Shading(p, grid)
    closed_band(p, grid, shaded)
    no_2x2(p, grid, shaded)

    # The band does not bend within a region, and only a 0 lets it leave one out.
    count_in_regions(p, clues, shaded)
    for room in clues.regions:
        all_rectangles(
            p, grid.without(set(grid.cells).difference(room)), {cell: shaded[cell] for cell in room}
        )
        if not any(map(clues.numbers.possible, room)):
            p.require(*(shaded[cell] for cell in room))

    shaded.show()
    return shaded


GENRE = Genre(
    id="marutaring",
    names=("Marutaring", "マルタリング"),
    summary="Shade one closed band, one cell wide, that fills no 2x2 block and enters every region. "
    "Within a region each piece of it is a rectangle. A number counts the shaded cells of its "
    "region.",
    statements=(
        "The shaded cells form a single loop, in which each shares an edge with exactly two others.",
        "No 2x2 area is entirely shaded.",
        "Within a region, every group of shaded cells is a rectangle.",
        "A region without a number contains at least one shaded cell.",
        "A number gives the count of shaded cells in its region.",
        "Numbered regions must contain the indicated amount of shaded cells.",
        "Numbers may be shaded.",
    ),
    form=Form(Borders(), Text(of_region=True)),
    link=pz.Layout("marutaring", pz.BORDERS, pz.ROOM_NUMBERS),
    rules=rules,
    answer=("shade",),
    example=lambda: sketch(
        """
            2 . . . .
            . . 3 . .
            . . . . .
            . . . . .
        """,
        regions="""
            a b b c c
            a b d e c
            b b d e f
            g d d h h
        """,
    ),
)
