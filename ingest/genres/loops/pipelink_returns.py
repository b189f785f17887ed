from ingest.genres._genre import Genre
from ingest.notation import puzzlink as pz
from ingest.notation.forms import PIPES, Form, Symbols
from ingest.notation.sketch import sketch
from ingest.rules.loops import straight_through
from ingest.rules.pipes import keep_pieces
from ingest.solver.clues import Clues
from ingest.solver.program import Program
from ingest.solver.strands import CrossingLoop


def rules(p: Program, clues: Clues) -> CrossingLoop:
    grid = clues.squares

    # The loop passes every cell. It is free to cross itself only in circles, and never turns there.
    loop = CrossingLoop(p, grid, [*clues.circles, *PIPES.by_cell(clues.board.marks)], among=grid.cells[:1])
    loop.visit(grid.cells)
    straight_through(p, loop, clues.circles)

    # A printed piece is all that its cell holds.
    keep_pieces(p, clues, loop)

    loop.show()
    return loop


GENRE = Genre(
    id="pipelink-returns",
    names=("Pipelink Returns", "帰ってきたパイプリンク"),
    summary="Draw one loop through every cell. It goes straight in circles, and crosses itself only there "
    "or where that is printed. A cell with a printed piece holds just that piece.",
    statements=(
        "Draw a loop that passes through every cell.",
        "The loop may cross itself only in circles.",
        "The loop may not turn in a circle.",
        "No lines may be added to a cell with given line segments.",
    ),
    form=Form(PIPES, Symbols(("circle",))),
    link=pz.Layout("pipelinkr", pz.PIPES),
    rules=rules,
    answer=("line",),
    example=lambda: sketch("""
        . o o .
        o . . o
        o . o .
        . . . .
    """),
)
