from collections import defaultdict
from itertools import combinations

from ingest.genres._genre import Genre
from ingest.geometry import Cell
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Form, Symbols
from ingest.notation.sketch import sketch
from ingest.rules.shading import scattered
from ingest.solver.cells import Shading
from ingest.solver.clues import Clues
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Shading:
    grid = clues.squares
    shaded = Shading(p, grid, never=clues.circles)
    scattered(p, shaded)

    # No cell sees two circles. One that sees them in a line with each other would let them see each other.
    ways: dict[Cell, list[list[Cell]]] = defaultdict(list)
    for circle in clues.circles:
        for ray in grid.rays(circle):
            for far, cell in enumerate(ray, 1):
                ways[cell].append(ray[:far])
                if cell in clues.circles:
                    p.require(*(shaded[other] for other in ray[:far]))
                    break
    for to_cell in ways.values():
        for one, other in combinations(to_cell, 2):
            p.require(*(shaded[cell] for cell in one + other))

    shaded.show()
    return shaded


GENRE = Genre(
    id="curving-road",
    names=("Curving Road", "カービングロード", "Kabingurodo"),
    tags=("curving road",),
    summary="Shade cells that share no side and leave the rest connected. Every unshaded way from one "
    "circle to another bends at least twice.",
    statements=(
        "Shaded cells may not share an edge.",
        "All unshaded cells are connected.",
        "Cells with circles cannot be shaded.",
        "Every path of unshaded cells between two circles turns at least twice.",
    ),
    form=Form(Symbols(("circle",))),
    link=pz.Layout("curving", pz.Coded(pz.BITS, "o")),
    rules=rules,
    answer=("shade",),
    example=lambda: sketch("""
        . . o . .
        . . . . .
        o . . o .
        . . . . .
        . o . o .
    """),
)
