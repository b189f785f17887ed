"""The places that a code is laid over, each in the order of puzz.link."""

from collections.abc import Callable, Sequence

from ingest.geometry import Point
from ingest.notation.puzzlink.body import InkedBoard

Places = Callable[[InkedBoard], Sequence[Point]]


def cells(inked: InkedBoard) -> list[Point]:
    if inked.tiles:
        return [tile.at for tile in inked.tiles]
    return [(r, c) for r in range(inked.rows) for c in range(inked.cols)]


def vertices(inked: InkedBoard) -> list[Point]:
    return [(r - 0.5, c - 0.5) for r in range(inked.rows + 1) for c in range(inked.cols + 1)]


def inner_vertices(inked: InkedBoard) -> list[Point]:
    return [(r + 0.5, c + 0.5) for r in range(inked.rows - 1) for c in range(inked.cols - 1)]


def half_steps(inked: InkedBoard) -> list[Point]:
    """Cells, inner edges and inner vertices."""
    return [(r / 2, c / 2) for r in range(2 * inked.rows - 1) for c in range(2 * inked.cols - 1)]


def upright_edges(inked: InkedBoard) -> list[Point]:
    return [(r, c + 0.5) for r in range(inked.rows) for c in range(inked.cols - 1)]


def flat_edges(inked: InkedBoard) -> list[Point]:
    return [(r + 0.5, c) for r in range(inked.rows - 1) for c in range(inked.cols)]


def inner_edges(inked: InkedBoard) -> list[Point]:
    return [*upright_edges(inked), *flat_edges(inked)]


def outline_edges(inked: InkedBoard) -> list[Point]:
    return _round(inked, 0.5)


def edge_pairs(inked: InkedBoard) -> list[Point]:
    """The right and the lower edge of each cell."""
    return [edge for r, c in cells(inked) for edge in ((r, c + 0.5), (r + 0.5, c))]


def two_sides(inked: InkedBoard) -> list[Point]:
    return _stacks(inked, 1, 1)


def four_sides(inked: InkedBoard) -> list[Point]:
    return _round(inked, 1)


def stacks(inked: InkedBoard) -> list[Point]:
    """Room for as many runs as a line can hold."""
    return _stacks(inked, (inked.rows + 1) // 2, (inked.cols + 1) // 2)


def stacks_of(depth: int) -> Places:
    return lambda inked: _stacks(inked, depth, depth)


def in_turn(*runs: Places) -> Places:
    return lambda inked: [place for run in runs for place in run(inked)]


def _round(inked: InkedBoard, out: float) -> list[Point]:
    """Above, below, left and right."""
    flat = [(r, c) for r in (-out, inked.rows - 1 + out) for c in range(inked.cols)]
    return [*flat, *((r, c) for c in (-out, inked.cols - 1 + out) for r in range(inked.rows))]


def _stacks(inked: InkedBoard, height: int, width: int) -> list[Point]:
    """Above each column, then left of each row, from the grid outwards."""
    above = [(-1 - depth, c) for c in range(inked.cols) for depth in range(height)]
    return [*above, *((r, -1 - depth) for r in range(inked.rows) for depth in range(width))]
