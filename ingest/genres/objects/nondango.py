from itertools import product

from ingest.genres._genre import Genre
from ingest.geometry import CLOCKWISE, step
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Borders, Form, Symbols
from ingest.notation.sketch import sketch
from ingest.solver.cells import Pieces
from ingest.solver.clues import Clues
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Pieces:
    grid, circles = clues.squares, clues.circles
    black = Pieces(p, grid, where=p.choices(circles))

    # Each region has one black circle.
    for region in clues.regions:
        p.count((black[cell] for cell in region), 1)

    # Three circles in a line have both colours.
    for cell, way in product(circles, CLOCKWISE[:4]):
        three = [step(cell, way, steps) for steps in range(3)]
        if all(other in circles for other in three):
            p.count((black[other] for other in three), 1, 2)

    black.show("circle", "black")
    return black


GENRE = Genre(
    id="nondango",
    names=("Nondango", "ノンダンゴ"),
    summary="Blacken one circle in each region, so that no three circles in successive cells of a row, "
    "column or diagonal have one colour.",
    statements=(
        "Shade exactly one circle in each region.",
        "No three consecutive cells contain all shaded circles or all unshaded circles, horizontally, "
        "vertically or diagonally.",
        "No three consecutive cells in a horizontal, vertical or diagonal line all contain circles of the "
        "same color.",
    ),
    form=Form(Borders(), Symbols(("circle",), ("white",))),
    link=pz.Layout("nondango", pz.BORDERS, pz.Coded(pz.UNSET_BITS, "o")),
    rules=rules,
    answer=("circle",),
    example=lambda: sketch(
        """
            o o o o
            o o o o
            o . . o
            o o . .
        """,
        regions="""
            a a a b
            c c c d
            c c c d
            e e e e
        """,
    ),
)
