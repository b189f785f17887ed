from ingest.genres._genre import Genre
from ingest.model.board import shared_mark
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Form, Shades
from ingest.notation.sketch import sketch
from ingest.solver.clues import Clues
from ingest.solver.lines import Fence
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> tuple[()]:
    white = clues.squares.without(clues.shades)
    fence = Fence(p, white, among=white.corners(white.cells[0]) if white.cells else ())
    hops = p.choices((cell, side) for cell in white.cells for side in white.sides(cell))

    # Every white cell has one hop, and so has every edge of the loop.
    for cell in white.cells:
        p.count((hops[cell, side] for side in white.sides(cell)), 1)
    for edge, segment in fence.segments.items():
        p.count((-segment, *(hops[cell, edge] for cell in white.cells_at(edge))), 1)

    for (cell, side), lit in hops.items():
        for corner in white.ends(side):
            p.show(lit, shared_mark(kind="path", points=(min(corner, cell), max(corner, cell))))
    return ()


GENRE = Genre(
    id="bunnyhop",
    names=("Bunnyhop",),
    summary="Draw one loop that hops from corner to corner along the edges. Each hop passes through one "
    "of the two cells beside its edge, and every white cell has exactly one.",
    statements=(
        "Draw a loop that hops between adjacent corners of cells, passing through every white cell exactly "
        "once.",
        "The loop may not pass through black cells.",
    ),
    form=Form(Shades()),
    link=pz.Layout("bunnyhop bnuuyhop", pz.IfAny(pz.BLACK_CELLS)),
    rules=rules,
    answer=("path",),
    example=lambda: sketch("""
        . . .
        . . #
        . . #
        . . .
    """),
)
