from ingest.genres._genre import Genre
from ingest.geometry import DIAGONAL, STRAIGHT, step
from ingest.geometry.graphs import Chords
from ingest.notation.forms import Form, Symbols
from ingest.notation.sketch import sketch
from ingest.rules.chords import show_strokes
from ingest.rules.landmarks import shapes_in_cells
from ingest.solver.clues import Clues
from ingest.solver.lines import Loop
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> tuple[()]:
    floor = clues.squares.without(shapes_in_cells(clues, "cross"))
    marked = [cell for cell in clues.cell_symbols if cell in floor]
    steps = [(cell, other) for cell in floor.cells for other in floor.around(cell) if cell < other]

    # The loop passes every circle and triangle, and does not cross itself.
    loop = Loop(p, Chords(floor.cells, steps), among=marked[:1])
    loop.visit(marked)
    for a, b, c, d in floor.blocks():
        p.forbid(loop.joins(a, d), loop.joins(b, c))

    # It changes between straight and diagonal steps on the circles, and only there.
    for cell in floor.cells:
        straight, slanted = (
            p.any_of(loop.joins(cell, step(cell, way)) for way in ways) for ways in (STRAIGHT, DIAGONAL)
        )
        both = p.all_of((straight, slanted))
        p.require(both if cell in clues.circles else -both)

    show_strokes(p, loop)
    return ()


GENRE = Genre(
    id="dance-and-dance",
    names=("Dance and Dance",),
    summary="Draw one loop, which may step diagonally but never crosses itself, through all circles and "
    "triangles and no cross. It turns by 45 or 135 degrees on circles, and by 0 or 90 elsewhere.",
    statements=(
        "Draw a loop that goes through all circles and triangles, and none of the crosses.",
        "The loop may move diagonally.",
        "On circles, the loop must turn 45° or 135°.",
        "Outside of circles, the loop must go straight or turn 90°.",
    ),
    form=Form(Symbols(("circle", "triangle", "cross"))),
    rules=rules,
    answer=("path",),
    example=lambda: sketch("""
        .         :triangle .         o
        .         :cross    .         .
        .         .         :triangle .
        .         :triangle o         .
    """),
)
