"""Places on a board as a person counts them: from row 1 and column 1."""

import re
from math import ceil

from ingest.geometry import Point
from ingest.model.board import Board

_POSITION = re.compile(r"(\bat )?\[(-?\d+(?:\.\d+)?), (-?\d+(?:\.\d+)?)\]")


def place_name(at: Point, board: Board) -> str:
    """Such as `row 2, column 5`, `row 2, between columns 5 and 6` or `above the grid, column 5`."""
    if board.cells:
        return _on_a_tiling(at, board)
    row = _along(at[0], board.rows or 0, "row", "above", "below")
    return f"{row}, {_along(at[1], board.cols or 0, 'column', 'left of', 'right of')}"


def counted_from_one(message: str, board: Board) -> str:
    """With each `[row, col]` of the format in words."""

    def in_words(found: re.Match[str]) -> str:
        name = place_name((float(found[2]), float(found[3])), board)
        return (found[1] or "") * name.startswith(("row", "cell", "the")) + name

    return _POSITION.sub(in_words, message)


def _along(axis: float, count: int, unit: str, before: str, after: str) -> str:
    if axis < 0 or axis > count - 1:
        side, steps = (before, -axis) if axis < 0 else (after, axis - count + 1)
        if steps < 1:
            return f"the edge {side} {unit} {1 if axis < 0 else count}"
        return f"{side} the grid" if steps == 1 else f"{steps:g} {side} the grid"
    return f"between {unit}s {ceil(axis)} and {ceil(axis) + 1}" if axis % 1 else f"{unit} {axis + 1:g}"


def _on_a_tiling(at: Point, board: Board) -> str:
    """Its cells are counted in reading order."""
    grid = board.topology()
    numbers = [str(grid.cells.index(cell) + 1) for cell in grid.cells_at(at)]
    if len(numbers) > 1:
        return f"between cells {', '.join(numbers[:-1])} and {numbers[-1]}"
    return (
        "outside the grid"
        if not numbers
        else f"{'' if grid.snap(at) in grid else 'the edge of '}cell {numbers[0]}"
    )
