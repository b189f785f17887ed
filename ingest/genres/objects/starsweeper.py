from ingest.genres._genre import Genre
from ingest.notation.forms import Form, Text
from ingest.notation.sketch import sketch
from ingest.params.stars import STARS
from ingest.rules.shading import apart
from ingest.solver.cells import Pieces
from ingest.solver.clues import Clues
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Pieces:
    grid = clues.squares
    star = Pieces(p, grid)
    for line in grid.lines():
        p.count((star[cell] for cell in line), clues.param(STARS))
    apart(p, grid, star, corners_too=True)

    for cell, number in p.each(clues.numbers):
        p.count((star[other] for other in (cell, *grid.around(cell))), number)

    star.show("star")
    return star


GENRE = Genre(
    id="starsweeper",
    names=("Starsweeper",),
    summary="Place the given number of stars in every row and column. Stars never touch, even at a "
    "corner. A number counts the stars in its own cell and the eight round it.",
    statements=(
        "Place stars in some cells so that each row and column contains exactly N stars.",
        "N is given outside the grid.",
        "Stars may not touch each other, not even diagonally.",
        "A number gives the count of stars in the 3x3 area around it, including its own cell.",
    ),
    form=Form(Text(r"[0-4?]"), params=("stars",)),
    rules=rules,
    answer=("star",),
    example=lambda: sketch(
        """
            . . . . .
            2 . . . .
            . . . . .
            . . 2 . .
            . . . . .
        """,
        stars=1,
    ),
)
