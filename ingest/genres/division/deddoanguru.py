from itertools import takewhile

from ingest.genres._genre import Genre
from ingest.notation.forms import Decoration, Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.regions import clued_regions
from ingest.solver.clues import Clues
from ingest.solver.division import Division
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Division:
    grid = clues.squares
    division, regions = clued_regions(p, grid, clues.texts)

    for clue, number in p.each(clues.numbers):
        hidden = {cell: lit for cell, lit in regions[clue].items() if cell != clue}
        for ray in grid.rays(clue):
            in_sight = p.true
            for cell in takewhile(hidden.__contains__, ray):
                in_sight = p.all_of((in_sight, hidden[cell]))
                hidden[cell] = p.all_of((hidden[cell], -in_sight))
        p.count(hidden.values(), number)

    division.show()
    return division


GENRE = Genre(
    id="deddoanguru",
    names=("Deddoanguru", "Dead Angle", "デッドアングル"),
    summary="Divide the grid into regions, each holding one clue. A number counts the cells of its region "
    "that can't be seen from it along a row or column without crossing a border.",
    statements=(
        "Divide the grid into regions of connected cells, each containing exactly one circle or clue.",
        "A number gives the count of cells in its region that it cannot see in a straight line, "
        "horizontally or vertically.",
        "Region borders block the view.",
    ),
    form=Form(Text(), decoration=Decoration.RINGS, black_holes=True),
    rules=rules,
    answer=("border",),
    example=lambda: sketch("""
        . 0 . 3
        . . . 0
        . . . .
        . 0 0 3
    """),
)
