from itertools import chain

from ingest.genres._genre import Genre
from ingest.geometry.shapes import extent
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Decoration, Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.connectivity import connected
from ingest.rules.shapes import kinds_of_cells
from ingest.solver.cells import Shading
from ingest.solver.clues import Clues
from ingest.solver.placement import Placement
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Shading:
    grid = clues.squares
    free = grid.without(clues.texts)
    blocks = Placement(p, grid, chain(free.runs(3), free.blocks()))

    # The blocks are connected, and no two that lie alike share a side.
    connected(p, grid, blocks.covered)
    kind_at = kinds_of_cells(p, blocks.laid, extent)
    for a, b in grid.pairs:
        meet = blocks.meet(a, b)
        for kind, lit in kind_at[a].items():
            p.forbid(meet, lit, kind_at[b].get(kind, p.false))

    # A number counts the blocks around it.
    for cell, number in p.each(clues.numbers):
        p.count(sorted({laid for other in grid.around(cell) for laid in blocks.over[other].values()}), number)

    blocks.covered.show()
    blocks.show_outlines()
    return blocks.covered


GENRE = Genre(
    id="zabajaba",
    names=("Zabajaba",),
    summary="Place blocks of 1x3 or 2x2 cells that avoid the clues and are all connected. Blocks that "
    "share a side differ in shape or direction. A number counts the blocks that reach into the "
    "eight cells around it.",
    statements=(
        "Place 1x3 and 2x2 blocks so that all blocks form one connected area.",
        "Blocks may not overlap each other or clues.",
        "Two blocks of the same shape and orientation may not share an edge.",
        "A number gives the count of blocks in the eight cells around it.",
    ),
    form=Form(Text(r"[0-8?]"), decoration=Decoration.BLOCKS),
    link=pz.Layout("zabajaba", pz.NUMBERS),
    rules=rules,
    answer=("shade", "border"),
    example=lambda: sketch("""
        1 2 . . .
        . . . . .
        . . . . .
        . . . . .
        0 . . . 2
    """),
)
