"""The empty grid."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise
from xml.etree.ElementTree import Element

from ingest.geometry import Grid, Point, between, edge_ends
from ingest.model.board import Board
from ingest.render.pen import INK, square, strokes
from ingest.render.strokes import BOLD

_RULE, _RULE_WIDTH = "#9aa1a9", 0.025

_Side = tuple[Point, Point]


def tiles(board: Board) -> dict[Point, Sequence[Point]]:
    """The corners of each cell, by its centre."""
    if board.cells:
        return {tile.at: tile.corners for tile in board.cells}
    return {cell: square(cell) for cell in board.geometry().cells}


def outline(grid: Grid) -> set[Point]:
    """The edges that have a cell on one side only."""
    return {
        between((row, col), other)
        for row, col in grid.cells
        for other in ((row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1))
        if other not in grid
    }


def ruling(board: Board, dotted: bool) -> Iterator[Element]:
    if board.cells:
        vertices = {corner for tile in board.cells for corner in tile.corners}
        counts = Counter(side for tile in board.cells for side in _sides(tile.corners, vertices))
        inner, outer = ([side for side in counts if (counts[side] > 1) == shared] for shared in (True, False))
    else:
        grid = board.geometry()
        inner = [edge_ends(between(a, b)) for a, b in grid.pairs]
        outer = [edge_ends(edge) for edge in sorted(outline(grid))]
    if dotted:
        corners = sorted({corner for side in (*inner, *outer) for corner in side})
        yield strokes(((corner, corner) for corner in corners), INK, 0.13)
        return
    erased = {_rounded(mark.spot) for mark in board.of_kind("erased")}
    for sides, color, width in ((inner, _RULE, _RULE_WIDTH), (outer, INK, BOLD)):
        kept = (side for side in sides if not erased or _rounded(between(*side)) not in erased)
        yield strokes(_joined(sorted(kept)), color, width)


def _sides(corners: Sequence[Point], vertices: set[Point]) -> Iterator[_Side]:
    """Where cells lie like bricks, each half of a side has its own neighbour."""
    for a, b in pairwise((*corners, *corners[:1])):
        stops = (a, middle, b) if (middle := between(a, b)) in vertices else (a, b)
        yield from ((min(ends), max(ends)) for ends in pairwise(stops))


def _rounded(point: Point) -> Point:
    return round(point[0], 1), round(point[1], 1)


def _joined(sides: Sequence[_Side]) -> list[_Side]:
    """Sorted sides that follow each other in a straight line become one, which keeps files small."""
    starts: dict[tuple[Point, Point], Point] = {}  # by a run's end and its step
    for start, end in sides:
        way = end[0] - start[0], end[1] - start[1]
        starts[end, way] = starts.pop((start, way), start)
    return [(start, end) for (end, _), start in starts.items()]
