from ingest.genres._genre import Genre
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Borders, Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.rooms import whole_rooms
from ingest.rules.shading import count_shaded, no_2x2, wall
from ingest.solver.cells import Shading
from ingest.solver.clues import Clues
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Shading:
    grid = clues.grid
    shaded = Shading(p, grid)
    whole_rooms(p, clues, shaded)

    # The shaded cells are connected, and no 2x2 is all one colour.
    wall(p, shaded, among=next(iter(grid.junctions), None))
    no_2x2(p, grid, shaded.opposite)

    # A number counts the shaded cells beside it.
    for cell, number in p.each(clues.numbers):
        count_shaded(p, shaded, grid.neighbours(cell), number)

    shaded.show()
    return shaded


GENRE = Genre(
    id="paintarea",
    names=("Paintarea", "Paint Area", "Peintoeria", "ペイントエリア"),
    tags=("paintarea",),
    summary="Shade whole regions to make one connected area, with no 2x2 block of one colour. A number "
    "counts the shaded cells that share a side with its cell.",
    statements=(
        "Each region is either entirely shaded or entirely unshaded.",
        "No 2x2 area is entirely shaded or entirely unshaded.",
        "Numbers may be shaded.",
        "All shaded cells are connected.",
        "A number gives the count of shaded cells that share an edge with its cell.",
    ),
    form=Form(Borders(), Text(r"[0-4?]")),
    link=pz.Layout("paintarea", pz.BORDERS, pz.Coded(pz.DECIMAL, pz.number)),
    rules=rules,
    answer=("shade",),
    example=lambda: sketch(
        """
            . . . . 1
            . . . . .
            . . . . .
            . 2 . . .
            . 1 . . .
        """,
        regions="""
            a a a b c
            d e f f c
            d g h f c
            d i h j j
            k k l m m
        """,
    ),
)
