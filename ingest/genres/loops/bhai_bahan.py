from ingest.genres._genre import Genre
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Decoration, Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.connectivity import within
from ingest.rules.stretches import stretch_of_size
from ingest.solver.clues import Clues
from ingest.solver.lines import Loop
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Loop:
    grid = clues.grid
    loop = Loop(p, grid, among=list(clues.texts)[:1])
    loop.visit(clues.texts)

    # Circles side by side are of different kinds.
    for a, b in grid.pairs:
        if a in clues.texts and b in clues.texts:
            p.same(loop.turns(a), -loop.turns(b))

    # A number counts the stretch of cells of its own kind.
    for circle, number in p.each(clues.numbers):
        own, near = loop.turns(circle), within(grid, circle, number, grid.cells)
        alike = {
            cell: p.any_of(p.all_of((sign * own, sign * loop.turns(cell))) for sign in (1, -1))
            for cell in near
        }
        stretch_of_size(p, loop, alike, circle, number)

    loop.show()
    return loop


GENRE = Genre(
    id="bhai-bahan",
    names=("Bhai Bahan",),
    summary="Draw one loop through every circle. Of two circles side by side, one is a turn and the other "
    "straight. A number counts the cells of the stretch of turns, or of straights, that it lies "
    "in.",
    statements=(
        "Draw a loop that passes through every circle.",
        "If two circles are orthogonally adjacent, the loop turns on one and goes straight through the "
        "other.",
        "A number gives how many consecutive cells the loop turns in, or goes straight in, including its "
        "own cell.",
    ),
    form=Form(Text(), decoration=Decoration.RINGED),
    link=pz.Layout("bhaibahan", pz.NUMBERS, flags={"f": "fill-grid"}),
    rules=rules,
    answer=("line",),
    example=lambda: sketch("""
        . . . .
        3 . . ?
        1 . 1 .
        . 1 . .
    """),
)
