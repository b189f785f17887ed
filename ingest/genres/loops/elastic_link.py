from ingest.genres._genre import Genre
from ingest.geometry import STRAIGHT
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Form, Symbols, Text
from ingest.notation.sketch import sketch
from ingest.rules.loops import one_step_longer
from ingest.solver.clues import Clues
from ingest.solver.program import Program
from ingest.solver.strands import Strands


def rules(p: Program, clues: Clues) -> Strands:
    grid = clues.squares
    paths = Strands(p, grid, ends=clues.circles)
    paths.no_loops()
    paths.visit(clues.texts)

    # No path is straight, and at a turn one arm is a step longer.
    for cells, lit in paths.straight_runs.items():
        if cells[0] in paths.ends and cells[-1] in paths.ends:
            p.forbid(lit)
    for cell in grid.cells:
        p.require(-paths.turns(cell), *(one_step_longer(p, paths, cell, way) for way in STRAIGHT))

    # A number is the length of a segment that uses its cell.
    for cell, number in p.each(clues.numbers):
        p.require(
            *(lit for cells, lit in paths.straight_runs.items() if len(cells) == number + 1 and cell in cells)
        )

    paths.show()
    return paths


GENRE = Genre(
    id="elastic-link",
    names=("Elastic Link",),
    summary="Pair up the circles by paths that share no cell and turn at least once. At each turn the two "
    "segments differ in length by 1. A number is on a path, and gives the length of a segment "
    "there.",
    statements=(
        "Draw paths that connect the circles in pairs.",
        "Paths may not cross themselves or each other, branch, or share a cell.",
        "Each path must turn at least once.",
        "Two consecutive straight segments of a path differ in length by exactly one.",
        "Every number is on a path, and gives the length of a straight segment that passes through it.",
    ),
    form=Form(Symbols(("circle",)), Text(), black_holes=True),
    link=pz.Layout("elasticlink", pz.Coded(pz.BITS, "o"), pz.NUMBERS, pz.IfAny(pz.HOLES)),
    rules=rules,
    answer=("line",),
    example=lambda: sketch("""
        . o . ?
        . . . .
        . . . 1
        . o . .
    """),
)
