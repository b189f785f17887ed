from ingest.genres._genre import Genre
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Form, Symbols, Text
from ingest.notation.sketch import sketch
from ingest.rules.connectivity import area_of_size, connected
from ingest.rules.landmarks import numbers_lie_on
from ingest.rules.shading import no_2x2
from ingest.solver.clues import Clues
from ingest.solver.program import Program
from ingest.solver.strands import Strands


def rules(p: Program, clues: Clues) -> Strands:
    grid = clues.grid
    numbers_lie_on(clues, grid.without(clues.circles).cells, "cell of its own")
    paths = Strands(p, grid.without(clues.texts), ends=clues.circles)
    paths.no_loops()
    used = {cell: paths.visits.get(cell, p.false) for cell in grid.cells}

    # The used cells connect, with no 2x2.
    connected(p, grid, used, root=min(clues.circles, default=None))
    no_2x2(p, grid, used)

    # A clue's group of unused cells has no other clue, and the size that it gives.
    unused = {cell: -lit for cell, lit in used.items()}
    groups = {
        clue: area_of_size(p, grid, unused, clue, None, room=paths.grid.cells)
        for clue, _ in p.each(clues.texts)
    }
    for clue, number in p.each(clues.numbers):
        p.count(groups[clue].values(), number)

    paths.show()
    return paths


GENRE = Genre(
    id="golem-grad",
    names=("Golem Grad",),
    summary="Pair up the circles by paths that share no cell and avoid the numbers. The used cells "
    "connect and fill no 2x2 block. A group of unused cells holds at most one number, its size.",
    statements=(
        "Draw paths that connect the circles in pairs.",
        "Paths may not cross themselves or each other, branch, or share a cell.",
        "Paths may not pass through numbers.",
        "All cells used by paths must be orthogonally connected.",
        "No 2x2 area may be entirely used by paths.",
        "An area of unused cells contains at most one number.",
        "A number gives the size of its area of unused cells.",
    ),
    form=Form(Symbols(("circle",)), Text()),
    link=pz.Layout("golemgrad", pz.Coded(pz.NUM, pz.table({0: "o"}, pz.number))),
    rules=rules,
    answer=("line",),
    example=lambda: sketch("""
        . o . .
        . ? . .
        . . . ?
        . . o .
    """),
)
