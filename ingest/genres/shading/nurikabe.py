from ingest.genres._genre import Genre
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Decoration, Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.connectivity import connected
from ingest.rules.islands import white_islands
from ingest.rules.shading import no_2x2
from ingest.solver.cells import Shading
from ingest.solver.clues import Clues
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Shading:
    grid = clues.grid
    shaded = Shading(p, grid, never=clues.texts)

    # Each island holds one number, its size.
    white_islands(p, clues, shaded)

    # The wall is connected and fills no 2x2. A cell beside two clues is sure to be in it.
    between_clues = (cell for cell in grid.cells if sum(n in clues.texts for n in grid.neighbours(cell)) > 1)
    connected(p, grid, shaded, root=next(between_clues, None) if white_islands.holds_in(p) else None)
    no_2x2(p, grid, shaded)

    shaded.show()
    return shaded


GENRE = Genre(
    id="nurikabe",
    names=("Nurikabe", "Islands in the Stream", "Cell Structure", "ぬりかべ", "数墙"),
    tags=("nurikabe",),
    summary="Shade one connected wall that fills no 2x2 block. Each unshaded island holds exactly one "
    "number, its size.",
    statements=(
        "All shaded cells are connected.",
        "No 2x2 area is entirely shaded.",
        "Clues cannot be shaded.",
        "Cells with numbers are not filled in.",
        "Decide whether each cell is filled in or not.",
        "The filled cells form one connected area, not counting cells that touch at a corner.",
        "Each unshaded area contains exactly one number.",
        "A number gives the size of its unshaded area.",
        "Each island holds one number, which is its area.",
        "Divide the grid into unshaded areas.",
        "Unshaded areas may touch only diagonally.",
        "Unshaded areas may not share an edge.",
        "Each unshaded area has the same size as its number.",
        "Cells of the same colour that touch along an edge are in the same region.",
        "Shade cells to make one connected sea with no 2x2 pools.",
        "Each number belongs to an island of that many white cells.",
        "Different islands may not touch.",
        "The white cells form islands.",
        "Islands of white cells are surrounded by the black river.",
        "Islands are not connected to each other.",
        "Shade some cells to form regions of unshaded cells.",
        "White areas are separated by black cells.",
    ),
    form=Form(Text(), decoration=Decoration.RINGS | Decoration.TINT),
    link=pz.Layout("nurikabe", pz.NUMBERS),
    rules=rules,
    answer=("shade",),
    example=lambda: sketch("""
        2 . . . 4 .
        . . 2 . . .
        . . . . . .
        . . 3 . . .
        . . . . . .
        2 . . 2 . .
    """),
)
