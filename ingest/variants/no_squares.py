from itertools import product

from ingest.geometry import Grid
from ingest.rules.pipes import rectangular_loops
from ingest.solver.clues import Clues
from ingest.solver.digits import one_to
from ingest.solver.division import Division
from ingest.solver.program import Program
from ingest.solver.strands import Strands
from ingest.variants._variant import Variant, instead_of, on


def none_square(p: Program, clues: Clues, division: Division) -> None:
    largest = min(clues.squares.rows, clues.squares.cols)
    for side in one_to(largest):
        for square in clues.squares.without(division.grid.holes).blocks(side, side):
            p.forbid(*division.exactly(set(square)))


def oblong_loops(p: Program, grid: Grid) -> Strands:
    loops = rectangular_loops.usual(p, grid)
    for cell, steps in product(grid.cells, range(1, min(grid.rows, grid.cols))):
        p.forbid(loops.turns(cell), loops.runs(cell, "right", steps), loops.runs(cell, "down", steps))
    return loops


VARIANT = Variant(
    id="no-squares",
    names=("No Squares",),
    summary="No region, or rectangular loop, is a square.",
    statements=(
        "No region may be a square.",
        "No loop or ring may be a square.",
        "No ring, loop or rectangle may be square.",
        "No ring is a square.",
    ),
    changes=(on(Division, none_square), instead_of(rectangular_loops, oblong_loops)),
)
