"""Borders, lines, paths and cages."""

from collections import Counter
from collections.abc import Iterator, Sequence
from math import dist
from xml.etree.ElementTree import Element

from ingest.geometry import STRAIGHT, Cell, Point, cell_at, edge_ends, step
from ingest.model.board import Mark
from ingest.render.pen import PAPER, disc, paint, polygon, square, strokes

BOLD = 0.085
_THIN = 0.03
_SOFT = "#c3c7cd"
_CAGE_INSET = 0.4  # from a cell's centre
_DASHES = {"dotted": "1 5", "heavy-dotted": "1 7", "dashed": "6 5", "cage": "4 3"}
_WIDTHS = {"thin": _THIN, "cage": _THIN, "dotted": 0.05, "dashed": 0.05, "band": 0.6}


def _centres(at: Point, aside: float) -> tuple[Point, Point]:
    """Of the cells on either side of an edge."""
    row, col = at
    if row % 1:
        return (row - 0.5, col + aside), (row + 0.5, col + aside)
    return (row + aside, col - 0.5), (row + aside, col + 0.5)


def borders(marks: Sequence[Mark], ink: str, width: float) -> Iterator[Element]:
    for color, style in dict.fromkeys((mark.color, mark.style or "") for mark in marks):
        runs = (m.points or edge_ends(m.spot) for m in marks if (m.color, m.style or "") == (color, style))
        yield strokes(runs, paint(color, ink), _WIDTHS.get(style, width), stroke_dasharray=_DASHES.get(style))


def slash(at: Point, ink: str) -> Element:
    return strokes([square(at)[::2]], ink, _THIN)


def lines(marks: Sequence[Mark], ink: str) -> Iterator[Element]:
    """A line that is listed twice is a double bridge."""
    for color in dict.fromkeys(mark.color for mark in marks):
        copies = Counter((mark.spot, mark.points) for mark in marks if mark.color == color)
        runs = (
            points or _centres(at, 0.2 * (index - (count - 1) / 2))
            for (at, points), count in copies.items()
            for index in range(count)
        )
        yield strokes(runs, paint(color, ink), BOLD)


def path(mark: Mark, ink: str) -> Iterator[Element]:
    points, style = mark.points or (mark.spot,), mark.style or ""
    soft = paint(mark.color, _SOFT)
    if style.startswith("thermo"):
        yield strokes([points], soft, 0.28)
        if "without" not in style:
            yield disc(points[0], 0.37, soft)
    elif style.startswith("arrow"):
        yield strokes([points, *_arrowhead(points)], soft, 0.06)
        if style == "arrow":
            yield disc(points[0], 0.37, PAPER, stroke=soft, stroke_width="2.4")
    elif style == "polygon":
        yield polygon(points, paint(mark.color, ink))
    elif mark.meaning or style not in ("", *_DASHES, *_WIDTHS):  # it runs under digits
        yield strokes([points], soft, 0.2)
    else:
        color = soft if style == "band" else paint(mark.color, ink)
        yield strokes([points], color, _WIDTHS.get(style, BOLD), stroke_dasharray=_DASHES.get(style))


def _arrowhead(points: Sequence[Point]) -> list[list[Point]]:
    if len(points) < 2 or not (length := dist(*points[-2:])):
        return []
    (from_y, from_x), (y, x) = points[-2:]
    down, right = 0.18 * (y - from_y) / length, 0.18 * (x - from_x) / length
    return [[(y - down - right, x - right + down), (y, x), (y - down + right, x - right - down)]]


def cage(mark: Mark, ink: str) -> Element:
    cells = set(map(cell_at, mark.cells or ()))
    fences = (
        _fence(cell, side, cells)
        for cell in sorted(cells)
        for side in STRAIGHT
        if step(cell, side) not in cells
    )
    return strokes(fences, paint(mark.color, ink), _THIN, stroke_dasharray=_DASHES["cage"])


def _fence(cell: Cell, side: str, cells: set[Cell]) -> Iterator[Point]:
    """Its two ends: short of a corner, level with the next fence, or past an inner corner."""
    down, right = step((0, 0), side)
    for along in ("left", "right") if down else ("up", "down"):
        beside = step(cell, along)
        reach = (
            _CAGE_INSET if beside not in cells else 1 - _CAGE_INSET if step(beside, side) in cells else 0.5
        )
        y, x = step((0, 0), along)
        yield cell[0] + _CAGE_INSET * down + reach * y, cell[1] + _CAGE_INSET * right + reach * x
