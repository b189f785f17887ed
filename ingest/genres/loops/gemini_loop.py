from itertools import combinations

from ingest.genres._genre import Genre
from ingest.geometry import STRAIGHT
from ingest.notation.forms import LETTER, Decoration, Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.loops import full_loop
from ingest.solver.clues import Clues
from ingest.solver.lines import Loop
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Loop:
    grid = clues.squares
    loop = full_loop(p, grid)

    # Equal letters have equal pieces, and different ones have different pieces.
    for ways in combinations(STRAIGHT, 2):
        pieces = {cell: loop.holds_piece(cell, ways) for cell in clues.texts}
        for a, b in combinations(pieces, 2):
            if clues.texts[a] == clues.texts[b]:
                p.same(pieces[a], pieces[b])
            else:
                p.forbid(pieces[a], pieces[b])

    loop.show()
    return loop


GENRE = Genre(
    id="gemini-loop",
    names=("Gemini Loop",),
    summary="Draw one loop through every cell. Two lettered cells hold the same piece of it just if their "
    "letters match.",
    statements=(
        "Draw a loop that visits every cell exactly once.",
        "Cells with the same letter must be passed by the loop in the same way, with the same orientation.",
        "Cells with different letters must be passed by the loop in different ways.",
        "The loop enters cells that contain the same letter from the same directions.",
        "The loop enters cells that contain different letters from different directions.",
    ),
    form=Form(Text(LETTER), decoration=Decoration.TINT),
    rules=rules,
    answer=("line",),
    example=lambda: sketch("""
        C . . A
        . . . .
        C . . A
        . . B .
    """),
)
