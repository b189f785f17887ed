from itertools import combinations

from ingest.genres._genre import Genre
from ingest.notation.forms import Form, Symbols
from ingest.notation.sketch import sketch
from ingest.rules.binary import half_black_circles
from ingest.solver.clues import Clues
from ingest.solver.program import Program
from ingest.solver.unknown import Unknowns


def rules(p: Program, clues: Clues) -> Unknowns:
    grid, black = clues.squares, half_black_circles(p, clues)

    # Parallel lines differ. As both are half black, one is black where the other is white.
    for lines in map(grid.row, range(grid.rows)), map(grid.col, range(grid.cols)):
        for one, other in combinations(lines, 2):
            p.require(*(p.all_of((black[a], -black[b])) for a, b in zip(one, other, strict=True)))

    return ()


GENRE = Genre(
    id="binairo",
    names=("Binairo", "Takuzu", "Binary Puzzle", "Binario", "Binaire puzzel", "Binoxxo"),
    tags=("binairo",),
    summary="Fill the grid with black and white circles, half of each in every row and column, and never "
    "three alike in a line. No two rows are the same, nor two columns.",
    statements=(
        "Place a black or white circle in each empty cell.",
        "Each row and column contains an equal number of black and white circles.",
        "No three consecutive cells in a row or column may contain circles of the same color.",
        "No two rows are identical, and no two columns are identical.",
        "Each row and column has an equal number of white and black circles.",
        "No more than two of the same colour are next to each other in a line.",
        "All rows are different, and all columns.",
    ),
    form=Form(Symbols(("circle",), ("black", "white"))),
    rules=rules,
    answer=("circle",),
    holes=False,
    example=lambda: sketch("""
        . . . . . .
        . * * . . .
        . . . . . .
        . . . . . .
        . . * * . .
        . * * . o .
    """),
)
