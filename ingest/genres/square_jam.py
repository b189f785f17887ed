from collections import defaultdict
from collections.abc import Iterator
from itertools import product

from ingest.genres._genre import Genre
from ingest.geometry import Cell
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Form, Text
from ingest.notation.sketch import sketch
from ingest.solver.clues import Clues
from ingest.solver.division import Piece, Tiling
from ingest.solver.program import Lit, Program


def _squares(p: Program, clues: Clues) -> Iterator[Piece]:
    """Those whose numbers, if any, give their side."""
    for top, left in clues.grid.cells:
        for side in range(1, min(clues.grid.rows - top, clues.grid.cols - left) + 1):
            p.check_time()
            square = list(product(range(top, top + side), range(left, left + side)))
            numbers = {clues.numbers[cell] for cell in square if cell in clues.numbers}
            if (
                min(numbers, default=side) < side
                or len(numbers) > 1
                or not clues.grid.holes.isdisjoint(square)
            ):
                break  # and so it is with every larger one
            if numbers <= {side}:
                yield square


def rules(p: Program, clues: Clues) -> None:
    starting: dict[Cell, list[Lit]] = defaultdict(list)
    ending: dict[Cell, list[Lit]] = defaultdict(list)
    squares = list(_squares(p, clues))
    for square, used in zip(squares, Tiling(p, clues.grid, squares).used, strict=True):
        starting[square[0]].append(used)
        ending[square[-1]].append(used)

    # No four squares meet at a point. They would where one ends at the corner at which another starts.
    for first, _, _, last in clues.grid.blocks():
        p.forbid(p.any_of(ending[first]), p.any_of(starting[last]))


GENRE = Genre(
    id="square-jam",
    names=("Square Jam", "SquareJam", "スクエアジャム"),
    summary="Divide the grid into squares, no four of which meet at a point. A number is the side of the "
    "square that it lies in.",
    form=Form(Text(), black_holes=True),
    link=pz.Layout("squarejam", pz.NUMBERS),
    rules=rules,
    answer=("border",),
    example=lambda: sketch("""
        . . 2 . . .
        . . . . . .
        . . . . . .
        . . . . . .
        . . . . . .
        2 . 2 . . .
    """),
)
