from ingest.genres._genre import Genre
from ingest.model.errors import Invalid
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Form, Text
from ingest.notation.sketch import sketch
from ingest.solver.clues import Clues
from ingest.solver.division import Piece, Tiling
from ingest.solver.program import Program
from ingest.solver.shapes import TETROMINOES, placements


def rules(p: Program, clues: Clues) -> None:
    grid = clues.grid
    if len(grid.cells) % 4:
        raise Invalid(f"The grid's {len(grid.cells)} cells can't be divided into fours.")

    # A number counts the sides of its cell that do not lead into its own region.
    def fits(piece: Piece) -> bool:
        return all(
            clues.numbers[cell] == 4 - sum(other in piece for other in grid.neighbours(cell))
            for cell in piece
            if cell in clues.numbers
        )

    # Every region has four cells.
    Tiling(
        p,
        grid,
        (piece for shape in TETROMINOES.values() for piece in placements(shape, grid.cells) if fits(piece)),
    )


GENRE = Genre(
    id="fourcells",
    names=("FourCells", "Four Cells", "フォーセルズ"),
    summary="Divide the grid into regions of four cells. A number counts the sides of its cell that are "
    "borders, the outline included.",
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
