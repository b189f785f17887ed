from ingest.genres._genre import Genre
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Decoration, Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.connectivity import connected
from ingest.rules.shading import no_checkerboard, reach_the_outline
from ingest.rules.sightlines import numbers_see
from ingest.solver.cells import Shading
from ingest.solver.clues import Clues
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Shading:
    grid = clues.grid
    shaded = Shading(p, grid, never=clues.texts)
    cave = shaded.opposite

    # The cave is connected, and encloses no shaded cell.
    connected(p, grid, cave, root=next(iter(clues.texts), None))
    reach_the_outline(p, grid, shaded)
    no_checkerboard(p, grid, shaded)

    # A number counts the cells in sight.
    numbers_see(p, clues, cave)

    shaded.show()
    return shaded


GENRE = Genre(
    id="cave",
    names=("Cave", "Corral", "Bag", "Baggu", "バッグ", "Höhle", "Grotte", "Jeskyně"),
    tags=("cave",),
    summary="Shade cells to leave one connected cave that holds every number; all shaded cells connect to "
    "the edge of the grid. A number counts the cave cells in sight in its row and column, its own "
    "included.",
    statements=(
        "The unshaded cells form one connected area, the cave.",
        "All shaded cells are connected by other shaded cells to the edge of the grid.",
        "Clues cannot be shaded.",
        "All numbers are inside the cave.",
        "A number gives the total of unshaded cells that can be seen from it in its row and column, its own"
        " cell included.",
        "A number tells how many cells of the cave it sees, including itself.",
        "Draw a loop along the edges of the cells.",
        "The loop encloses every number.",
        "With the loop treated as a wall, a number tells how many cells inside the loop can be seen from it.",
        "No shaded cells are enclosed.",
        "Every shaded group touches the edge of the grid.",
        "Shade the walls of a cave.",
        "A number counts the cells inside the loop that it sees in each direction.",
        "All shaded cells are connected, through shaded cells, to the outside.",
    ),
    form=Form(Text(), decoration=Decoration.RINGS | Decoration.TINT),
    link=pz.Layout("cave bag corral correl", pz.NUMBERS),
    rules=rules,
    answer=("shade",),
    holes=False,
    example=lambda: sketch("""
        . . . 6 5
        2 . . . .
        . . . . .
        . . . . 2
        6 6 . . .
    """),
)
