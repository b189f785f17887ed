from collections.abc import Iterator
from itertools import product

from ingest.genres._genre import Genre
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Form, Text
from ingest.notation.sketch import sketch
from ingest.solver.clues import Clues
from ingest.solver.division import Division, ExactCover, Piece
from ingest.solver.program import Program


def _squares(p: Program, clues: Clues) -> Iterator[Piece]:
    """Those whose numbers, if any, give their side."""
    for top, left in clues.squares.cells:
        for side in range(1, min(clues.squares.rows - top, clues.squares.cols - left) + 1):
            p.check_time()
            square = list(product(range(top, top + side), range(left, left + side)))
            numbers = {clues.numbers[cell] for cell in square if cell in clues.numbers}
            if (
                min(numbers, default=side) < side
                or len(numbers) > 1
                or not clues.squares.holes.isdisjoint(square)
            ):
                break  # and so it is with every larger one
            if numbers <= {side}:
                yield square


def rules(p: Program, clues: Clues) -> Division:
    # Every region is a square, and a number is its side.
    cover = ExactCover(p, clues.squares, _squares(p, clues))
    for cell, number in p.each(clues.numbers):
        cover.has_area(cell, number**2)

    # No four squares meet at a point. They would where one ends at the corner at which another starts.
    for first, _, _, last in clues.squares.blocks():
        ends = p.any_of(used for square, used in cover.over[first] if square[-1] == first)
        p.forbid(ends, p.any_of(used for square, used in cover.over[last] if square[0] == last))

    cover.show()
    return cover


GENRE = Genre(
    id="square-jam",
    names=("Square Jam", "SquareJam", "スクエアジャム"),
    summary="Divide the grid into squares, no four of which meet at a point. A number is the side of the "
    "square that it lies in.",
    statements=(
        "Divide the grid into square regions.",
        "A number gives the side length of its square.",
        "Region borders may not form a four-way intersection.",
        "No four regions meet at a point.",
        "A region may contain any amount of numbers.",
    ),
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
