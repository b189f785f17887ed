from ingest.genres._genre import Genre
from ingest.geometry import DIAGONAL, step
from ingest.notation.forms import Decoration, Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.connectivity import flood, within
from ingest.solver.clues import Clues
from ingest.solver.lines import Loop
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Loop:
    grid = clues.squares
    loop = Loop(p, grid.without(clues.texts))
    unvisited = {cell: -loop.visits.get(cell, p.false) for cell in grid.cells}

    for cell, number in p.each(clues.numbers):
        corners = [corner for way in DIAGONAL if (corner := step(cell, way)) in grid]
        # An area that is too large shows it within so many steps.
        near = {other: unvisited[other] for at in corners for other in within(grid, at, number, unvisited)}
        p.count(flood(p, grid.neighbours, near, corners).values(), number)

    loop.show()
    return loop


GENRE = Genre(
    id="fountain-walk",
    names=("Fountain Walk", "Hasu-no-Mura-Like Loop"),
    summary="Draw one loop that avoids the clues. A number totals the areas of unvisited cells that hold "
    "its diagonal neighbours, each area once.",
    statements=(
        "Draw a loop through some cells.",
        "Each orthogonally connected area of cells that the loop does not visit is an unvisited region.",
        "The loop may not pass through or cross clues.",
        "A number gives the sum of the areas of the unvisited regions that use the cells diagonally "
        "adjacent to it.",
        "A region that uses two or more of these cells is only counted once.",
        "A question mark is a clue that is replaced with an integer.",
        "A clue may be a question mark.",
    ),
    form=Form(Text(), decoration=Decoration.BLOCKS),
    rules=rules,
    answer=("line",),
    example=lambda: sketch("""
        . 3 . . .
        . . . . .
        . . . . .
        . 5 . . .
        . . . . 0
    """),
)
