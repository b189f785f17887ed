"""The format of 2019, brought up to the present one."""

import json
from collections.abc import Callable
from typing import Any

from ingest.links.penpa.packing import damaged
from ingest.links.penpa.sheet import Layer, PenpaDocument, checked_size
from ingest.links.penpa.squares import QUARTERS, Squares
from ingest.links.penpa.styles import CROSSED

_ARROWS = {"_U": "_0", "_L": "_1", "_R": "_2", "_D": "_3"}
_VARIANTS = {"kakuro": (1, 1, 2, 3, 4, 5, 6), "firefly": (3, 4, 1, 2, 5)}
_INEQUALITIES = (1, 3, 4, 2, 5, 7, 8, 6)
# By item: the present key, columns beyond the sheet's, and the stroke's ends, from its cell.
_STROKES = {
    1: ("line", -1, (0, 0), (0, 1)),
    2: ("line", 0, (0, 0), (1, 0)),
    3: ("line", -1, (0, 0), (1, 1)),
    4: ("line", -1, (0, 1), (1, 0)),
    5: ("lineE", 0, (-0.5, -0.5), (-0.5, 0.5)),
    6: ("lineE", 1, (-0.5, -0.5), (0.5, -0.5)),
    7: ("lineE", 0, (-0.5, -0.5), (0.5, 0.5)),
    8: ("lineE", 0, (-0.5, 0.5), (0.5, -0.5)),
    9: ("wall", 0, (0, -0.5), (0, 0.5)),
    10: ("wall", 0, (-0.5, 0), (0.5, 0)),
    24: ("deletelineE", 0, (-0.5, -0.5), (-0.5, 0.5)),
    25: ("deletelineE", 1, (-0.5, -0.5), (0.5, -0.5)),
}
_ITEMS = 26


def read_first_format(text: str) -> PenpaDocument:
    lines = text.split("\n")
    header = lines[0].split(",")
    if len(lines) < 2 or len(header) < 10:
        raise damaged("it holds no puzzle")
    nx, ny = checked_size(header[0], header[1])
    top, bottom, left, right = (min(max(int(margin), 0), nx + ny) for margin in header[3:7])
    old = _OldNumbers(Squares(nx, ny))
    cells = [(r, c) for r in range(top, ny - bottom) for c in range(left, nx - right)]
    return PenpaDocument(
        nx=nx,
        ny=ny,
        cells=tuple(map(old.squares.number, cells)),
        puzzle=old.layer(json.loads(lines[1])),
        answer=old.layer(json.loads(lines[2])) if len(lines) > 2 and lines[2].startswith("[") else {},
        outlined=not header[9].endswith("2"),
    )


class _OldNumbers:
    """Each table counted its own places in reading order."""

    def __init__(self, squares: Squares) -> None:
        self.squares = squares
        self.nx = squares.nx

    def layer(self, items: list[Any]) -> Layer:
        items = [item or {} for item in items] + [{}] * (_ITEMS - len(items))
        layer: Layer = {
            "surface": _rekeyed(items[0], self._cell),
            "number": _rekeyed(items[11], self._cell, _number)
            | _rekeyed(items[13], self._half, _number, "E"),
            "numberS": _rekeyed(items[12], lambda key: self._quarter(*divmod(key, 2 * self.nx))),
            "symbol": _rekeyed(items[16], self._cell, _symbol)
            | _rekeyed(items[17], self._half, _edge_symbol, "E"),
            "freeline": _free(items[18], self._cell),
            "freelineE": _free(items[19], self._vertex),
            "cage": self._cage(items[14], 2 * self.nx - 1, 0, 1) | self._cage(items[15], 2 * self.nx, 1, 0),
        }
        for item, name in enumerate(("thermo", "arrows", "direction", "squareframe"), 20):
            layer[name] = [[self._cell(int(cell)) for cell in path] for path in items[item]]
        for item, (name, wider, start, end) in _STROKES.items():
            for key, style in items[item].items():
                r, c = divmod(int(key), self.nx + wider)
                ends = (r + start[0], c + start[1]), (r + end[0], c + end[1])
                middle = r + (start[0] + end[0]) / 2, c + (start[1] + end[1]) / 2
                numbers = map(self.squares.number, [middle] if style == CROSSED else ends)
                layer.setdefault(name, {})[",".join(map(str, numbers))] = style
        return layer

    def _cell(self, key: int) -> int:
        return self.squares.number(divmod(key, self.nx))

    def _vertex(self, key: int) -> int:
        y, x = divmod(key, self.nx + 1)
        return self.squares.number((y - 0.5, x - 0.5))

    def _half(self, key: int) -> int:
        y, x = divmod(key, 2 * self.nx + 1)
        return self.squares.number(((y - 1) / 2, (x - 1) / 2))

    def _quarter(self, y: int, x: int) -> int:
        return self.squares.small_number((y // 2, x // 2), QUARTERS[y % 2 * 2 + x % 2])

    def _cage(self, table: Layer, width: int, down: int, right: int) -> Layer:
        starts = ((divmod(int(key), width), style) for key, style in table.items())
        return {f"{self._quarter(y, x)},{self._quarter(y + down, x + right)}": s for (y, x), s in starts}


def _rekeyed(
    table: Layer, number: Callable[[int], int], update: Callable[[Any], Any] = lambda v: v, suffix: str = ""
) -> Layer:
    return {f"{number(int(key))}{suffix}": update(value) for key, value in table.items()}


def _free(table: Layer, number: Callable[[int], int]) -> Layer:
    return {",".join(str(number(int(end))) for end in key.split(",")): style for key, style in table.items()}


def _number(entry: list[Any]) -> list[Any]:
    text, *rest = entry
    if rest[1:2] == ["2"] and str(text)[-2:] in _ARROWS:
        text = text[:-2] + _ARROWS[text[-2:]]
    return [text, *rest]


def _symbol(entry: list[Any]) -> list[Any]:
    variant, name = entry[:2]
    if variant == 0 and name.startswith("circle"):  # not yet the double ring
        return []
    if name == "cross":
        left, up, right, down = variant
        variant = [right, down, left, up]
    elif name.startswith("battleship") and variant >= 7:
        variant = 2
    elif name in _VARIANTS and 1 <= variant <= len(_VARIANTS[name]):
        variant = _VARIANTS[name][variant - 1]
    return [variant, name]


def _edge_symbol(entry: list[Any]) -> list[Any]:
    variant, name = entry[:2]
    return (
        [_INEQUALITIES[variant - 1], name] if name == "inequality" and 1 <= variant <= 8 else _symbol(entry)
    )
