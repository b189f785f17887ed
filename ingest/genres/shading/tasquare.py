from ingest.genres._genre import Genre
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Decoration, Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.blocks import shaded_squares
from ingest.rules.connectivity import connected
from ingest.solver.cells import Shading
from ingest.solver.clues import Clues
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Shading:
    grid = clues.squares
    shaded = Shading(p, grid, never=clues.texts)

    # Shaded groups are squares, and leave the rest connected.
    squares = shaded_squares(p, grid, shaded)
    connected(p, grid, shaded.opposite, root=next(iter(clues.texts), None))

    # A number totals the squares beside it.
    for cell, number in p.each(clues.numbers):
        beside = set(grid.neighbours(cell))
        p.total(
            ((used, len(square)) for square, used in squares.items() if not beside.isdisjoint(square)), number
        )

    # A blank clue has one at least.
    for cell, text in p.each(clues.texts):
        if text == "?" and cell not in clues.numerals:
            p.require(*(shaded[other] for other in grid.neighbours(cell)))

    shaded.show()
    return shaded


GENRE = Genre(
    id="tasquare",
    names=("Tasquare", "Tasukuea", "たすくえあ"),
    tags=("tasquare",),
    summary="Shade squares that leave the rest connected. A number is the total area of the squares that "
    "share a side with its cell, and a clue without a number has at least one.",
    statements=(
        "Each area of shaded cells is in the shape of a square.",
        "All unshaded cells are connected.",
        "Clues cannot be shaded.",
        "A number gives the total size of the shaded squares that share an edge with the clue.",
        "A clue with no number must share an edge with at least one shaded square.",
        "If a clue has no number, at least one shaded square touches it.",
    ),
    form=Form(Text(), decoration=Decoration.SQUARES | Decoration.RINGS | Decoration.TINT),
    link=pz.Layout("tasquare", pz.NUMBERS),
    rules=rules,
    answer=("shade",),
    example=lambda: sketch("""
        . . . . .
        . 1 2 . .
        . 4 4 . .
        . . . . 1
        . . . . .
    """),
)
