from itertools import chain

from ingest.genres._genre import Genre
from ingest.notation.forms import Decoration, Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.shading import apart
from ingest.solver.cells import Shading
from ingest.solver.clues import Clues
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Shading:
    grid = clues.squares
    lit = {tower: [c for ray in grid.whole.rays(tower) for c in ray if c in grid] for tower in clues.texts}

    # Ships are lit, and touch nothing.
    shore = {cell for tower in lit for cell in (tower, *grid.around(tower))}
    ship = Shading(p, grid, where=p.choices(sorted(set(chain(*lit.values())) - shore)))
    apart(p, grid, ship, corners_too=True)

    # A number counts the ships in its row and column.
    for tower, number in p.each(clues.numbers):
        p.count((ship[cell] for cell in lit[tower]), number)

    ship.show()
    return ship


GENRE = Genre(
    id="lighthouses",
    names=("Lighthouses", "Leuchttürme"),
    summary="Place ships of one cell that touch no ship or lighthouse, even at a corner. A lighthouse's "
    "number counts all the ships in its row and column. Every ship is in line with a lighthouse.",
    statements=(
        "Place ships of one cell in some empty cells.",
        "A ship may not touch another ship or a lighthouse, not even diagonally.",
        "A number gives the count of ships in its row and column.",
        "Each ship is in the row or column of at least one lighthouse.",
    ),
    form=Form(Text(), decoration=Decoration.TINT | Decoration.RINGS),
    rules=rules,
    answer=("shade",),
    example=lambda: sketch("""
        . . . . . .
        . . . . . 1
        . . 2 . . .
        . . . . . .
        . . . . . .
        . . . . 3 .
    """),
)
