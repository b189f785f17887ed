from functools import partial

from ingest.genres._genre import Genre
from ingest.geometry import Cell
from ingest.geometry.shapes import placements
from ingest.model.errors import Invalid
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.shapes import TETROMINOES
from ingest.solver.clues import Clues
from ingest.solver.division import Division, ExactCover, Piece
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Division:
    grid = clues.squares
    if len(grid.cells) % 4:
        raise Invalid(f"The grid's {len(grid.cells)} cells can't be divided into fours.")

    # A number counts the sides of its cell that do not lead into its own region.
    def fits(piece: Piece, cell: Cell, number: int) -> bool:
        return number == 4 - sum(other in piece for other in grid.neighbours(cell))

    # Every region has four cells.
    fours = (piece for shape in TETROMINOES.values() for piece in placements(shape, grid.cells))
    numbers = clues.numbers
    cover = ExactCover(p, grid, (f for f in fours if all(fits(f, c, numbers[c]) for c in f if c in numbers)))
    for cell, number in p.each(numbers):
        cover.lies_in(cell, partial(fits, cell=cell, number=number))

    cover.show()
    return cover


GENRE = Genre(
    id="fourcells",
    names=("FourCells", "Four Cells", "フォーセルズ"),
    summary="Divide the grid into regions of four cells. A number counts the sides of its cell that are "
    "borders, the outline included.",
    statements=(
        "Divide the grid into regions of four cells.",
        "Divide the grid into tetrominoes.",
        "A number gives the count of region borders around its cell, the border of the grid included.",
    ),
    form=Form(Text(r"[0-4?]"), black_holes=True),
    link=pz.Layout("fourcells", pz.Clues(pz.DECIMAL, pz.number_or_hole)),
    rules=rules,
    answer=("border",),
    example=lambda: sketch("""
        . . . . .
        . 3 . . .
        . 3 . . .
        . 2 3 . .
    """),
)
