from ingest.solver.clues import Clues
from ingest.solver.digits import one_to
from ingest.solver.division import Division
from ingest.solver.program import Program
from ingest.variants._variant import Variant, on


def none_square(p: Program, clues: Clues, division: Division) -> None:
    largest = min(clues.squares.rows, clues.squares.cols)
    for side in one_to(largest):
        for square in clues.squares.without(division.grid.holes).blocks(side, side):
            p.forbid(*division.exactly(set(square)))


VARIANT = Variant(
    id="no-squares",
    names=("No Squares",),
    summary="No region is a square.",
    statements=("No region may be a square.",),
    changes=(on(Division, none_square),),
)
