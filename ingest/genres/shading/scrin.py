from ingest.genres._genre import Genre
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Decoration, Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.blocks import elbows, numbered_blocks
from ingest.rules.connectivity import all_reached
from ingest.rules.corners import ring_of_blocks
from ingest.solver.cells import Cells, Shading
from ingest.solver.clues import Clues
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Shading:
    grid = clues.squares
    shaded = Shading(p, grid, where=Cells(p, grid, always=clues.texts))

    # Rectangles with at most one clue, their area, make a ring.
    numbered_blocks(p, clues, shaded)
    ring_of_blocks(p, grid, shaded)

    # The one unshaded area that does not reach the outline is no rectangle.
    white = shaded.opposite
    all_reached(p, grid.neighbours, white, elbows(p, grid, white) | dict.fromkeys(grid.rim, p.true))

    shaded.show()
    return shaded


GENRE = Genre(
    id="scrin",
    names=("Scrin", "スクリン"),
    tags=("scrin",),
    summary="Shade rectangles that join at corners in one ring, whose inside is no rectangle. Every "
    "circle lies in a rectangle of its own, whose area is its number.",
    statements=(
        "Each area of shaded cells is in the shape of a rectangle.",
        "The shaded rectangles all form a single loop through diagonal connections, with no branches.",
        "All cells with circles must be shaded.",
        "Circles belong to different shaded rectangles.",
        "If a circle contains a number, its shaded rectangle contains the indicated number of cells.",
        "The area inside the loop may not be a rectangle.",
        "Draw rectangles along the grid lines, which do not overlap and may touch only at their corners.",
        "All the rectangles form a single loop that does not branch.",
        "Each circle is inside a rectangle, and a rectangle contains at most one circle.",
        "A number gives the count of cells in its rectangle.",
    ),
    form=Form(Text(), decoration=Decoration.RINGED),
    link=pz.Layout("scrin", pz.NUMBERS),
    rules=rules,
    answer=("shade",),
    holes=False,
    example=lambda: sketch("""
        . . 1 . . .
        . . . . . .
        . . . 2 . .
        . 6 . . . 2
        . . . 2 . .
        . . . . . .
    """),
)
