"""A board's params, drawn under it: a fleet, a bank of shapes, graphs, or a line of words."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element

from pydantic import TypeAdapter, ValidationError

from ingest.geometry import Point
from ingest.model.limits import MAX_SIDE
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
from ingest.render.words import param_text

_TILE = 0.4  # a cell of a ship or a shape
_GAP = 0.35
_FONT = 0.42
_GRAY = "#5c636b"
_LONGEST_WORDS = 60
_PHRASES = {"stars": "{} ★", "max": "1–{}", "letters": "Letters: {}", "total": "Total: {}"}


class Piece(NamedTuple):
    """Its top left corner is the origin."""

    drawing: Element
    height: float
    width: float


def legend(params: Mapping[str, Any], width: float) -> Piece:
    """The pieces flow in rows of this width, unless one alone is wider."""
    group = element("g")
    y = x = row_height = widest = 0.0
    for piece in (piece for name, value in sorted(params.items()) for piece in _pieces(name, value)):
        if x and x + piece.width > width:
            y, x, row_height = y + row_height + _GAP, 0, 0
        group.append(shifted((y, x), piece.drawing))
        widest, row_height = max(widest, x + piece.width), max(row_height, piece.height)
        x += piece.width + _GAP
    return Piece(group, y + row_height, widest)


def _pieces(name: str, value: Any) -> list[Piece]:
    if name in _BANKS:
        form, draw = _BANKS[name]
        try:
            return [draw(item) for item in TypeAdapter(list[form]).validate_python(value)]  # type: ignore[valid-type]
        except (ValidationError, ValueError, LookupError):
            pass  # a malformed value is shown as it stands
    text = param_text(value)
    return [_words(_PHRASES[name].format(text) if name in _PHRASES else f"{name}: {text}")]


def _words(text: str) -> Piece:
    text = text if len(text) <= _LONGEST_WORDS else text[:_LONGEST_WORDS] + "…"
    return Piece(label((_FONT / 2, 0), text, _FONT, INK, "start"), _FONT, text_width(text, _FONT))


def _ship(length: int) -> Piece:
    if not 0 < length <= MAX_SIDE:
        raise ValueError("no ship has this length")
    hull = element("rect", width=units(length * _TILE), height=units(_TILE), rx=units(_TILE / 2), fill=_GRAY)
    seams = strokes(([(0, i * _TILE), (_TILE, i * _TILE)] for i in range(1, length)), PAPER, 0.03)
    return Piece(element("g", hull, seams), _TILE, length * _TILE)


def _shape(rows: list[str]) -> Piece:
    cells = ((r, c) for r, row in enumerate(rows) for c, letter in enumerate(row) if letter == "#")
    tiles = (polygon(square(((r + 0.5) * _TILE, (c + 0.5) * _TILE), _TILE), _GRAY) for r, c in cells)
    return Piece(element("g", *tiles, stroke=PAPER), len(rows) * _TILE, max(map(len, rows)) * _TILE)


def _domino(pair: tuple[int, int]) -> Piece:
    def half(index: int, number: int) -> Iterator[Element]:
        centre = _TILE / 2, (index + 0.5) * _TILE
        yield polygon(square(centre, _TILE), "none", stroke=_GRAY)
        yield label(centre, str(number), 0.28, INK)

    return Piece(element("g", *half(0, pair[0]), *half(1, pair[1])), _TILE, 2 * _TILE)


def _graph(graph: dict[str, Any]) -> Piece:
    given = TypeAdapter(list[Point]).validate_python(graph["nodes"])
    edges = TypeAdapter(list[tuple[int, int]]).validate_python(graph["edges"])
    top, left = map(min, zip(*given, strict=True))
    nodes = [((y - top + 0.2) * _TILE, (x - left + 0.2) * _TILE) for y, x in given]
    links = strokes(((nodes[a], nodes[b]) for a, b in edges), INK, 0.04)
    height, width = (max(axis) + 0.2 * _TILE for axis in zip(*nodes, strict=True))
    return Piece(element("g", links, *(disc(node, 0.08, INK) for node in nodes)), height, width)


# The form of one item of a param that is a list, and how to draw it.
_BANKS: dict[str, tuple[Any, Callable[[Any], Piece]]] = {
    "fleet": (int, _ship),
    "shapes": (list[str], _shape),
    "dominoes": (tuple[int, int], _domino),
    "graphs": (dict[str, Any], _graph),
}
