from ingest.genres._genre import Genre
from ingest.geometry import STRAIGHT, Place, step
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Form, Text
from ingest.notation.sketch import sketch
from ingest.solver.clues import Clues
from ingest.solver.program import Program
from ingest.solver.strands import CrossingLoop


def rules(p: Program, clues: Clues) -> CrossingLoop:
    loop = CrossingLoop(p, clues.squares, clues.grid.cells)

    # The first segment along a clue's line has so many cells. A 0 means that there is none.
    for door, (cells, number) in p.each(clues.line_numbers):
        inward = next(way for way in STRAIGHT if step(door, way) == cells[0])
        begins = {cell: loop.leaves(cell, inward) for cell in cells}
        if number:
            p.require(*begins.values())
        for cell, is_first in p.none_before(begins).items():
            p.require(-is_first, -begins[cell], loop.runs(cell, inward, number - 1) if number else p.false)

    loop.show()
    return loop


GENRE = Genre(
    id="round-trip",
    names=("Round Trip",),
    summary="Draw one loop that may cross itself. A number beside a row or column counts the cells of the "
    "nearest segment that runs along it.",
    statements=(
        "Draw a loop through some of the cells.",
        "The loop may cross itself.",
        "Two perpendicular segments may intersect, but may not turn at their intersection or overlap.",
        "A number outside the grid gives the count of cells in the nearest segment of the loop that runs "
        "along its row or column.",
    ),
    form=Form(Text(on=Place.OUTSIDE)),
    link=pz.Layout("roundtrip", pz.Coded(pz.NUM, pz.number, pz.four_sides)),
    holes=False,
    rules=rules,
    answer=("line",),
    example=lambda: sketch(
        """
            . . . .
            . . . .
            . . . .
            . . . .
        """,
        top=". 3 2 .",
        left="4 3 . .",
        right="4 . . .",
    ),
)
