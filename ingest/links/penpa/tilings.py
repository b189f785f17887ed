"""Penpa's point numbers on tilings other than squares. Places are `(y, x)` in cells."""

import tomllib
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from math import cos, radians, sin, sqrt
from typing import Any, Protocol

from ingest.geometry import Point
from ingest.links.penpa.squares import QUARTERS

_ROOT3 = sqrt(3)
_HEIGHT = _ROOT3 / 2  # of a triangle


class PointNumbering(Protocol):
    def locate(self, number: int) -> Point | None: ...

    def corners(self, cell: int) -> list[Point]: ...


def find_tiling(grid: str, nx: int, ny: int) -> PointNumbering | None:
    if grid == "hex":
        return _Triangular(3 * nx + 1, {0: _ring(2 * _HEIGHT / 3, range(30, 390, 60))}, _HEX_TEXT)
    if grid == "tri":
        up, down = (_ring(2 * _HEIGHT / 3, range(first, first + 360, 120)) for first in (-90, 90))
        return _Triangular(4 * nx // 3 + 4, {1: up, 2: down}, _TRI_TEXT)
    if grid == "pyramid":
        return _Bricks(nx + 4, (nx + 4) * (ny + 4))
    if grid not in _ORIGINS:
        return None
    unit = _units()[grid]
    return _Repeating(
        unit["points"], unit["corners"], lambda index, slot: _ORIGINS[grid](index, slot, nx, ny)
    )


def _ring(radius: float, degrees: Sequence[int]) -> list[Point]:
    """Clockwise from the right."""
    return [(radius * sin(radians(angle)), radius * cos(radians(angle))) for angle in degrees]


def _moved(origin: Point, offsets: Sequence[Sequence[float]]) -> list[Point]:
    return [(origin[0] + y, origin[1] + x) for y, x in offsets]


_TRIANGULAR_BLOCKS = (
    (0, 0), (2 * _HEIGHT / 3, 0), (_HEIGHT / 3, -0.5), (_HEIGHT / 2, -0.25), (_HEIGHT / 2, 0.25), (0, 0.5),
)  # fmt: skip
# Two runs of six places for small text.
_HEX_TEXT = _ring(0.3, (240, 300, 180, 0, 120, 60, 210, 270, 330, 150, 90, 30))
_TRI_TEXT = _ring(0.3, (240, 300, 180, 0, 120, 60, 210, 330, 270, 90, 150, 30))


@dataclass(frozen=True)
class _Triangular:
    """Hexagons and triangles share one lattice, and swap its cells and vertices."""

    side: int
    outlines: dict[int, list[Point]]  # by block
    text_places: list[Point]

    def locate(self, number: int) -> Point | None:
        area = self.side**2
        block, unit = divmod(number, area)
        if not 0 <= block < 18:
            return None
        if block < 6:
            down, right = _TRIANGULAR_BLOCKS[block]
        else:
            unit, slot = divmod(number % (6 * area), 6)
            down, right = self.text_places[slot + 6 * (block >= 12)]
        row, col = divmod(unit, self.side)
        return row * _HEIGHT + down, col + row % 2 / 2 + right

    def corners(self, cell: int) -> list[Point]:
        return _moved(self.locate(cell) or (0, 0), self.outlines[cell // self.side**2])


@dataclass(frozen=True)
class _Bricks:
    width: int
    block: int

    def locate(self, number: int) -> Point | None:
        block, unit = divmod(number, self.block)
        offset: Point
        if not 0 <= block < 10:
            return None
        if block < 4:
            offset = ((0, 0), (-0.5, 0.5), (0.5, 0.5), (0, 0.5))[block]
        elif block < 6:
            unit, half = divmod(number - 4 * self.block, 2)
            offset = 0.5, half / 2 - 0.25
        else:
            unit, quarter = divmod(number - 6 * self.block, 4)
            offset = QUARTERS[quarter]
        row, col = divmod(unit, self.width)
        return row + offset[0], col + row % 2 / 2 + offset[1]

    def corners(self, cell: int) -> list[Point]:
        return _moved(self.locate(cell) or (0, 0), [(-0.5, -0.5), (-0.5, 0.5), (0.5, 0.5), (0.5, -0.5)])


@dataclass(frozen=True)
class _Repeating:
    points: list[list[float]]
    outlines: dict[str, list[list[float]]]
    origin: Callable[[int, int], Point]

    def locate(self, number: int) -> Point | None:
        unit, slot = divmod(number, len(self.points))
        return _moved(self.origin(unit, slot), [self.points[slot]])[0] if number >= 0 else None

    def corners(self, cell: int) -> list[Point]:
        unit, slot = divmod(cell, len(self.points))
        return _moved(self.origin(unit, slot), self.outlines[str(slot)])


@cache
def _units() -> dict[str, Any]:
    return tomllib.loads(files(__package__).joinpath("tilings.toml").read_text(encoding="utf-8"))


def _octagons(unit: int, _slot: int, nx: int, _ny: int) -> Point:
    j, i = divmod(unit, nx + 2)
    return j, 2 * i + j % 2


def _tetrakis(unit: int, _slot: int, _nx: int, ny: int) -> Point:
    i, j = divmod(unit, 2 * ny + 2)
    return j, 2 * i + j % 2


def _snub(unit: int, _slot: int, nx: int, _ny: int) -> Point:
    j, i = divmod(unit, nx + 2)
    return j * (1 + _HEIGHT) - i / 2, i * (1 + _HEIGHT) + j / 2


def _rhombi(unit: int, _slot: int, nx: int, _ny: int) -> Point:
    j, i = divmod(unit, nx + 2)
    return (j - i % 2 / 2) * (1 + _ROOT3), i * (3 + _ROOT3) / 2


_CUBE_TOP = {0, *range(3, 7), *range(15, 19)}
_CUBE_LEFT = {1, *range(7, 11), *range(19, 23)}


def _cube(unit: int, slot: int, nx: int, _ny: int) -> Point:
    j, i = divmod(unit, nx)
    if slot in _CUBE_TOP:
        return -(i + j) / 2, (i - j) * _HEIGHT
    return i - j / 2, (-j if slot in _CUBE_LEFT else j) * _HEIGHT


_ORIGINS = {
    "truncated_square": _octagons,
    "tetrakis_square": _tetrakis,
    "snub_square": _snub,
    "cairo_pentagonal": _snub,
    "rhombitrihexagonal": _rhombi,
    "deltoidal_trihexagonal": _rhombi,
    "iso": _cube,
}
