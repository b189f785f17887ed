from collections.abc import Iterator
from itertools import product

from ingest.genres._genre import Genre
from ingest.geometry import Cell, Grid
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Decoration, Form, Text
from ingest.notation.sketch import sketch
from ingest.solver.clues import Clues
from ingest.solver.digits import one_to
from ingest.solver.division import Division, ExactCover, Piece
from ingest.solver.program import Program


def _shapes(grid: Grid, area: int | None) -> Iterator[list[Cell]]:
    """Of this area, or of any."""
    for height, width in product(one_to(grid.rows), one_to(grid.cols)):
        block = list(product(range(height), range(width)))
        if len(block) % 3 and area in (None, len(block)):
            yield block
        for high, wide in product(range(1, height), range(1, width)):
            left = len(block) - high * wide
            if not left % 3 and area in (None, left):
                for down, right in product((1, -1), repeat=2):
                    yield [(r * down, c * right) for r, c in block if r >= high or c >= wide]


def _regions(p: Program, clues: Clues, clue: Cell) -> Iterator[Piece]:
    room = {clue, *clues.squares.without(clues.texts).cells}
    for shape in _shapes(clues.squares, clues.numbers.get(clue)):
        p.check_time()
        for row, col in shape:
            if all((r - row + clue[0], c - col + clue[1]) in room for r, c in shape):
                yield [(r - row + clue[0], c - col + clue[1]) for r, c in shape]


def rules(p: Program, clues: Clues) -> Division:
    cover = ExactCover(
        p, clues.squares, (region for clue in clues.texts for region in _regions(p, clues, clue))
    )
    for cell, number in p.each(clues.numbers):
        cover.has_area(cell, number)

    cover.show()
    return cover


GENRE = Genre(
    id="aho",
    names=("Aho-ni-Narikire", "Aho", "アホになり切れ"),
    summary="Divide the grid into regions, each holding one number, its area. If that divides by 3 the "
    "region is a rectangle with a smaller one taken from a corner; otherwise it is a rectangle.",
    statements=(
        "Divide the grid into regions of orthogonally connected cells.",
        "Each region contains exactly one number or circle.",
        "A number gives the size of its region.",
        "If the size of a region is a multiple of 3, it must be an L shape: a rectangle with a smaller "
        "rectangle removed from one corner.",
        "If the size of a region is not a multiple of 3, it must be a rectangle.",
        "To make an L, remove from a rectangle's corner another rectangle, smaller in both dimensions.",
        "Each region contains exactly one circle.",
        "Otherwise it is a rectangle.",
    ),
    form=Form(Text(), decoration=Decoration.RINGED | Decoration.TINT, black_holes=True),
    link=pz.Layout("aho", pz.NUMBERS),
    rules=rules,
    answer=("border",),
    example=lambda: sketch("""
        . 4 . .
        . 3 . .
        . . 2 3
        . 2 2 .
    """),
)
