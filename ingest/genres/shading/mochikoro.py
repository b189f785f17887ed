from ingest.genres._genre import Genre
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Decoration, Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.blocks import numbered_blocks
from ingest.rules.corners import connected_at_corners
from ingest.rules.shading import no_2x2
from ingest.solver.cells import Shading
from ingest.solver.clues import Clues
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Shading:
    grid = clues.squares
    shaded = Shading(p, grid, never=clues.texts)

    # Unshaded rectangles connect at corners. Each holds at most one clue, its area.
    numbered_blocks(p, clues, shaded.opposite)
    connected_at_corners(p, grid, shaded.opposite)

    # No 2x2 is shaded.
    no_2x2(p, grid, shaded)

    shaded.show()
    return shaded


GENRE = Genre(
    id="mochikoro",
    names=("Mochikoro", "モチコロ"),
    tags=("mochikoro",),
    summary="Shade cells, filling no 2x2 block, to leave rectangles that all connect at corners. A "
    "rectangle holds at most one number, its area.",
    statements=(
        "Every area of unshaded cells is a rectangle.",
        "The unshaded rectangles are all connected diagonally.",
        "Clues cannot be shaded.",
        "A number gives the size of the unshaded area that it belongs to.",
        "An unshaded area cannot contain more than one clue.",
        "No 2x2 area is entirely shaded.",
        "All unshaded areas are connected diagonally.",
    ),
    form=Form(Text(), decoration=Decoration.RINGS | Decoration.TINT),
    link=pz.Layout("mochikoro", pz.NUMBERS),
    rules=rules,
    answer=("shade",),
    example=lambda: sketch("""
        . . 2 . .
        4 . . . .
        . . 1 . 2
        . . . 1 .
        . . . . 1
    """),
)
