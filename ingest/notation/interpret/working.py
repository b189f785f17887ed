"""The board while it is being interpreted."""

from collections.abc import Callable, Collection, Iterable
from itertools import chain, groupby
from math import dist
from operator import attrgetter
from typing import Any

from ingest.geometry import Cell, Grid, Point, Topology, between
from ingest.model.board import Board, Mark
from ingest.model.document import Doubt
from ingest.notation.forms import Form


class WorkingBoard:
    """Marks are filed by kind, so that a step with nothing to do costs next to nothing."""

    def __init__(self, drawn: Board, form: Form) -> None:
        self.form = form
        self.grid = drawn.geometry()  # it has no cells on another tiling
        self.is_square = drawn.grid == "square"
        self._tiling = None if self.is_square else drawn.topology()
        self.offset: Point = (0, 0)
        self.ignored = list(drawn.ignored)
        self.params: dict[str, Any] = {
            key: value for key, value in drawn.params.items() if key in form.params
        }
        self.doubts: list[Doubt] = []
        self._drawn = drawn
        self._marks: dict[str, list[Mark]] = {}
        self._places: dict[str, set[Point]] = {}
        self.add(drawn.marks)

    @property
    def topology(self) -> Topology:
        return self._tiling or self.grid

    @property
    def marks(self) -> list[Mark]:
        return list(chain.from_iterable(self._marks.values()))

    def of_kind(self, kind: str) -> list[Mark]:
        return self._marks.get(kind, [])

    def places(self, kind: str) -> set[Point]:
        if kind not in self._places:
            self._places[kind] = {mark.spot for mark in self.of_kind(kind)}
        return self._places[kind]

    def by_place(self, kind: str, wanted: Callable[[Mark], object]) -> dict[Point, list[Mark]]:
        places: dict[Point, list[Mark]] = {}
        for mark in filter(wanted, self.of_kind(kind)):
            places.setdefault(mark.spot, []).append(mark)
        return places

    def add(self, marks: Iterable[Mark]) -> None:
        for kind, run in groupby(list(marks), attrgetter("kind")):
            self._marks.setdefault(kind, []).extend(run)
            self._places.pop(kind, None)

    def take(self, kind: str, wanted: Callable[[Mark], object]) -> list[Mark]:
        marks = self.of_kind(kind)
        taken = list(filter(wanted, marks))
        if taken:
            gone = set(map(id, taken))
            self._marks[kind] = [mark for mark in marks if id(mark) not in gone]
            self._places.pop(kind, None)
        return taken

    def remove(self, marks: Iterable[Mark]) -> None:
        gone = {id(mark): mark.kind for mark in marks}
        for kind in set(gone.values()):
            self.take(kind, lambda mark: id(mark) in gone)

    def ignore(self, kind: str, decoration: Callable[[Mark], object]) -> None:
        self.ignored += self.take(kind, decoration)

    def change(self, kind: str, wanted: Callable[[Mark], object], **changes: Any) -> None:
        self.add([mark.but(**changes) for mark in self.take(kind, wanted)])

    def accepts(self, mark: Mark) -> bool:
        return self.form.accepts(mark, self.topology)

    def is_off_grid(self, mark: Mark) -> bool:
        """It does not lie in a cell or between two."""
        at = mark.at or edge_of(mark) or mark.spot
        return at not in self.topology and len(self.topology.cells_at(at)) < 2

    def cut_out(self, places: Collection[Point]) -> None:
        """Make holes of the cells at these places."""
        cells = [cell for cell in self.topology.cells if cell in places]
        if self._tiling:
            self._tiling = self._tiling.without(cells)
        else:
            self.grid = self.grid.without(cells)

    def reframe(self, cells: set[Cell]) -> None:
        """Make these the playing area."""
        top, left = min(r for r, _ in cells), min(c for _, c in cells)
        rows, cols = max(r for r, _ in cells) - top + 1, max(c for _, c in cells) - left + 1
        holes = frozenset(
            (r, c) for r in range(rows) for c in range(cols) if (r + top, c + left) not in cells
        )
        self.grid = Grid(rows, cols, holes)
        if top or left:
            self.offset = self.offset[0] - top, self.offset[1] - left
            self.ignored = [moved(mark, (-top, -left)) for mark in self.ignored]
            marks, self._marks = self.marks, {}
            self.add(moved(mark, (-top, -left)) for mark in marks)

    def finished(self) -> Board:
        grid, drawn, marks = self.grid, self._drawn, tuple(self.marks)
        as_drawn = drawn.geometry(), drawn.marks, drawn.ignored, drawn.params
        tiles = drawn.cells and tuple(tile for tile in drawn.cells if tile.at in self.topology)
        if tiles == drawn.cells and (grid, marks, tuple(self.ignored), self.params) == as_drawn:
            return drawn
        return drawn.but(
            rows=grid.rows or None,
            cols=grid.cols or None,
            cells=tiles,
            holes=tuple(grid.holes),
            marks=marks,
            ignored=self.ignored,
            params=self.params,
        )


def moved_point(point: Point, offset: Point) -> Point:
    return point[0] + offset[0], point[1] + offset[1]


def moved(mark: Mark, offset: Point) -> Mark:
    return mark.but(
        at=mark.at and moved_point(mark.at, offset),
        points=mark.points and [moved_point(point, offset) for point in mark.points],
        cells=mark.cells and [moved_point(cell, offset) for cell in mark.cells],
    )


def edge_of(mark: Mark) -> Point | None:
    """The edge that a path runs along."""
    return _joins_vertices(mark, 1)


def diagonal_of(mark: Mark) -> Point | None:
    """The cell that a path crosses from corner to corner."""
    return _joins_vertices(mark, 2)


def _joins_vertices(mark: Mark, squared_length: int) -> Point | None:
    if mark.kind != "path" or not mark.points or len(mark.points) != 2:
        return None
    a, b = mark.points
    on_vertex = a[0] % 1 == a[1] % 1 == 0.5
    return between(a, b) if on_vertex and round(dist(a, b) ** 2, 3) == squared_length else None
