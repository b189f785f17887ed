from itertools import pairwise

from ingest.genres._genre import Genre
from ingest.geometry import Grid
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Form, Symbols
from ingest.notation.sketch import sketch
from ingest.rules.connectivity import connected
from ingest.rules.shading import no_2x2, no_checkerboard
from ingest.solver.cells import Shading
from ingest.solver.clues import Clues
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Shading:
    grid = clues.grid
    black = Shading(p, grid)
    given = clues.circles

    for name, colour in (("black", black), ("white", black.opposite)):
        circles = {cell: colour[cell] for cell in given if given[cell] == name}
        for _, circle in p.each(circles):
            p.require(circle)

        # Each colour is connected and fills no 2x2.
        connected(p, grid, colour, root=next(iter(circles), None))
        no_2x2(p, grid, colour)

        added = {cell: lit for cell, lit in colour.items() if cell not in given}
        p.show_each(added, kind="symbol", shape="circle", color=name)

    # It follows that the colours never cross: not in a 2x2, nor by taking turns along the outline.
    no_checkerboard(p, grid, black)
    if isinstance(grid, Grid) and not grid.holes and min(grid.rows, grid.cols) > 1:
        rim = grid.row(0) + grid.col(grid.cols - 1) + grid.row(grid.rows - 1)[::-1] + grid.col(0)[::-1]
        p.count((p.all_of((black[a], -black[b])) for a, b in pairwise(rim)), 0, 1)
    return black


GENRE = Genre(
    id="yin-yang",
    names=("Yin-Yang", "Yin Yang", "Yinyang", "Shiromaru-Kuromaru", "しろまるくろまる", "白丸黒丸"),
    tags=("yin-yang",),
    summary="Put a black or a white circle in every cell. Each colour is connected, and no 2x2 block is "
    "all one colour.",
    statements=(
        "Place a black or a white circle in each cell.",
        "All circles of the same colour are connected.",
        "All black circles are connected.",
        "All white circles are connected.",
        "No 2x2 area has circles of only one colour.",
        "No 2x2 area is entirely of the same colour.",
        "No 2x2 area is entirely shaded or entirely unshaded.",
        "All circles of the same type are connected.",
        "Each colour is connected.",
        "Divide the grid into two regions, with a white or a black circle in each cell.",
        "No four circles of the same colour form a 2x2 square.",
    ),
    form=Form(Symbols(("circle",), ("black", "white"))),
    link=pz.Layout("yinyang", pz.Coded(pz.THREE, pz.circle)),
    rules=rules,
    answer=("circle",),
    example=lambda: sketch("""
        . . . . .
        . . * . .
        o . . . .
        . . . o .
        * . . . o
    """),
)
