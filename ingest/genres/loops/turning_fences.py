from ingest.genres._genre import Genre
from ingest.notation.forms import Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.fences import fence_by_numbers
from ingest.solver.clues import Clues
from ingest.solver.lines import Fence
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Fence:
    fence = fence_by_numbers(p, clues)

    # A number counts the turns at its corners.
    for cell, number in p.each(clues.numbers):
        p.count((fence.turns(corner) for corner in fence.corners(cell)), number)

    fence.show()
    return fence


GENRE = Genre(
    id="turning-fences",
    names=("Turning Fences", "Konarupu"),
    summary="Draw one loop along the edges. A number counts the corners of its cell at which the loop turns.",
    statements=(
        "Draw a loop along the edges of the cells.",
        "Connect adjacent dots to form a loop.",
        "A number gives how many corners of its cell the loop turns at.",
        "A clue gives the number of turns that the loop makes on the dots around it.",
    ),
    form=Form(Text(r"[0-4?]")),
    rules=rules,
    answer=("border",),
    example=lambda: sketch("""
        2 1 . ?
        . 1 1 .
        0 . ? 2
        . . . 2
    """),
)
