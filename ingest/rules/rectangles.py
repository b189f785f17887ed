"""Dividing the grid into rectangles."""

from collections.abc import Callable, Collection, Iterable, Iterator
from itertools import product

from ingest.geometry import Cell, Grid
from ingest.solver.clues import Clues
from ingest.solver.division import ExactCover, Piece
from ingest.solver.named import NamedRule
from ingest.solver.program import Program


def rectangles(
    p: Program, grid: Grid, around: Cell, avoiding: Collection[Cell]
) -> Iterator[tuple[range, range]]:
    """The rows and columns of each rectangle that holds this cell, and no hole or other cell to avoid."""

    def reach(cell: Cell, direction: str) -> int:
        ray = grid.ray(cell, direction)
        return next((steps for steps, other in enumerate(ray) if other in avoiding), len(ray))

    row, col = around
    rows = range(row - reach(around, "up"), row + reach(around, "down") + 1)
    lefts = {r: col - reach((r, col), "left") for r in rows}
    rights = {r: col + reach((r, col), "right") for r in rows}
    for top in range(rows.start, row + 1):
        for bottom in range(row, rows.stop):
            p.check_time()
            height = range(top, bottom + 1)
            for left in range(max(lefts[r] for r in height), col + 1):
                for right in range(col, min(rights[r] for r in height) + 1):
                    yield height, range(left, right + 1)


def clued_rectangles(
    p: Program, grid: Grid, centres: Collection[Cell], fits: Callable[[Cell, Piece], bool] = lambda *_: True
) -> ExactCover:
    """Each rectangle holds exactly one of these cells, and fits it."""
    blocks = (
        (cell, list(product(rows, cols)))
        for cell in centres
        for rows, cols in rectangles(p, grid, cell, centres)
    )
    return ExactCover(p, grid, (block for cell, block in blocks if fits(cell, block)))


def numbered_rectangles(p: Program, clues: Clues, fits: Callable[[Cell, Piece, int], bool]) -> ExactCover:
    """Each rectangle holds exactly one clue, and fits its number."""
    numbers = clues.numbers
    cover = clued_rectangles(
        p,
        clues.squares,
        clues.texts,
        lambda cell, block: cell not in numbers or fits(cell, block, numbers[cell]),
    )
    for cell, number in p.each(numbers):
        for block, used in cover.over[cell]:
            if not fits(cell, block, number):
                p.forbid(used)
    return cover


def bars(grid: Grid, lengths: Iterable[int]) -> Iterator[Piece]:
    """Every rectangle one cell wide, of these lengths."""
    for length in lengths:
        yield from grid.runs(length) if length > 1 else ([cell] for cell in grid.cells)


@NamedRule
def rectangles_of_their_area(p: Program, clues: Clues) -> ExactCover:
    """Each rectangle holds one clue, and a number is its area."""
    return numbered_rectangles(p, clues, lambda _, block, number: len(block) == number)
