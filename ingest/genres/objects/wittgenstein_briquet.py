from ingest.genres._genre import Genre
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Decoration, Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.connectivity import connected
from ingest.solver.cells import Shading
from ingest.solver.clues import Clues
from ingest.solver.placement import Placement
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Shading:
    grid = clues.squares
    bars = Placement(p, grid, grid.without(clues.texts).runs(3))
    covered = bars.covered

    # A number counts the covered cells beside it.
    for cell, number in p.each(clues.numbers):
        p.count((covered[other] for other in grid.neighbours(cell)), number)

    # The other cells are connected.
    connected(p, grid, covered.opposite, root=next(iter(clues.texts), None))

    covered.show()
    bars.show_outlines()
    return covered


GENRE = Genre(
    id="wittgenstein-briquet",
    names=("Wittgenstein Briquet", "Desk Place", "デスクプレース"),
    summary="Place bars of three cells that avoid the clues. A number counts the covered cells beside it. "
    "The uncovered cells, clues included, are connected.",
    statements=(
        "Place some 1x3 blocks in the grid, horizontally or vertically.",
        "Blocks may not overlap each other or clues.",
        "A number gives the count of orthogonally adjacent cells that are occupied by blocks.",
        "All cells not occupied by blocks form one connected area.",
        "Place some 1x3 blocks, which may not overlap each other or the clues.",
    ),
    form=Form(Text(r"[0-4?]"), decoration=Decoration.RINGS | Decoration.BLOCKS),
    link=pz.Layout("wittgen", pz.Coded(pz.SMALL, pz.number)),
    rules=rules,
    answer=("shade", "border"),
    example=lambda: sketch("""
        . . . . .
        . 2 2 . .
        1 . 3 . .
        1 . . . .
        . . . . .
    """),
)
