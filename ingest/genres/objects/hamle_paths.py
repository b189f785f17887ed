from ingest.genres._genre import Genre
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Decoration, Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.connectivity import connected
from ingest.rules.shading import apart
from ingest.rules.slides import slide_by_numbers
from ingest.solver.clues import Clues
from ingest.solver.moves import Moves
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Moves:
    grid = clues.grid
    moves = slide_by_numbers(p, clues, clues.texts)

    # The tiles end apart, and leave the other cells connected.
    apart(p, grid, moves.final)
    connected(p, grid, {cell: -tile for cell, tile in moves.final.items()})

    moves.show()
    return moves


GENRE = Genre(
    id="hamle-paths",
    names=("Hamle Paths",),
    summary="Slide the tiles in straight lines, on tracks that share no cell, so that no two share a side "
    "and the other cells are connected. A number is how far its tile slides.",
    statements=(
        "Move the tiles so that no two tiles are orthogonally adjacent.",
        "All cells without a tile form one connected area.",
        "A tile may move only in one straight line, horizontally or vertically.",
        "The paths of the tiles may not cross each other, other tiles, or the starting points of other "
        "tiles.",
        "Paths may not cross or overlap.",
        "A tile that contains a number must move exactly that number of cells.",
        "A tile without a number may move any distance, or need not move.",
    ),
    form=Form(Text(), decoration=Decoration.RINGS | Decoration.SQUARES | Decoration.TINT),
    link=pz.Layout("hamlepaths", pz.NUMBERS),
    rules=rules,
    answer=("line",),
    example=lambda: sketch("""
        3 . . .
        . . . .
        . 1 ? .
        ? 2 . .
    """),
)
