from ingest.genres._genre import Genre
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Decoration, Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.blocks import turns
from ingest.rules.corners import unlike_at_corners
from ingest.rules.islands import white_islands
from ingest.rules.rectangles import bars
from ingest.rules.shapes import listed_areas
from ingest.solver.cells import Shading
from ingest.solver.clues import Clues
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Shading:
    grid = clues.squares
    shaded = Shading(p, grid, never=clues.texts)
    white_islands(p, clues, shaded)

    # Shaded groups are bars, unlike those that they meet.
    p.count(turns(p, grid, shaded).values(), 0)
    pieces = bars(grid.without(clues.texts), range(1, max(grid.rows, grid.cols) + 1))
    unlike_at_corners(p, grid, shaded, listed_areas(p, grid, shaded, pieces), len)

    shaded.show()
    return shaded


GENRE = Genre(
    id="nuribou",
    names=("Nuribou", "ぬりぼう"),
    tags=("nuribou",),
    summary="Shade straight bars that share no side; bars that meet at a corner differ in length. Each "
    "unshaded area holds exactly one number, its size.",
    statements=(
        "Clues cannot be shaded.",
        "Each unshaded area contains exactly one clue.",
        "A number gives the size of its unshaded area.",
        "Each group of shaded cells is a straight line with a width of one cell.",
        "Two shaded groups of the same length may not touch diagonally.",
        "Each shaded area is a rectangle with a width of one cell.",
        "Shaded rectangles of the same size may not touch diagonally.",
    ),
    form=Form(Text(), decoration=Decoration.RINGS | Decoration.TINT),
    link=pz.Layout("nuribou", pz.NUMBERS),
    rules=rules,
    answer=("shade",),
    example=lambda: sketch("""
        . . 1 . .
        . . . 2 .
        . . . . .
        7 . . 5 .
        . . . . .
    """),
)
