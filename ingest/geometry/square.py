"""The square grid."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import filterfalse, product
from math import ceil, floor

from ingest.geometry.points import (
    AXES,
    CLOCKWISE,
    STEPS,
    Cell,
    Place,
    Point,
    between,
    cell_at,
    edge_ends,
    sides,
    step,
    touching,
)
from ingest.geometry.topology import Topology


@dataclass(frozen=True)
class Grid(Topology):
    """A rectangle of square cells, less its holes."""

    rows: int
    cols: int
    holes: frozenset[Cell] = frozenset()

    name = "square"
    axes = AXES

    @cached_property
    def cells(self) -> tuple[Cell, ...]:
        return tuple(filterfalse(self.holes.__contains__, product(range(self.rows), range(self.cols))))

    def neighbours(self, cell: Cell) -> list[Cell]:
        r, c = cell
        members = self._members
        return [n for n in ((r - 1, c), (r, c - 1), (r, c + 1), (r + 1, c)) if n in members]

    def edge(self, a: Cell, b: Cell) -> Point:
        return between(a, b)

    def step(self, cell: Cell, direction: str, count: int = 1) -> Cell:
        return step(cell, direction, count)

    def sides(self, cell: Cell) -> list[Point]:
        return sides(cell)

    def ends(self, edge: Point) -> tuple[Point, Point]:
        return edge_ends(edge)

    def cells_at(self, point: Point) -> list[Cell]:
        return [cell for cell in touching(point) if cell in self._members]

    def around(self, cell: Cell) -> list[Cell]:
        return [n for direction in STEPS if (n := step(cell, direction)) in self._members]

    def ring(self, cell: Cell) -> list[Cell | None]:
        return [n if (n := step(cell, direction)) in self._members else None for direction in CLOCKWISE]

    @cached_property
    def junctions(self) -> tuple[list[Cell], ...]:
        return tuple(self.blocks())

    def row(self, row: int) -> list[Cell]:
        return [(row, c) for c in range(self.cols) if (row, c) in self]

    def col(self, col: int) -> list[Cell]:
        return [(r, col) for r in range(self.rows) if (r, col) in self]

    def lines(self) -> list[list[Cell]]:
        """Every row, then every column."""
        return [*map(self.row, range(self.rows)), *map(self.col, range(self.cols))]

    @cached_property
    def pairs(self) -> tuple[tuple[Cell, Cell], ...]:
        members = self._members
        return tuple(((r, c), n) for r, c in self.cells for n in ((r, c + 1), (r + 1, c)) if n in members)

    def blocks(self, height: int = 2, width: int = 2) -> Iterator[list[Cell]]:
        """Every rectangle of this size that has no hole."""
        for r, c in self.cells:
            block = [(r + down, c + right) for down in range(height) for right in range(width)]
            if self._members.issuperset(block):
                yield block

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

    def is_inner_edge(self, edge: Point) -> bool:
        row, col = edge
        return (floor(row), floor(col)) in self._members and (ceil(row), ceil(col)) in self._members

    def door(self, at: Point) -> Cell:
        """The place next to the grid that is in line with an outside clue."""
        row, col = cell_at(at)
        return min(max(row, -1), self.rows), min(max(col, -1), self.cols)

    def depth(self, at: Point) -> float:
        """How far out an outside clue is: 1 next to the grid."""
        row, col = at
        return max(-row, -col, row - self.rows + 1, col - self.cols + 1)

    def next_inward(self, at: Point) -> Point | None:
        """The place between an outside clue and the grid, if it is not next to the grid."""
        row, col = at
        inner = row + (row < -1) - (row > self.rows), col + (col < -1) - (col > self.cols)
        return None if inner == at else inner
