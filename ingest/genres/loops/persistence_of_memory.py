from itertools import product

from ingest.genres._genre import Genre
from ingest.geometry import STRAIGHT, Cell
from ingest.geometry.shapes import at_origin
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Borders, Form, Shades, Symbols
from ingest.notation.sketch import sketch
from ingest.rules.landmarks import two_ends
from ingest.solver.clues import Clues
from ingest.solver.program import Program
from ingest.solver.strands import OpenPath


def rules(p: Program, clues: Clues) -> OpenPath:
    grid = clues.squares
    path = OpenPath(p, grid, *two_ends(clues.circles, "circles"))

    # The path does not touch itself, even at a corner.
    for a, b in grid.pairs:
        p.forbid(path.visits[a], path.visits[b], -path.joins(a, b))
    for block in grid.whole.blocks():
        one, two, three, four = (path.visits.get(cell, p.false) for cell in block)
        p.forbid(one, four, -two, -three)
        p.forbid(two, three, -one, -four)

    # It enters every shaded region, and does the same in those of one shape.
    firsts: dict[object, list[Cell]] = {}
    for region in grid.areas(clues.shades, clues.borders):
        p.require(*(path.visits[cell] for cell in region))
        for (cell, twin), way in product(
            zip(region, firsts.setdefault(at_origin(region), region), strict=True), STRAIGHT
        ):
            p.same(path.leaves(cell, way), path.leaves(twin, way))

    path.show()
    return path


GENRE = Genre(
    id="persistence-of-memory",
    names=("Persistence of Memory",),
    summary="Draw one path between the two circles that never touches itself, even at a corner, and "
    "enters every shaded region. Regions of one shape and orientation hold the same lines.",
    statements=(
        "Draw a path that connects the two circles.",
        "Cells used by the path which are not consecutive do not touch orthogonally or diagonally.",
        "The path may not touch itself, not even diagonally.",
        "The path visits each shaded region at least once.",
        "If two shaded regions are the same shape and orientation, the line segments within them, "
        "including entrances and exits, must be identical.",
        "Cells of the path that are not consecutive line segments may not touch.",
        "Cells used by the path (which are not consecutive line segments) do not touch.",
    ),
    form=Form(Borders(regions=False), Shades(("gray",)), Symbols(("circle",))),
    link=pz.Layout("pmemory", pz.BORDERS, pz.Coded(pz.MARKS, "o"), pz.Rooms(pz.BITS, "%")),
    rules=rules,
    answer=("line",),
    example=lambda: sketch(
        """
            . . % . .
            . . . . .
            . % o . .
            . . . % .
            . o . % .
        """,
        regions="""
            a a b a a
            a a a a a
            a c a a a
            a a a d a
            a a a d a
        """,
    ),
)
