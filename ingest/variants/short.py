from itertools import product

from ingest.solver.clues import Clues
from ingest.solver.lines import Lines
from ingest.solver.program import Program
from ingest.variants._variant import Variant, on


def short_segments(p: Program, clues: Clues, lines: Lines) -> None:
    for cell, (_, forward) in product(lines.grid.cells, lines.grid.axes):
        p.forbid(*(lines.leaves(lines.grid.step(cell, forward, count), forward) for count in range(3)))


VARIANT = Variant(
    id="short",
    names=("Short",),
    summary="No line runs straight for more than two steps.",
    statements=(
        "No straight segment of the loop may be longer than two cells.",
        "The loop may not go straight through two cells in a row.",
        "No straight line segment may cross more than two cell borders.",
        "The loop may not cross more than 2 borders without turning.",
    ),
    changes=(on(Lines, short_segments),),
)
