from ingest.genres._genre import Genre
from ingest.geometry import Place
from ingest.notation.forms import Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.blocks import all_rectangles, turns
from ingest.rules.corners import no_contacts
from ingest.rules.shading import count_in_lines
from ingest.solver.cells import Shading
from ingest.solver.clues import Clues
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Shading:
    grid = clues.squares
    shaded = Shading(p, grid)

    # Clouds are rectangles at least two cells each way, and do not meet.
    all_rectangles(p, grid, shaded)
    for cell, turn in turns(p, grid, shaded).items():
        p.forbid(shaded[cell], -turn)
    no_contacts(p, grid, shaded)

    count_in_lines(p, clues, shaded)

    shaded.show()
    return shaded


GENRE = Genre(
    id="clouds",
    names=("Clouds", "Radar", "Rain Clouds"),
    tags=("clouds",),
    summary="Shade rectangles of at least 2x2 that do not touch, even at a corner. A number counts the "
    "shaded cells of its row or column.",
    statements=(
        "Shade some clouds, each a rectangle with a width and a height of at least two cells.",
        "Clouds may not touch each other, not even diagonally.",
        "A number outside the grid gives the count of shaded cells in its row or column.",
        "Each rectangle is at least two cells wide and two cells tall.",
        "No two rectangles touch, not even diagonally.",
    ),
    form=Form(Text(on=Place.OUTSIDE, of_line=True)),
    rules=rules,
    answer=("shade",),
    example=lambda: sketch(
        """
            . . . . . .
            . . . . . .
            . . . . . .
            . . . . . .
            . . . . . .
            . . . . . .
        """,
        top="0 . . 5 . .",
        left=". . . . 5 0",
    ),
)
