from ingest.genres._genre import Genre
from ingest.notation.forms import Borders, Form, Text
from ingest.notation.sketch import sketch
from ingest.solver.clues import Clues
from ingest.solver.connectivity import connected
from ingest.solver.program import Program
from ingest.solver.shading import count_in_regions, no_block, opposite, shading


def rules(p: Program, clues: Clues) -> None:
    grid = clues.grid
    shaded = shading(p, grid)

    # A number counts the shaded cells of its region.
    count_in_regions(p, clues, shaded)

    # No four in a line have one colour.
    for colour in (shaded, opposite(shaded)):
        no_block(p, grid, colour, 1, 4)
        no_block(p, grid, colour, 4, 1)

    # Shaded cells are connected. One of any four in a row is shaded.
    connected(p, grid, shaded, among=next(grid.blocks(1, 4), None))


GENRE = Genre(
    id="aqre",
    names=("Aqre",),
    tags=("aqre",),
    summary="Shade one connected area. A number counts the shaded cells of its region. No four "
    "consecutive cells of a row or column have the same colour.",
    form=Form(Borders(), Text(of_region=True)),
    rules=rules,
    answer=("shade",),
    example=lambda: sketch(
        """
            . . . . .
            . 5 . 2 .
            . . . . .
            3 . . . .
            . . 3 2 3
        """,
        regions="""
            a b b c c
            a b b c d
            a b b e d
            a b e e d
            f f f e d
        """,
    ),
)
