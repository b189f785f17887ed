from itertools import product

from ingest.solver.clues import Clues
from ingest.solver.digits import one_to
from ingest.solver.division import Division
from ingest.solver.program import Program
from ingest.variants._variant import Variant, on


def none_rectangular(p: Program, clues: Clues, division: Division) -> None:
    grid = clues.squares.without(division.grid.holes)
    for height, width in product(one_to(grid.rows), one_to(grid.cols)):
        for block in grid.blocks(height, width):
            p.forbid(*division.exactly(set(block)))


VARIANT = Variant(
    id="no-rectangles",
    names=("No Rectangles",),
    summary="No region is a rectangle.",
    statements=("No region may be a rectangle.",),
    changes=(on(Division, none_rectangular),),
)
