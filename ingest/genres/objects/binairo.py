from itertools import combinations

from ingest.genres._genre import Genre
from ingest.model.errors import Invalid
from ingest.notation.forms import Form, Symbols
from ingest.notation.sketch import sketch
from ingest.rules.shading import no_run
from ingest.solver.cells import Pieces
from ingest.solver.clues import Clues
from ingest.solver.program import Program
from ingest.solver.unknown import Unknowns


def rules(p: Program, clues: Clues) -> Unknowns:
    grid = clues.squares
    if grid.rows % 2 or grid.cols % 2:
        raise Invalid(f"The grid is {grid.rows} by {grid.cols}; Binairo needs even sides.")
    black = Pieces(p, grid)
    for cell, color in p.each(clues.circles):
        p.require(black[cell] if color == "black" else -black[cell])

    # Each line is half black, with no three alike.
    for line in grid.lines():
        p.count((black[cell] for cell in line), len(line) // 2)
    for lits in black, black.opposite:
        no_run(p, grid, lits, 3)

    # Parallel lines differ. As both are half black, one is black where the other is white.
    for lines in map(grid.row, range(grid.rows)), map(grid.col, range(grid.cols)):
        for one, other in combinations(lines, 2):
            p.require(*(p.all_of((black[a], -black[b])) for a, b in zip(one, other, strict=True)))

    for color, lits in ("black", black), ("white", black.opposite):
        added = {cell: lit for cell, lit in lits.items() if cell not in clues.circles}
        p.show_each(added, kind="symbol", shape="circle", color=color)
    return ()


GENRE = Genre(
    id="binairo",
    names=("Binairo", "Takuzu", "Binary Puzzle", "Binario"),
    tags=("binairo",),
    summary="Fill the grid with black and white circles, half of each in every row and column, and never "
    "three alike in a line. No two rows are the same, nor two columns.",
    statements=(
        "Place a black or white circle in each empty cell.",
        "Each row and column contains an equal number of black and white circles.",
        "No three consecutive cells in a row or column may contain circles of the same color.",
        "No two rows are identical, and no two columns are identical.",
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
