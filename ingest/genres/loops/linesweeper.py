from ingest.genres._genre import Genre
from ingest.notation.forms import Decoration, Form, Text
from ingest.notation.sketch import sketch
from ingest.solver.clues import Clues
from ingest.solver.lines import Loop
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Loop:
    loop = Loop(p, clues.grid.without(clues.texts))

    # A number counts the used cells round it.
    for cell, number in p.each(clues.numbers):
        p.count((loop.visits.get(other, p.false) for other in clues.grid.around(cell)), number)

    loop.show()
    return loop


GENRE = Genre(
    id="linesweeper",
    names=("Linesweeper", "Loop Minesweeper"),
    summary="Draw one loop that avoids the numbers. A number counts the loop's cells among the eight "
    "round it.",
    statements=(
        "Draw a loop that does not pass through the numbers.",
        "A number gives how many of the eight surrounding cells, including diagonally, the loop visits.",
        "A number gives the count of cells that the loop uses in the eight cells surrounding the clue.",
        "A clue gives how many of the eight cells around it the loop uses.",
    ),
    form=Form(Text(r"[0-8?]"), decoration=Decoration.BLOCKS),
    rules=rules,
    answer=("line",),
    example=lambda: sketch("""
        . . 3 .
        . . . .
        . . . .
        2 3 2 .
    """),
)
