from ingest.genres._genre import Genre
from ingest.geometry import STRAIGHT, between, step
from ingest.geometry.vertices import Vertices
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Form, Text
from ingest.notation.sketch import sketch
from ingest.solver.clues import Clues
from ingest.solver.lines import Lines
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Lines:
    grid = clues.squares
    trees = Lines(p, Vertices(grid))

    # Every vertex is an end or a fork.
    for vertex in trees.grid.cells:
        trees.limit_degree(vertex, (1, 3, 4))

    # There is no loop, so every cell has a way out.
    escapes = {cell: p.atom() for cell in grid.cells}
    for cell, lit in escapes.items():
        for way in STRAIGHT:
            p.rule(lit, escapes.get(step(cell, way), p.true), -trees.across(between(cell, step(cell, way))))
        p.require(lit)

    # There are two trees at least.
    p.forbid(*trees.joined_to({trees.grid.cells[0]: p.true}).values())

    # A number counts the drawn sides of its cell.
    for cell, number in p.each(clues.numbers):
        p.count(map(trees.across, grid.sides(cell)), number)

    trees.show()
    return trees


GENRE = Genre(
    id="litherslink",
    names=("Litherslink",),
    summary="Draw edges so that 1, 3 or 4 meet at every vertex. They form no loop, and at least two "
    "separate trees. A number counts the drawn sides of its cell.",
    statements=(
        "Draw lines along the edges of the cells to form trees.",
        "Every dot has one, three or four lines.",
        "The lines may not form a loop.",
        "There must be at least two separate trees.",
        "A number gives the count of edges around its cell that have a line.",
        "Connect pairs of adjacent dots to form multiple trees.",
        "The lines branch or terminate at every dot.",
    ),
    form=Form(Text(r"[0-4?]")),
    link=pz.Layout("lither", pz.Coded(pz.SMALL, pz.number)),
    rules=rules,
    answer=("border",),
    holes=False,
    example=lambda: sketch("""
        . 3 .
        . 3 .
        . 1 3
    """),
)
