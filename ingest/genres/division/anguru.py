from ingest.genres._genre import Genre
from ingest.geometry.shapes import at_origin, placements
from ingest.notation.forms import Borders, Form
from ingest.notation.sketch import sketch
from ingest.rules.regions import given_borders
from ingest.rules.shapes import TETROMINOES
from ingest.rules.tiles import unlike_neighbours
from ingest.solver.clues import Clues
from ingest.solver.division import Division, ExactCover
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Division:
    cover = ExactCover(p, clues.squares, placements(TETROMINOES["L"], clues.squares.cells))
    given_borders(p, clues, cover)
    unlike_neighbours(p, cover, at_origin)

    cover.show(printed=clues.borders)
    return cover


GENRE = Genre(
    id="anguru",
    names=("Anguru",),
    summary="Divide the grid into L tetrominoes. A printed border parts two of them, and two that share "
    "an edge never lie the same way.",
    statements=(
        "Divide the grid into L-shaped regions of four connected cells.",
        "A given border must separate two different regions.",
        "Two regions that are in the same orientation may not share an edge.",
    ),
    form=Form(Borders(regions=False), black_holes=True),
    rules=rules,
    answer=("border",),
    example=lambda: sketch(
        """
            . . . .
            . . . .
            . . . .
            . . . .
        """,
        at={(1, 2.5): "|", (1.5, 3): "|"},
    ),
)
