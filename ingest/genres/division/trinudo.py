from ingest.genres._genre import Genre
from ingest.notation.forms import Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.tiles import connected_sets, unlike_neighbours
from ingest.solver.clues import Clues
from ingest.solver.division import Division, ExactCover
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Division:
    grid = clues.grid
    cover = ExactCover(p, grid, connected_sets(p, grid, grid.cells, lambda piece: len(piece) <= 3))
    for cell, number in p.each(clues.numbers):
        cover.has_area(cell, number)
    unlike_neighbours(p, cover, len)

    cover.show_areas(printed=clues.numbers)
    return cover


GENRE = Genre(
    id="trinudo",
    names=("Trinudo",),
    summary="Divide the grid into regions of one, two or three cells, and fill each cell with its "
    "region's area. Regions of equal area share no edge.",
    statements=(
        "Divide the grid into regions of one, two or three orthogonally connected cells.",
        "A number gives the size of its region.",
        "Two regions of the same size may not share an edge.",
        "A region may contain any number of clues, or none.",
    ),
    form=Form(Text(r"[1-3?]"), black_holes=True),
    rules=rules,
    answer=("text",),
    example=lambda: sketch("""
        . . . .
        . 1 . 3
        . . 1 .
        . 2 . .
    """),
)
