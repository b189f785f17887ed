"""A board's params, drawn under it: ships, shapes, dominoes, graphs and lines of text."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element

from ingest.model.legend import Domino, DrawnGraph, LegendItem, LegendText, Polyomino, Ship
from ingest.params import legend_of
from ingest.render.pen import (
    INK,
    PAPER,
    disc,
    element,
    label,
    polygon,
    shifted,
    square,
    strokes,
    text_width,
    units,
)

_TILE = 0.4  # a cell of a ship or a shape
_GAP = 0.35
_FONT = 0.42
_GRAY = "#5c636b"
_LONGEST_WORDS = 60


class LegendPicture(NamedTuple):
    """Its top left corner is the origin."""

    drawing: Element
    height: float
    width: float


def legend(params: Mapping[str, Any], width: float) -> LegendPicture:
    """The pieces flow in rows of this width, unless one alone is wider."""
    group = element("g")
    y = x = row_height = widest = 0.0
    for piece in (_piece(item) for name, value in sorted(params.items()) for item in legend_of(name, value)):
        if x and x + piece.width > width:
            y, x, row_height = y + row_height + _GAP, 0, 0
        group.append(shifted((y, x), piece.drawing))
        widest, row_height = max(widest, x + piece.width), max(row_height, piece.height)
        x += piece.width + _GAP
    return LegendPicture(group, y + row_height, widest)


def _piece(item: LegendItem) -> LegendPicture:
    match item:
        case LegendText(text):
            return _words(text)
        case Ship(length):
            return _ship(length)
        case Polyomino(rows):
            return _shape(rows)
        case Domino(faces):
            return _domino(faces)
        case DrawnGraph():
            return _graph(item)
    raise TypeError(f"There is no way to draw a {type(item).__name__}.")


def _words(text: str) -> LegendPicture:
    text = text if len(text) <= _LONGEST_WORDS else text[:_LONGEST_WORDS] + "…"
    return LegendPicture(label((_FONT / 2, 0), text, _FONT, INK, "start"), _FONT, text_width(text, _FONT))


def _ship(length: int) -> LegendPicture:
    hull = element("rect", width=units(length * _TILE), height=units(_TILE), rx=units(_TILE / 2), fill=_GRAY)
    seams = strokes(([(0, i * _TILE), (_TILE, i * _TILE)] for i in range(1, length)), PAPER, 0.03)
    return LegendPicture(element("g", hull, seams), _TILE, length * _TILE)


def _shape(rows: Sequence[str]) -> LegendPicture:
    cells = ((r, c) for r, row in enumerate(rows) for c, letter in enumerate(row) if letter == "#")
    tiles = (polygon(square(((r + 0.5) * _TILE, (c + 0.5) * _TILE), _TILE), _GRAY) for r, c in cells)
    return LegendPicture(element("g", *tiles, stroke=PAPER), len(rows) * _TILE, max(map(len, rows)) * _TILE)


def _domino(pair: tuple[int, int]) -> LegendPicture:
    def half(index: int, number: int) -> Iterator[Element]:
        centre = _TILE / 2, (index + 0.5) * _TILE
        yield polygon(square(centre, _TILE), "none", stroke=_GRAY)
        yield label(centre, str(number), 0.28, INK)

    return LegendPicture(element("g", *half(0, pair[0]), *half(1, pair[1])), _TILE, 2 * _TILE)


def _graph(graph: DrawnGraph) -> LegendPicture:
    top, left = map(min, zip(*graph.nodes, strict=True))
    nodes = [((y - top + 0.2) * _TILE, (x - left + 0.2) * _TILE) for y, x in graph.nodes]
    links = strokes(((nodes[a], nodes[b]) for a, b in graph.edges), INK, 0.04)
    height, width = (max(axis) + 0.2 * _TILE for axis in zip(*nodes, strict=True))
    return LegendPicture(element("g", links, *(disc(node, 0.08, INK) for node in nodes)), height, width)
