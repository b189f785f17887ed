"""One layer of a sheet as marks."""

from collections.abc import Iterator
from itertools import chain, islice
from typing import Any

from ingest.geometry import STEPS, Point, between, cell_at
from ingest.links.penpa import strokes
from ingest.links.penpa.screen import Screen
from ingest.links.penpa.sheet import Layer
from ingest.links.penpa.styles import (
    CROSSED,
    HEX_TEXT_ARROWS,
    PATHS,
    SLOTS,
    SURFACES,
    TEXT_ARROWS,
    TEXTS,
    THICK_LINES,
)
from ingest.links.penpa.symbols import looks
from ingest.model.board import Mark, shared_mark
from ingest.model.colors import css_color_name
from ingest.model.limits import MAX_MARKS, too_many_marks

_STROKE_KINDS = {"lineE": "border", "freelineE": "border", "line": "line", "freeline": "line", "wall": "path"}
_KNOWN_KEYS = {
    *("surface", "number", "numberS", "symbol", "cage", "deletelineE", *_STROKE_KINDS, *PATHS),
    *("killercages", "command_undo", "command_redo", "command_replay"),  # not drawn
}
_KAKURO_FILLS = {1: "black", 2: "black", 3: "gray", 4: "gray", 5: "white", 6: "white"}
_WITH_ARROW, _TAPA, _CANDIDATES, _CAPTION = "2", "4", "7", "8"


class LayerReader:
    """`lost` names what the layer holds and no mark can stand for."""

    def __init__(self, layer: Layer, screen: Screen, colors: Layer | None = None) -> None:
        self._layer = layer
        self._screen = screen
        self._colors = colors or {}
        self._places: dict[str | int, Point] = {}
        self.lost = {
            f"elements of type {key!r}" for key, value in layer.items() if value and key not in _KNOWN_KEYS
        }

    def marks(self) -> list[Mark]:
        if not any(self._layer.values()):
            return []
        fills = list(islice(chain(self._surfaces(), self._symbols()), MAX_MARKS + 1))
        backdrops = {mark.at: mark for mark in reversed(fills) if mark.color != "white"}
        others = chain(
            self._numbers(backdrops), self._small_numbers(backdrops), self._strokes(), self._paths()
        )
        marks = list(islice(chain(fills, others), MAX_MARKS + 1))
        if len(marks) > MAX_MARKS:
            raise too_many_marks()
        return marks

    def _place(self, key: str | int) -> Point | None:
        at = self._places.get(key) or self._screen.place(key)
        if at is None:
            self.lost.add("entries on points that can't be located")
        else:
            self._places[key] = at
        return at

    def _entries(self, name: str) -> Iterator[tuple[Point, Any, str | None]]:
        """What is on screen: the place, the entry and its custom colour."""
        colors = self._colors.get(name) or {}
        for key, entry in (self._layer.get(name) or {}).items():
            if entry and (at := self._place(key)) and self._screen.shows(at):
                yield at, entry, css_color_name(colors.get(key)) if colors else None

    def _direction(self, stored: str | None) -> str | None:
        if stored and not self._screen.square:
            self.lost.add("the directions of arrows on this tiling")
            return None
        return stored and self._screen.direction(stored)

    def _text_direction(self, digit: int) -> str | None:
        if self._screen.board.grid == "hex" and digit < len(HEX_TEXT_ARROWS):
            return self._screen.nearest_direction(HEX_TEXT_ARROWS[digit])
        return self._direction(TEXT_ARROWS[digit])

    def _surfaces(self) -> Iterator[Mark]:
        for at, entry, custom in self._entries("surface"):
            for number in entry if isinstance(entry, list) else [entry]:
                if number:
                    yield shared_mark(
                        kind="shade", at=at, color=custom or SURFACES.get(number, f"color-{number}")
                    )

    def _symbols(self) -> Iterator[Mark]:
        for at, (variant, name, *_), custom in self._entries("symbol"):
            variant = int(variant) if isinstance(variant, str) and variant.isdecimal() else variant
            if name == "kakuro" and variant in _KAKURO_FILLS and self._screen.square:
                yield from self._kakuro_block(at, variant)
                continue
            for look in looks(name, variant):
                color = custom if custom and look.color else look.color
                direction = self._direction(look.direction)
                yield shared_mark(
                    kind="symbol", at=at, shape=look.shape, color=color, direction=direction, style=look.style
                )

    def _kakuro_block(self, at: Point, variant: int) -> Iterator[Mark]:
        yield shared_mark(kind="shade", at=at, color=_KAKURO_FILLS[variant])
        if variant % 2:
            down, right = STEPS[self._screen.direction("down-right")]
            ends = sorted((at[0] + down * half, at[1] + right * half) for half in (-0.5, 0.5))
            yield shared_mark(kind="path", points=tuple(ends), style="thin")

    def _numbers(self, backdrops: dict[Point | None, Mark]) -> Iterator[Mark]:
        for at, (content, style, mode, *_), _ in self._entries("number"):
            color, disc = _ink(style, backdrops.get(at))
            if disc and mode != _CAPTION:
                yield shared_mark(kind="symbol", at=at, shape="circle", color=disc)
            yield from self._texts(at, content, str(mode), color)

    def _texts(self, at: Point, content: Any, mode: str, color: str | None) -> Iterator[Mark]:
        if mode == _CANDIDATES and isinstance(content, list):
            digits = [str(digit) for digit, on in enumerate(content, 1) if on]
            style = "candidate" if len(digits) > 1 else None
            yield from (
                shared_mark(kind="text", at=at, text=digit, color=color, style=style) for digit in digits
            )
            return
        text, direction = _clean(content), None
        if mode == _WITH_ARROW and text[-2:-1] == "_" and text[-1] in "01234567":
            text, direction = text[:-2].strip(), self._text_direction(int(text[-1]))
        style = "caption" if mode == _CAPTION else None
        for part in "".join(text.split()) if mode == _TAPA else [text]:
            if part or direction:
                yield shared_mark(
                    kind="text", at=at, text=part, direction=direction, color=color, style=style
                )

    def _small_numbers(self, backdrops: dict[Point | None, Mark]) -> Iterator[Mark]:
        for at, (content, style, *_), _ in self._entries("numberS"):
            if not (text := _clean(content)):
                continue
            if not self._screen.square:
                yield shared_mark(kind="text", at=at, text=text, style="small")
                continue
            cell = cell_at(at)
            side = (at[0] > cell[0]) - (at[0] < cell[0]), (at[1] > cell[1]) - (at[1] < cell[1])
            color, _ = _ink(style, backdrops.get(cell))
            yield shared_mark(kind="text", at=cell, text=text, slot=SLOTS.get(side), color=color)

    def _pairs(self, name: str) -> Iterator[strokes.Stroke]:
        """The strokes on screen. A cross on an edge has that edge for both ends."""
        for key, style in (self._layer.get(name) or {}).items():
            first, _, second = key.partition(",")
            a, b = self._place(first), self._place(second or first)
            if style and a and b and self._screen.shows(between(a, b)):
                yield a, b, int(style)

    def _strokes(self) -> Iterator[Mark]:
        square = self._screen.square
        for name, kind in _STROKE_KINDS.items():
            for stroke in self._pairs(name):
                if stroke[2] == CROSSED:
                    yield shared_mark(kind="symbol", at=stroke[0], shape="cross")
                elif square:
                    yield from strokes.square_stroke(stroke)
                else:
                    yield strokes.tiled_stroke(stroke, kind)
        for a, b, _ in self._pairs("deletelineE"):
            yield shared_mark(kind="erased", at=between(a, b))
        fences = list(self._pairs("cage"))
        if square:
            yield from strokes.cages(fences, len(self._screen.grid.cells) + len(fences))
        else:
            yield from (shared_mark(kind="path", points=(a, b), style="cage") for a, b, _ in fences)

    def _paths(self) -> Iterator[Mark]:
        for name, style in PATHS.items():
            colors = dict(enumerate((self._colors.get(name) or ()) if name in THICK_LINES else ()))
            for index, numbers in enumerate(self._layer.get(name) or ()):
                points = tuple(filter(None, map(self._place, numbers or ())))
                if any(map(self._screen.shows, points)):
                    yield shared_mark(
                        kind="path", points=points, style=style, color=css_color_name(colors.get(index))
                    )


def _ink(style: int, backdrop: Mark | None) -> tuple[str | None, str | None]:
    """The colours of a text and of its disc. White is only worth saying where nothing dark lies under it."""
    color, disc = TEXTS.get(int(style), (None, None))
    if backdrop and color == "white":
        color = None
    if backdrop and backdrop.kind == "shade" and disc == backdrop.color:
        disc = None
    return color, disc


def _clean(content: object) -> str:
    if not isinstance(content, str | int | float):
        return ""
    return str(content).strip().encode(errors="replace").decode()  # JSON allows half a surrogate pair
