"""Squares whose opposite sides are joined."""

from dataclasses import dataclass
from functools import cached_property

from ingest.geometry.points import (
    AXES,
    CLOCKWISE,
    STRAIGHT,
    Cell,
    Place,
    Point,
    between,
    edge_ends,
    sides,
    step,
    touching,
)
from ingest.geometry.square import Grid
from ingest.geometry.topology import NotOnThisGrid, Topology


@dataclass(frozen=True)
class Torus(Topology):
    """An edge or vertex on a seam is named by its place on the right or the bottom.

    Each side needs three cells, or two cells would share two edges.
    """

    rows: int
    cols: int
    holes: frozenset[Cell] = frozenset()

    name = "toroidal"
    axes = AXES
    is_plane = False

    @cached_property
    def _flat(self) -> Grid:
        return Grid(self.rows, self.cols, self.holes)

    @property
    def cells(self) -> tuple[Cell, ...]:
        return self._flat.cells

    def snap(self, point: Point) -> Point:
        row, col = point
        return row + self.rows * (row == -0.5), col + self.cols * (col == -0.5)

    def step(self, cell: Cell, direction: str, count: int = 1) -> Cell:
        row, col = step(cell, direction, count)
        return row % self.rows, col % self.cols

    def ray(self, cell: Cell, direction: str) -> list[Cell]:
        raise NotOnThisGrid("lines of sight, which never end on a torus")

    def neighbours(self, cell: Cell) -> list[Cell]:
        return [other for direction in STRAIGHT if (other := self.step(cell, direction)) in self]

    def edge(self, a: Cell, b: Cell) -> Point:
        direction = next(direction for direction in STRAIGHT if self.step(a, direction) == b)
        return self.snap(between(a, step(a, direction)))

    def sides(self, cell: Cell) -> list[Point]:
        return [self.snap(side) for side in sides(cell)]

    def ends(self, edge: Point) -> tuple[Point, Point]:
        one, other = edge_ends(edge)
        return self.snap(one), self.snap(other)

    def cells_at(self, point: Point) -> list[Cell]:
        return [cell for r, c in touching(point) if (cell := (r % self.rows, c % self.cols)) in self]

    def ring(self, cell: Cell) -> list[Cell | None]:
        return [other if (other := self.step(cell, way)) in self else None for way in CLOCKWISE]

    def place(self, point: Point) -> Place:
        return self._flat.place(point)

    def lines(self) -> list[list[Cell]]:
        return self._flat.lines()
