"""A grid's vertices, for lines that run along its edges."""

from functools import cached_property
from typing import cast

from ingest.geometry.points import Cell, Point
from ingest.geometry.square import Grid
from ingest.geometry.topology import Graph, Topology
from ingest.geometry.torus import Torus


class Vertices(Graph):
    """Here the vertices are the cells, and two are neighbours where an edge of the grid joins them."""

    def __init__(self, grid: Topology) -> None:
        self.name = grid.name
        self._squares = grid if isinstance(grid, Grid | Torus) else None
        self._edges: dict[Cell, dict[Cell, Point]] = {}
        for side in dict.fromkeys(side for cell in grid.cells for side in grid.sides(cell)):
            a, b = cast("tuple[Cell, Cell]", grid.ends(side))
            self._edges.setdefault(a, {})[b] = self._edges.setdefault(b, {})[a] = side

    @cached_property
    def cells(self) -> tuple[Cell, ...]:
        return tuple(sorted(self._edges))

    def neighbours(self, cell: Cell) -> list[Cell]:
        return list(self._edges[cell])

    def edge(self, a: Cell, b: Cell) -> Point:
        return self._edges[a][b]

    @property
    def axes(self) -> tuple[tuple[str, str], ...]:
        return self._squares.axes if self._squares else super().axes

    def step(self, cell: Cell, direction: str, count: int = 1) -> Cell:
        if self._squares is None:
            return super().step(cell, direction, count)
        return self._squares.step(cell, direction, count)

    def ray(self, cell: Cell, direction: str) -> list[Cell]:
        if isinstance(self._squares, Torus):
            return self._squares.ray(cell, direction)
        cells = []
        while (ahead := self.step(cell, direction)) in self._edges[cell]:
            cells.append(cell := ahead)
        return cells
