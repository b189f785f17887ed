"""Places for lines that leave the grid, or that run at any angle."""

from collections.abc import Iterable, Mapping
from functools import cached_property

from ingest.geometry.points import AXES, Cell, Point, between, step
from ingest.geometry.square import Grid
from ingest.geometry.topology import Graph


class WithDoors(Graph):
    """A square grid, and places beside it that each lead to one of its cells."""

    name = "square"
    axes = AXES

    def __init__(self, grid: Grid, doors: Mapping[Cell, Cell]) -> None:
        self._grid = grid
        self._doors = doors

    @cached_property
    def cells(self) -> tuple[Cell, ...]:
        return tuple(sorted((*self._grid.cells, *self._doors)))

    def neighbours(self, cell: Cell) -> list[Cell]:
        if cell in self._doors:
            return [self._doors[cell]] if self._doors[cell] in self._grid else []
        return self._grid.neighbours(cell) + [door for door, to in self._doors.items() if to == cell]

    def edge(self, a: Cell, b: Cell) -> Point:
        return between(a, b)

    def step(self, cell: Cell, direction: str, count: int = 1) -> Cell:
        return step(cell, direction, count)


class Chords(Graph):
    """Points, of which these pairs can be joined by a straight stroke.

    Two strokes can share their middle, so a stroke is named by the indexes of its ends.
    """

    name = "free"

    def __init__(self, points: Iterable[Cell], pairs: Iterable[tuple[Cell, Cell]]) -> None:
        self._indexes = {point: index for index, point in enumerate(sorted(points))}
        self._neighbours: dict[Cell, list[Cell]] = {point: [] for point in self._indexes}
        for a, b in pairs:
            self._neighbours[a].append(b)
            self._neighbours[b].append(a)

    @cached_property
    def cells(self) -> tuple[Cell, ...]:
        return tuple(self._indexes)

    def neighbours(self, cell: Cell) -> list[Cell]:
        return self._neighbours[cell]

    def edge(self, a: Cell, b: Cell) -> Point:
        return self._indexes[min(a, b)], self._indexes[max(a, b)]
