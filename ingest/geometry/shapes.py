"""Polyominoes, and the ways to lay them on a grid."""

from collections.abc import Collection, Iterable, Iterator
from functools import lru_cache
from itertools import product
from math import prod

from ingest.geometry.points import Cell

Shape = tuple[Cell, ...]  # in reading order


def turned(cells: Iterable[Cell]) -> Iterator[list[Cell]]:
    """The points under each of the eight rotations and reflections, in the order given."""
    cells = list(cells)
    for swap, down, right in product((False, True), (1, -1), (1, -1)):
        yield [(c * down, r * right) if swap else (r * down, c * right) for r, c in cells]


def at_origin(cells: Iterable[Cell]) -> Shape:
    """The same for all shapes that differ only in place."""
    cells = sorted(cells)
    top, left = cells[0]
    return tuple((r - top, c - left) for r, c in cells)


@lru_cache(maxsize=1024)
def orientations(shape: Shape) -> tuple[Shape, ...]:
    """Each distinct rotation and reflection, with its first cell at (0, 0)."""
    return tuple(sorted(set(map(at_origin, turned(shape)))))


def canonical(cells: Iterable[Cell]) -> Shape:
    """The same for all shapes that differ only in place, rotation and reflection."""
    return orientations(at_origin(cells))[0]


def drawn_cells(rows: Iterable[str]) -> list[Cell]:
    """The cells marked `#`."""
    return [(r, c) for r, row in enumerate(rows) for c, sign in enumerate(row) if sign == "#"]


def drawn(*rows: str) -> Shape:
    return canonical(drawn_cells(rows))


def bar(length: int) -> Shape:
    return drawn("#" * length)


def placements(shape: Shape, cells: Iterable[Cell]) -> Iterator[Shape]:
    """Every way to lay the shape, turned or not, on these cells."""
    room = set(cells)
    for (top, left), offsets in product(sorted(room), orientations(shape)):
        placed = tuple([(top + r, left + c) for r, c in offsets])
        if room.issuperset(placed):
            yield placed


def extent(cells: Iterable[Cell]) -> tuple[int, int]:
    """The height and width of the smallest rectangle round them."""
    rows, cols = zip(*cells, strict=True)
    return max(rows) - min(rows) + 1, max(cols) - min(cols) + 1


def is_rectangle(cells: Collection[Cell]) -> bool:
    return prod(extent(cells)) == len(cells)


def survives_half_turn(cells: Collection[Cell]) -> bool:
    return at_origin(cells) == at_origin((-r, -c) for r, c in cells)
