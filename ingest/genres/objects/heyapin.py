from ingest.genres._genre import Genre
from ingest.geometry import Cell, Point
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Borders, Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.links import all_linked
from ingest.solver.clues import Clues
from ingest.solver.program import Program
from ingest.solver.unknown import Unknowns


def rules(p: Program, clues: Clues) -> Unknowns:
    grid = clues.squares
    pins = p.choices(dict.fromkeys(corner for cell in grid.cells for corner in grid.corners(cell)))

    def pins_of(region: list[Cell]) -> list[Point]:
        return sorted({corner for cell in region for corner in grid.corners(cell)})

    # A number counts its region's pins, which may outnumber the grid's cells.
    for cell, number in p.each(clues.givens):
        p.count((pins[vertex] for vertex in pins_of(clues.regions[clues.region_of[cell]])), number)

    # The pins tie all the regions together.
    ties = ((region[0], vertex, pins[vertex]) for region in clues.regions for vertex in pins_of(region))
    all_linked(p, {region[0]: p.true for region in clues.regions}, ties)

    p.show_each(pins, kind="symbol", shape="circle")
    return ()


GENRE = Genre(
    id="heyapin",
    names=("Heyapin", "へやピン"),
    summary="Put pins on vertices, so that they tie all the regions into one network. A number counts the "
    "pins that touch its region.",
    statements=(
        "Place pins on some vertices of the grid.",
        "A number gives the count of pins that touch its region.",
        "A pin connects the regions that it touches, and all regions are connected.",
    ),
    form=Form(Borders(), Text(of_region=True)),
    link=pz.Layout("heyapin", pz.BORDERS, pz.ROOM_NUMBERS, flags={"o": "shared-pins"}),
    rules=rules,
    answer=("circle",),
    holes=False,
    example=lambda: sketch(
        """
            5 . 5 .
            . . 1 3
            1 . . .
        """,
        regions="""
            a a b b
            a a c d
            e e e e
        """,
    ),
)
