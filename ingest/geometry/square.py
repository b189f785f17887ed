"""The square grid."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import filterfalse, product
from math import ceil, floor

from ingest.geometry.points import STEPS, Cell, Place, Point, between, cell_at, step, touching


@dataclass(frozen=True)
class Grid:
    """A rectangle of square cells, less its holes."""

    rows: int
    cols: int
    holes: frozenset[Cell] = frozenset()

    @cached_property
    def cells(self) -> tuple[Cell, ...]:
        """In reading order."""
        return tuple(filterfalse(self.holes.__contains__, product(range(self.rows), range(self.cols))))

    @cached_property
    def _members(self) -> frozenset[Cell]:
        return frozenset(self.cells)

    def __contains__(self, cell: object) -> bool:
        return cell in self._members

    def without(self, cells: Iterable[Cell]) -> "Grid":
        return Grid(self.rows, self.cols, self.holes | frozenset(cells))

    def neighbours(self, cell: Cell) -> list[Cell]:
        """The cells that share a side with this one."""
        r, c = cell
        members = self._members
        return [n for n in ((r - 1, c), (r, c - 1), (r, c + 1), (r + 1, c)) if n in members]

    def around(self, cell: Cell) -> list[Cell]:
        """The cells that share a side or a corner with this one."""
        return [n for direction in STEPS if (n := step(cell, direction)) in self]

    def ray(self, cell: Cell, direction: str) -> list[Cell]:
        """The cells beyond this one, nearest first, up to a hole or the outline."""
        cells = []
        while (cell := step(cell, direction)) in self._members:
            cells.append(cell)
        return cells

    def row(self, row: int) -> list[Cell]:
        return [(row, c) for c in range(self.cols) if (row, c) in self]

    def col(self, col: int) -> list[Cell]:
        return [(r, col) for r in range(self.rows) if (r, col) in self]

    def lines(self) -> list[list[Cell]]:
        """Every row, then every column."""
        return [*map(self.row, range(self.rows)), *map(self.col, range(self.cols))]

    @cached_property
    def pairs(self) -> tuple[tuple[Cell, Cell], ...]:
        """Every two cells that share a side, in reading order."""
        members = self._members
        return tuple(((r, c), n) for r, c in self.cells for n in ((r, c + 1), (r + 1, c)) if n in members)

    def blocks(self, height: int = 2, width: int = 2) -> Iterator[list[Cell]]:
        """Every rectangle of this size that has no hole."""
        for r, c in self.cells:
            block = [(r + down, c + right) for down in range(height) for right in range(width)]
            if self._members.issuperset(block):
                yield block

    def areas(self, cells: Iterable[Cell], borders: Collection[Point] = ()) -> list[list[Cell]]:
        """These cells in connected groups that cross no border, all in reading order."""
        left = set(cells)
        areas = []
        for start in sorted(left):
            if start not in left:
                continue
            left.remove(start)
            area = [start]
            for cell in area:
                for other in self.neighbours(cell):
                    if other in left and between(cell, other) not in borders:
                        left.remove(other)
                        area.append(other)
            areas.append(sorted(area))
        return areas

    def regions(self, borders: Collection[Point]) -> list[list[Cell]]:
        return self.areas(self.cells, borders)

    def place(self, point: Point) -> Place:
        row, col = point
        if point in self._members:
            return Place.CELL
        if row * 2 % 1 or col * 2 % 1:
            return Place.ELSEWHERE
        halves = bool(row % 1) + bool(col % 1)
        if not halves:
            in_line = (0 <= row < self.rows) != (0 <= col < self.cols)
            return Place.OUTSIDE if in_line else Place.ELSEWHERE
        if (floor(row), floor(col)) not in self._members and self._members.isdisjoint(touching(point)):
            return Place.ELSEWHERE
        return Place.EDGE if halves == 1 else Place.VERTEX

    def is_at(self, point: Point, places: Place) -> bool:
        place = self.place(point)
        return place is places or place in places

    def is_inner_edge(self, edge: Point) -> bool:
        """It has a cell on either side."""
        row, col = edge
        return (floor(row), floor(col)) in self._members and (ceil(row), ceil(col)) in self._members

    def door(self, at: Point) -> Cell:
        """The place next to the grid that is in line with an outside clue."""
        row, col = cell_at(at)
        return min(max(row, -1), self.rows), min(max(col, -1), self.cols)

    def next_inward(self, at: Point) -> Point | None:
        """The place between an outside clue and the grid, if it is not next to the grid."""
        row, col = at
        inner = row + (row < -1) - (row > self.rows), col + (col < -1) - (col > self.cols)
        return None if inner == at else inner
