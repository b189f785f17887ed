from ingest.genres._genre import Genre
from ingest.notation import puzzlink as pz
from ingest.notation.forms import PIPES, Form
from ingest.notation.sketch import sketch
from ingest.rules.pipes import keep_pieces
from ingest.solver.clues import Clues
from ingest.solver.program import Program
from ingest.solver.strands import CrossingLoop


def rules(p: Program, clues: Clues) -> CrossingLoop:
    grid = clues.squares

    # The loop passes every cell, and may cross itself anywhere.
    loop = CrossingLoop(p, grid, grid.cells, among=grid.cells[:1])
    loop.visit(grid.cells)

    # A printed piece is all that its cell holds.
    keep_pieces(p, clues, loop)

    loop.show()
    return loop


GENRE = Genre(
    id="pipelink",
    names=("Pipelink", "パイプリンク"),
    tags=("pipelink",),
    summary="Draw one loop through every cell, which may cross itself. A cell with a printed piece holds "
    "just that piece.",
    statements=(
        "Draw a loop that passes through every cell.",
        "The loop may cross itself.",
        "Two perpendicular segments may intersect, but may not turn at their intersection or overlap.",
        "Some parts of the loop are given.",
        "No lines may be added to a cell with given line segments.",
        "A clue shows how the loop crosses through its cell.",
    ),
    form=Form(PIPES),
    link=pz.Layout("pipelink", pz.PIPES),
    rules=rules,
    answer=("line",),
    example=lambda: sketch("""
        . ┐ . .
        └ . . ┘
        . ┼ . .
        . . . .
    """),
)
