from ingest.genres._genre import Genre
from ingest.notation.forms import Decoration, Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.distance import knights_moves
from ingest.rules.shading import count_shaded, wall
from ingest.solver.cells import Shading
from ingest.solver.clues import Clues
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Shading:
    grid = clues.squares
    shaded = Shading(p, grid, never=clues.texts)
    wall(p, shaded)

    for cell, number in p.each(clues.numbers):
        count_shaded(p, shaded, knights_moves(grid, cell), number)

    shaded.show()
    return shaded


GENRE = Genre(
    id="nura-knight",
    names=("Nura-Knight",),
    summary="Shade a connected wall with no 2x2 block. Clues stay unshaded, and count the shaded cells a "
    "knight's move away.",
    statements=(
        "All shaded cells form one connected area.",
        "No 2x2 area is entirely shaded.",
        "Clues cannot be shaded.",
        "A number gives the count of shaded cells that are a chess knight's move away from it.",
        "Clues cannot be shaded, and give the count of shaded cells a chess knight's move away.",
    ),
    form=Form(Text(r"[0-8?]"), decoration=Decoration.BLOCKS),
    rules=rules,
    answer=("shade",),
    example=lambda: sketch("""
        . 2 . . .
        . . 3 . .
        . . . . .
        1 2 1 . 1
    """),
)
