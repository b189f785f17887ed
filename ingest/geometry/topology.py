"""How cells lie: what rules may ask of any grid."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Iterator
from copy import copy
from functools import cached_property
from typing import Self

from ingest.geometry.points import Cell, Place, Point


class NotOnThisGrid(Exception):
    """The question has no meaning here. The message ends a sentence that begins "The rules need"."""


class Graph(ABC):
    """Places that lines can join: a grid's cells, or its vertices."""

    name: str

    @property
    @abstractmethod
    def cells(self) -> tuple[Cell, ...]:
        """In reading order."""

    @cached_property
    def _members(self) -> frozenset[Cell]:
        return frozenset(self.cells)

    def __contains__(self, cell: object) -> bool:
        return cell in self._members

    @abstractmethod
    def neighbours(self, cell: Cell) -> list[Cell]:
        """The cells that share a side with this one."""

    @abstractmethod
    def edge(self, a: Cell, b: Cell) -> Point:
        """The name of the side that two neighbours share."""

    @cached_property
    def pairs(self) -> tuple[tuple[Cell, Cell], ...]:
        """Every two cells that share a side, the earlier first, in reading order."""
        return tuple((a, b) for a in self.cells for b in sorted(self.neighbours(a)) if a < b)

    @property
    def axes(self) -> tuple[tuple[str, str], ...]:
        """The opposite directions in which a line can run straight through every cell."""
        raise NotOnThisGrid(f"straight lines, which a {self.name} grid does not have")

    @property
    def directions(self) -> tuple[str, ...]:
        return tuple(direction for axis in self.axes for direction in axis)

    def step(self, cell: Cell, direction: str, count: int = 1) -> Cell:
        """The place so many steps on, which may be off the grid."""
        raise NotOnThisGrid(f"straight lines, which a {self.name} grid does not have")

    def ray(self, cell: Cell, direction: str) -> list[Cell]:
        """The cells beyond this one, nearest first, up to a hole or the outline."""
        cells = []
        while (cell := self.step(cell, direction)) in self._members:
            cells.append(cell)
        return cells

    def rays(self, cell: Cell) -> list[list[Cell]]:
        """Every line of sight from the cell. On triangles two of them begin with the same cell."""
        return [self.ray(cell, direction) for direction in self.directions]

    def runs(self, length: int) -> Iterator[list[Cell]]:
        """Every so many cells in a straight line with no hole."""
        for _, forward in self.axes:
            for cell in self.cells:
                run = [self.step(cell, forward, count) for count in range(length)]
                if self._members.issuperset(run) and len(set(run)) == length:
                    yield run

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
                    if other in left and not (borders and self.edge(cell, other) in borders):
                        left.remove(other)
                        area.append(other)
            areas.append(sorted(area))
        return areas


class Topology(Graph):
    """Cells with their sides and corners. Holes are places that the grid spans and does not have."""

    holes: frozenset[Cell]
    is_plane = True  # so a ring of cells parts an inside from an outside

    def without(self, cells: Iterable[Cell]) -> Self:
        return self._with_holes(self.holes | frozenset(cells))

    @cached_property
    def whole(self) -> Self:
        """With its holes filled."""
        return self._with_holes(frozenset()) if self.holes else self

    def _with_holes(self, holes: frozenset[Cell]) -> Self:
        other = copy(self)
        for name in list(vars(other)):
            if isinstance(getattr(type(self), name, None), cached_property):
                del vars(other)[name]
        vars(other)["holes"] = holes
        return other

    @abstractmethod
    def sides(self, cell: Cell) -> list[Point]:
        """The edges round a cell, those on the outline too."""

    @abstractmethod
    def ends(self, edge: Point) -> tuple[Point, Point]:
        """The vertices at the ends of an edge."""

    @abstractmethod
    def cells_at(self, point: Point) -> list[Cell]:
        """The grid's cells that share a centre, edge or vertex."""

    @abstractmethod
    def ring(self, cell: Cell) -> list[Cell | None]:
        """The cells `around` this one, clockwise, with None where there is a gap."""

    @abstractmethod
    def place(self, point: Point) -> Place: ...

    @abstractmethod
    def lines(self) -> list[list[Cell]]:
        """Every row, in each of the grid's directions, across holes."""

    def snap(self, point: Point) -> Point:
        """The one name of a place that can be given in several ways."""
        return point

    def is_at(self, point: Point, places: Place) -> bool:
        place = self.place(point)
        return place is places or place in places

    def is_inner_edge(self, edge: Point) -> bool:
        """It has a cell on either side."""
        return len(self.cells_at(edge)) == 2

    def around(self, cell: Cell) -> list[Cell]:
        """The cells that share a side or a corner with this one."""
        return [other for other in self.ring(cell) if other]

    def corners(self, cell: Cell) -> list[Point]:
        return list(dict.fromkeys(end for side in self.sides(cell) for end in self.ends(side)))

    def regions(self, borders: Collection[Point]) -> list[list[Cell]]:
        return self.areas(self.cells, borders)

    @cached_property
    def rim(self) -> tuple[Cell, ...]:
        """The cells with a side on the outline, or on a hole."""
        return tuple(cell for cell in self.cells if len(self.neighbours(cell)) < len(self.sides(cell)))

    @cached_property
    def junctions(self) -> tuple[list[Cell], ...]:
        """The cells round each vertex that is off the outline: on squares, every 2x2 block."""
        open_sides = (side for cell in self.rim for side in self.sides(cell) if not self.is_inner_edge(side))
        on_outline = {end for side in open_sides for end in self.ends(side)}
        vertices = dict.fromkeys(corner for cell in self.cells for corner in self.corners(cell))
        return tuple(self.cells_at(vertex) for vertex in vertices if vertex not in on_outline)
