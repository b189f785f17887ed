"""Penpa's point numbers on a square grid."""

from collections.abc import Iterable
from math import floor

from ingest.geometry import Cell, Point

_SPARE = 2  # unseen cells on every side of the sheet
# From a cell's centre: itself, its bottom right vertex, its bottom edge, its right edge.
_WHOLE = ((0, 0), (0.5, 0.5), (0.5, 0), (0, 0.5))
QUARTERS = ((-0.25, -0.25), (-0.25, 0.25), (0.25, -0.25), (0.25, 0.25))
SIDES = ((-0.3, 0), (0, 0.3), (0, -0.3), (0.3, 0))


class Squares:
    """Places are `(row, col)` on the sheet, margins included."""

    def __init__(self, nx: int, ny: int) -> None:
        self.nx, self.ny = nx, ny
        self.width = nx + 2 * _SPARE
        self.block = self.width * (ny + 2 * _SPARE)

    def locate(self, number: int) -> Point | None:
        block, unit = divmod(number, self.block)
        if not 0 <= block < 12:
            return None
        if block < 4:
            down, right = _WHOLE[block]
        else:
            unit, slot = divmod(number % (4 * self.block), 4)
            down, right = (QUARTERS if block < 8 else SIDES)[slot]
        row, col = divmod(unit, self.width)
        return row - _SPARE + down, col - _SPARE + right

    def cells(self, numbers: Iterable[int]) -> list[Cell]:
        """Those of the points that are centres."""
        units = (divmod(number, self.width) for number in numbers if 0 <= number < self.block)
        return [(row - _SPARE, col - _SPARE) for row, col in units]

    def number(self, point: Point) -> int:
        """Of a centre, vertex or edge."""
        row, col = point
        return _WHOLE.index((row % 1, col % 1)) * self.block + self._unit(floor(row), floor(col))

    def small_number(self, cell: Point, offset: Point) -> int:
        """Of one of a cell's `QUARTERS` or `SIDES`."""
        first, offsets = (4, QUARTERS) if offset in QUARTERS else (8, SIDES)
        return first * self.block + 4 * self._unit(int(cell[0]), int(cell[1])) + offsets.index(offset)

    def _unit(self, row: int, col: int) -> int:
        return (row + _SPARE) * self.width + col + _SPARE
