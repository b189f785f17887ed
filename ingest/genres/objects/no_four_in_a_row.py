from itertools import product

from ingest.genres._genre import Genre
from ingest.notation.forms import Form, Symbols
from ingest.notation.sketch import sketch
from ingest.rules.symbols import Shapes
from ingest.solver.clues import Clues
from ingest.solver.program import Program
from ingest.solver.unknown import Unknowns


def rules(p: Program, clues: Clues) -> Unknowns:
    grid = clues.squares
    shapes = Shapes(p, clues, ("circle", "cross"))

    for cell, way in product(grid.cells, ("right", "down", "down-left", "down-right")):
        if len(run := [cell, *grid.ray(cell, way)[:3]]) == 4:
            for lits in shapes.places(run).values():
                p.forbid(*lits)

    shapes.show()
    return ()


GENRE = Genre(
    id="no-four-in-a-row",
    names=("No Four in a Row", "No 4 in a Row"),
    summary="Put a circle or a cross in every cell, never four alike in a row, column or diagonal.",
    statements=(
        "Place a circle or a cross into each empty cell.",
        "Fill each cell with an X or an O.",
        "No four consecutive cells in a horizontal, vertical or diagonal line contain the same symbol.",
    ),
    form=Form(Symbols(("circle", "cross")), black_holes=True),
    rules=rules,
    answer=("circle", "cross"),
    example=lambda: sketch("""
        :cross .      :cross .
        :cross o      .      :cross
        o      o      .      o
        o      .      :cross o
    """),
)
