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
    names=("Cave", "Corral", "Bag", "Baggu", "バッグ"),
    tags=("cave",),
    summary="Shade cells to leave one connected cave that holds every number; all shaded cells connect to "
    "the edge of the grid. A number counts the cave cells in sight in its row and column, its own "
    "included.",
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
