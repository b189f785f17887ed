from ingest.genres._genre import Genre
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Borders, Form
from ingest.notation.sketch import sketch
from ingest.params.stars import STARS
from ingest.rules.shading import apart
from ingest.rules.stars import stars_in_regions
from ingest.solver.cells import Pieces
from ingest.solver.clues import Clues
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Pieces:
    grid = clues.squares
    stars = clues.param(STARS)
    star = Pieces(p, grid)

    # Each region, row and column has its stars.
    stars_in_regions(p, clues, star, stars)
    for line in grid.lines():
        p.count((star[cell] for cell in line), stars)

    # Stars never touch.
    apart(p, grid, star, corners_too=True)

    star.show("star")
    return star


GENRE = Genre(
    id="star-battle",
    names=(
        "Star Battle",
        "Starbattle",
        "Two Not Touch",
        "スターバトル",
        "Doppelstern",
        "Sternenschlacht",
        "Sterrenslag",
        "星战",
    ),
    tags=("starbattle",),
    summary="Place the given number of stars in every row, column and region. Stars never touch, even at "
    "a corner.",
    statements=(
        "Place stars in some cells so that each row, column and region contains exactly N stars.",
        "Each row, column and region contains the given number of stars.",
        "N is given outside the grid.",
        "Stars may not touch each other, not even diagonally.",
        "Each star occupies one cell.",
        "A star has the size of one cell.",
    ),
    form=Form(Borders(), params=("stars",)),
    link=pz.Layout("starbattle", pz.Beside(STARS), pz.BORDERS),
    rules=rules,
    answer=("star",),
    example=lambda: sketch(
        regions="""
            a a a a a
            a b b a a
            c b b b b
            c d d d d
            e e d d d
        """,
        stars=1,
    ),
)
