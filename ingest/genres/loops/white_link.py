from ingest.genres._genre import Genre
from ingest.notation.forms import PIPES, Form
from ingest.notation.sketch import sketch
from ingest.rules.pipes import keep_pieces
from ingest.rules.shading import apart
from ingest.solver.clues import Clues
from ingest.solver.lines import Loop
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Loop:
    grid = clues.squares
    loop = Loop(p, grid, among=grid.pairs[0] if grid.pairs else ())

    # A printed piece is all that its cell holds.
    keep_pieces(p, clues, loop)

    # Unused cells share no side.
    apart(p, grid, {cell: -visited for cell, visited in loop.visits.items()})

    loop.show()
    return loop


GENRE = Genre(
    id="white-link",
    names=("White Link",),
    summary="Draw one loop. A cell with a printed piece holds just that piece, and unused cells never "
    "share a side.",
    statements=(
        "Draw a loop through some of the cells.",
        "No lines may be added to a cell with given line segments.",
        "Two unused cells may not share an edge.",
    ),
    form=Form(PIPES),
    rules=rules,
    answer=("line",),
    example=lambda: sketch("""
        . . . .
        . . ┐ .
        . . . .
        └ . └ .
    """),
)
