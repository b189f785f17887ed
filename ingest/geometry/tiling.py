"""Any tiling, given by the corners of its cells."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import pairwise, product
from math import atan2, dist, floor, pi, tau
from typing import cast

from ingest.geometry.points import CLOCKWISE, OPPOSITE, Cell, Place, Point, between
from ingest.geometry.topology import NotOnThisGrid, Topology

_NEAR = 0.1  # cells: far more than rounding or a page's blur, and less than half the way to any other place
_WIDEST = 2  # cells: no tile reaches farther
_STRIPED = ("hex", "tri", "iso")  # their cells lie in rows, which on a cube bend over the folds


class _Places:
    """Points by their one name."""

    def __init__(self) -> None:
        self._squares: dict[Cell, list[tuple[Point, Point]]] = defaultdict(list)

    def near(self, point: Point, reach: float) -> Iterator[tuple[Point, Point]]:
        spans = (range(floor(axis - reach), floor(axis + reach) + 1) for axis in point)
        for row, col in product(*spans):
            yield from (
                entry for entry in self._squares.get((row, col), ()) if dist(entry[0], point) <= reach
            )

    def find(self, point: Point) -> Point | None:
        nearest = min(self.near(point, _NEAR), key=lambda entry: dist(entry[0], point), default=None)
        return nearest and nearest[1]

    def add(self, point: Point, name: Point | None = None) -> Point:
        if (known := self.find(point)) is None:
            known = name or point
            self._squares[floor(point[0]), floor(point[1])].append((point, known))
        return known


def _rounded(point: Point) -> Point:
    return round(point[0], 3), round(point[1], 3)


def _bearing(start: Point, end: Point) -> float:
    """Clockwise from straight up."""
    return atan2(end[1] - start[1], start[0] - end[0]) % tau


def _direction(start: Point, end: Point) -> str:
    return CLOCKWISE[round(_bearing(start, end) / (pi / 4)) % 8]


class Tiling(Topology):
    """A cell is named by its centre as drawn, and an edge by its middle."""

    def __init__(self, name: str, outlines: Mapping[Point, Sequence[Point]]) -> None:
        self.name = name
        self.holes = frozenset()
        self._places = _Places()
        self._sides: dict[Cell, list[Point]] = {}
        self._ends: dict[Point, tuple[Point, Point]] = {}
        self._touching: dict[Point, list[Cell]] = defaultdict(list)
        named = {at: [self._places.add(corner) for corner in outlines[at]] for at in sorted(outlines)}
        rounds = {cast("Cell", at): list(self._all_corners(corners)) for at, corners in named.items()}
        for cell, corners in rounds.items():
            self._add(cell, corners)
        for a, b in self.pairs:  # a line is stored by the point halfway between two centres
            self._places.add(between(a, b), self.edge(a, b))

    def _all_corners(self, corners: list[Point]) -> Iterator[Point]:
        """With those of its neighbours that lie along its sides, as in a wall of bricks."""
        for start, end in pairwise([*corners, *corners[:1]]):
            length = dist(start, end)
            close = (point for point, _ in self._places.near(between(start, end), min(length / 2, _WIDEST)))
            along = {p for p in close if dist(start, p) + dist(p, end) < length + _NEAR / 10} | {start}
            yield from sorted(along - {end}, key=lambda point: dist(start, point))

    def _add(self, cell: Cell, corners: list[Point]) -> None:
        self._places.add(cell)
        self._sides[cell] = []
        for start, end in pairwise([*corners, *corners[:1]]):
            side = self._places.add(_rounded(between(start, end)))
            self._sides[cell].append(side)
            self._ends[side] = min(start, end), max(start, end)
            self._touching[side].append(cell)
            self._touching[start].append(cell)

    @cached_property
    def cells(self) -> tuple[Cell, ...]:
        return tuple(cell for cell in self._sides if cell not in self.holes)

    def snap(self, point: Point) -> Point:
        return self._places.find(point) or point

    def sides(self, cell: Cell) -> list[Point]:
        return self._sides[cell]

    def ends(self, edge: Point) -> tuple[Point, Point]:
        return self._ends[edge]

    def cells_at(self, point: Point) -> list[Cell]:
        point = self.snap(point)
        return [cell for cell in self._touching.get(point, [cast("Cell", point)]) if cell in self]

    def _across(self, cell: Cell, side: Point) -> Cell | None:
        return next((other for other in self._touching[side] if other != cell and other in self), None)

    def neighbours(self, cell: Cell) -> list[Cell]:
        return list(dict.fromkeys(filter(None, (self._across(cell, side) for side in self._sides[cell]))))

    def edge(self, a: Cell, b: Cell) -> Point:
        return min(side for side in self._sides[a] if b in self._touching[side])

    def ring(self, cell: Cell) -> list[Cell | None]:
        touching = {other for corner in self.corners(cell) for other in self.cells_at(corner)} - {cell}
        ordered = sorted(touching, key=lambda other: _bearing(cell, other))
        ring: list[Cell | None] = []
        for one, following in pairwise([*ordered, *ordered[:1]]):
            is_next = (_bearing(cell, following) - _bearing(cell, one)) % tau < pi
            ring += [one] if is_next and following in self.neighbours(one) else [one, None]
        return ring or [None]

    def place(self, point: Point) -> Place:
        point = self.snap(point)
        if point in self:
            return Place.CELL
        if not self.cells_at(point):
            return Place.ELSEWHERE
        return Place.EDGE if point in self._ends else Place.VERTEX

    @cached_property
    def _steps(self) -> dict[str, Point]:
        """From one hexagon to the next."""
        if self.name != "hex":
            raise NotOnThisGrid(f"straight lines, which a {self.name} grid does not have")
        cell, sides = next(iter(self._sides.items()))
        return {_direction(cell, side): (2 * (side[0] - cell[0]), 2 * (side[1] - cell[1])) for side in sides}

    @property
    def axes(self) -> tuple[tuple[str, str], ...]:
        return tuple((OPPOSITE[way], way) for way in CLOCKWISE[2:6] if way in self._steps)

    def step(self, cell: Cell, direction: str, count: int = 1) -> Cell:
        if direction not in self._steps:
            raise NotOnThisGrid(f"rows that run {direction}, which this grid does not have")
        down, right = self._steps[direction]
        return cast("Cell", self.snap((cell[0] + down * count, cell[1] + right * count)))

    def _ways_through(self, cell: Cell) -> dict[str, tuple[Point, Point]]:
        """By direction, the sides at which a row enters the cell and leaves it."""
        sides = self._sides[cell]
        if self.name not in _STRIPED or (len(sides) % 2 and len(sides) != 3):
            raise NotOnThisGrid(f"rows of cells, which a {self.name} grid does not have")
        onward = (1, 2) if len(sides) == 3 else (len(sides) // 2,)
        ways = ((entry, sides[index - turn]) for index, entry in enumerate(sides) for turn in onward)
        return {_direction(*way): way for way in ways}

    def ray(self, cell: Cell, direction: str) -> list[Cell]:
        if direction not in (ways := self._ways_through(cell)):
            raise NotOnThisGrid(f"rows that run {direction}, which this grid does not have")
        cells: list[Cell] = []
        leaves = ways[direction][1]
        while (ahead := self._across(cell, leaves)) and ahead not in cells:
            cells.append(cell := ahead)
            onward = {way: out for way, (entry, out) in self._ways_through(cell).items() if entry == leaves}
            leaves = onward.get(direction) or next(iter(onward.values()))
        return cells

    def rays(self, cell: Cell) -> list[list[Cell]]:
        return [self.ray(cell, direction) for direction in self._ways_through(cell)]

    def _rows(self) -> Iterable[tuple[Cell, ...]]:
        """Each once, across holes."""
        whole, rows = self.whole, dict[frozenset[Cell], tuple[Cell, ...]]()
        for cell in whole.rim:
            for direction, (entry, _) in self._ways_through(cell).items():
                if not whole.is_inner_edge(entry):
                    row = (cell, *whole.ray(cell, direction))
                    rows.setdefault(frozenset(row), row)
        return rows.values()

    def lines(self) -> list[list[Cell]]:
        return [[cell for cell in row if cell in self] for row in self._rows()]

    def runs(self, length: int) -> Iterator[list[Cell]]:
        windows = (
            row[start : start + length] for row in self._rows() for start in range(len(row) - length + 1)
        )
        return (list(run) for run in windows if self._members.issuperset(run))
