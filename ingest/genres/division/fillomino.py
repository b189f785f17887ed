from ingest.genres._genre import Genre
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Borders, Decoration, Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.polyominous import unequal_areas
from ingest.solver.clues import Clues
from ingest.solver.division import Division
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Division:
    # A number is its region's area, a given border parts two regions, and equal areas never share an edge.
    division = unequal_areas(p, clues)

    division.show_areas(printed=clues.numbers)
    return division


GENRE = Genre(
    id="fillomino",
    names=("Fillomino", "Polyominous", "Allied Occupation", "Filling", "フィルオミノ"),
    tags=("fillomino",),
    summary="Divide the grid into regions and fill each cell with its region's area. Regions of equal area "
    "never share an edge. A region may hold any number of givens, or none.",
    statements=(
        "Divide the grid into regions.",
        "Two regions of the same size may not share an edge.",
        "A number gives the size of its region.",
        "A clued cell belongs to a region with that many cells.",
        "Write the size of its region in each cell.",
        "A region may contain any amount of numbers, or none.",
        "A region may contain zero, one or more of the given numbers.",
        "A region may contain any number of clues, including zero.",
        "Each group of connected equal numbers has that many cells.",
        "Each number is equal to the area of its polyomino.",
        "There may be hidden regions without a number.",
        "Some regions are hidden, and have no number.",
        "There may be regions without a number.",
        "A polyomino may contain no given numbers.",
        "Cells with the same number that touch form a block.",
        "A region need not contain a number.",
    ),
    form=Form(Text(), Borders(regions=False), decoration=Decoration.TINT, black_holes=True),
    link=pz.Layout("fillomino fillomino01", pz.NUMBERS, pz.IfAny(pz.BORDERS), flags={"t": "max-three"}),
    rules=rules,
    answer=("text",),
    example=lambda: sketch("""
        . . 5 . 6 .
        5 . 5 . . .
        . 5 . . 1 .
        . 2 . . . .
        3 5 . . . .
        . . 4 . 3 4
    """),
)
