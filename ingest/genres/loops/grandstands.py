from ingest.genres._genre import Genre
from ingest.notation.forms import Decoration, Form, Text
from ingest.notation.sketch import sketch
from ingest.solver.clues import Clues
from ingest.solver.lines import Loop
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Loop:
    grid = clues.grid
    loop = Loop(p, grid.without(clues.texts))

    # A number totals the arms that lead away from its neighbours.
    for cell, number in p.each(clues.numbers):
        beside = ((to, way) for way in grid.directions if (to := grid.step(cell, way)) in loop.grid)
        p.count((lit for to, way in beside for lit in loop.arm(to, way)), number)

    loop.show()
    return loop


GENRE = Genre(
    id="grandstands",
    names=("Grandstands",),
    summary="Draw one loop that avoids the clues. A number totals the segments that begin beside it and "
    "lead straight away from it.",
    statements=(
        "Draw a loop through some of the empty cells.",
        "The loop may not pass through clues.",
        "A number gives the total length of the straight line segments which start in a cell orthogonally "
        "adjacent to the clue and extend away from the clue.",
    ),
    form=Form(Text(), decoration=Decoration.BLOCKS),
    rules=rules,
    answer=("line",),
    example=lambda: sketch("""
        . . . 2
        . . . .
        2 . . .
        . ? 2 ?
    """),
)
