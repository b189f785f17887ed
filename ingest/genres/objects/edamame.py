from ingest.genres._genre import Genre
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Decoration, Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.connectivity import connected
from ingest.rules.rectangles import bars
from ingest.solver.cells import Pieces
from ingest.solver.clues import Clues
from ingest.solver.placement import Placement
from ingest.solver.program import Program
from ingest.solver.unknown import Unknowns


def rules(p: Program, clues: Clues) -> Unknowns:
    grid = clues.squares
    pods = Placement(p, grid, bars(grid.without(clues.texts), range(3, max(grid.rows, grid.cols) + 1)))
    bean = Pieces(p, grid)

    # A pod has a bean at each end and one between, and there are no others.
    for (first, *inner, last), laid in pods.laid.items():
        p.require(-laid, bean[first])
        p.require(-laid, bean[last])
        p.count((bean[cell] for cell in inner), 1, when=[laid])
    for cell in grid.cells:
        p.require(-bean[cell], pods.covered[cell])

    # A number counts the beans beside it.
    for cell, number in p.each(clues.numbers):
        p.count((bean[other] for other in grid.neighbours(cell)), number)

    # The other cells are connected.
    connected(p, grid, pods.covered.opposite, root=next(iter(clues.texts), None))

    pods.covered.show()
    pods.show_outlines()
    bean.show("circle")
    return ()


GENRE = Genre(
    id="edamame",
    names=("Edamame",),
    summary="Place bars of three or more cells that avoid the numbers, each with a circle at both ends "
    "and one between. A number counts the circles beside it. The uncovered cells are connected.",
    statements=(
        "Place straight blocks one cell wide and at least three cells long.",
        "Blocks may not overlap each other or numbers.",
        "Each block contains three circles: one on each end and another somewhere in the middle.",
        "A number gives the count of circles orthogonally adjacent to it.",
        "All cells not occupied by blocks form one connected area.",
    ),
    form=Form(Text(r"[0-4?]"), decoration=Decoration.BLOCKS),
    link=pz.Layout("edamame", pz.Coded(pz.SMALL, pz.number)),
    rules=rules,
    answer=("shade", "border", "circle"),
    example=lambda: sketch("""
        . . 1 . .
        . . . . .
        . 2 2 3 .
        . . . . 2
        . . . . ?
    """),
)
