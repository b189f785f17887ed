from ingest.genres._genre import Genre
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Decoration, Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.blocks import turns
from ingest.rules.connectivity import connected
from ingest.rules.sightlines import numbers_see
from ingest.rules.snakes import no_cycle
from ingest.solver.cells import Shading
from ingest.solver.clues import Clues
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Shading:
    grid = clues.squares
    shaded = Shading(p, grid, never=clues.texts)
    white = shaded.opposite

    # Shaded groups are bars of two cells or more.
    for cell, turn in turns(p, grid, shaded).items():
        p.forbid(turn)
        p.require(white[cell], *(shaded[other] for other in grid.neighbours(cell)))

    # The rest form a tree, in which a number counts the cells in sight.
    connected(p, grid, white, root=next(iter(clues.texts), None))
    no_cycle(p, grid, white)
    numbers_see(p, clues, white)

    shaded.show()
    return shaded


GENRE = Genre(
    id="city-space",
    names=("City Space",),
    summary="Shade straight bars of at least two cells, and leave the rest connected and without a loop. "
    "A number counts the unshaded cells in sight in its row and column, its own included.",
    statements=(
        "Each group of shaded cells is a straight line with a width of one cell and a length of at least "
        "two.",
        "All unshaded cells form one connected area with no loops.",
        "No 2x2 area is entirely unshaded.",
        "Clues cannot be shaded.",
        "A number gives the total of unshaded cells that can be seen from it in its row and column, its "
        "own cell included.",
    ),
    form=Form(Text(), decoration=Decoration.RINGS | Decoration.TINT),
    link=pz.Layout("cityspace", pz.NUMBERS),
    rules=rules,
    answer=("shade",),
    example=lambda: sketch("""
        . . . . 6
        . . . . .
        . . 5 . 4
        . . . 2 .
        . 3 . . .
    """),
)
