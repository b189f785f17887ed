"""The tilings that some genres are always drawn on. Their cells come in the order of puzz.link."""

from collections.abc import Iterable

from ingest.geometry import Point
from ingest.model.board import Tile

BRICKS = "pyramid"  # Penpa's name for them
QUARTERS = "quartered-square"

_SQUARE = ((-0.5, -0.5), (-0.5, 0.5), (0.5, 0.5), (0.5, -0.5))


def bricks(rows: Iterable[tuple[bool, int]]) -> list[Tile]:
    """For each row, whether it is shifted right by half a cell, and its length."""
    centres = (
        (row + 0.5, col + 0.5 + shifted / 2)
        for row, (shifted, length) in enumerate(rows)
        for col in range(length)
    )
    return [
        Tile(at=(y, x), corners=tuple((y + down, x + right) for down, right in _SQUARE)) for y, x in centres
    ]


def quarters(rows: int, cols: int) -> list[Tile]:
    """Squares that both diagonals cut: the top, left, right and bottom triangle of each."""
    return [
        _quarter((r + 0.5, c + 0.5), side) for r in range(rows) for c in range(cols) for side in (0, 3, 1, 2)
    ]


def _quarter(centre: Point, side: int) -> Tile:
    y, x = centre
    corners = (centre, *((y + down, x + right) for down, right in (_SQUARE[side], _SQUARE[(side + 1) % 4])))
    middle_y, middle_x = (round(sum(axis) / 3, 3) for axis in zip(*corners, strict=True))
    return Tile(at=(middle_y, middle_x), corners=corners)
