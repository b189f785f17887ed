"""Two kinds of answer that print shows in its own way: strokes across cells, and pieces that move."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from itertools import pairwise

from ingest.geometry import Point, touching
from ingest.model.board import Board, Mark

# By the signs of a step that does not go down.
_AXES = {(-1, 0): "up", (0, 1): "right", (0, -1): "right", (-1, -1): "up-left", (-1, 1): "up-right"}
_OPPOSITE = {"down": "up", "left": "right", "down-right": "up-left", "down-left": "up-right"}


def stroke_axes(marks: Iterable[Mark]) -> dict[Point, frozenset[str]]:
    """How strokes lie in each cell. Bars and diagonals that meet are read as lines, cut up anywhere."""
    axes = defaultdict(set)
    for mark in marks:
        points = touching(mark.spot) if mark.kind == "line" else mark.points if mark.kind == "path" else ()
        for cell, axis in (half for a, b in pairwise(points or ()) for half in _halves(a, b)):
            axes[cell].add(axis)
    return {cell: frozenset(here) for cell, here in axes.items()}


def along_axes(directions: Mapping[Point, frozenset[str]]) -> dict[Point, frozenset[str]]:
    """Arrows in a row are printed as one long line, which shows how they lie and not where they point."""
    return {cell: frozenset(_OPPOSITE.get(way, way) for way in ways) for cell, ways in directions.items()}


def _halves(a: Point, b: Point) -> Iterator[tuple[Point, str]]:
    (row, col), (row2, col2) = sorted((a, b), reverse=True)
    count = round(2 * max(row - row2, abs(col2 - col)))
    for n in range(count):
        down, right = 2 * (row2 - row) / count, 2 * (col2 - col) / count
        start, end = ((row + k * down / 2, col + k * right / 2) for k in (n, n + 1))
        centres = [point for point in (start, end) if not (point[0] % 1 or point[1] % 1)]
        if centres and down.is_integer() and right.is_integer():
            yield centres[0], _AXES[int(down), int(right)]


def moves(board: Board, lines: Collection[Point]) -> tuple[set[Point], set[Point]]:
    """Where the pieces start and arrive; nothing unless each line leads from a piece to a cell with none."""
    steps = Counter(cell for at in lines for cell in touching(at))
    ends: set[Point] = {cell for cell, count in steps.items() if count == 1}
    marks = (*board.marks, *board.ignored)
    circles = {mark.spot for mark in marks if mark.shape == "circle"}
    pieces = circles or {mark.spot for mark in marks if mark.kind == "text" or mark.color == "black"}
    starts = ends & pieces
    return (starts, ends - starts) if 2 * len(starts) == len(ends) else (set(), set())
