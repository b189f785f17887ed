"""The answer that a link checks against, `a=`, rewritten as a layer."""

import json
from collections import defaultdict
from typing import Any

from ingest.links.penpa.packing import unpack
from ingest.links.penpa.sheet import Layer, PenpaDocument
from ingest.links.penpa.styles import DOUBLE

_LISTS = ("surface", "loopline", "loopedge", "wall", "number", "symbol")
# By the letter that ends a symbol's entry.
_LETTERS = {
    "A": "circle_M", "B": "tri", "C": "arrow_S", "D": "battleship_B", "D+": "battleship_B+", "E": "star",
    "F": "tents", "G": "math", "H": "sun_moon", "I": "sun_moon",
}  # fmt: skip
# Where any one of several answers will do, a symbol is only its point: these stand in for the rest.
_BARE_SYMBOLS = {
    "square": (2, "square_LL"), "circle": (2, "circle_M"), "tri": (1, "ox_B"), "arrow": (1, "ox_B"),
    "battleship": (2, "battleship_B"), "tent": (2, "tents"), "star": (2, "star"), "akari": (3, "sun_moon"),
    "mine": (4, "sun_moon"),
}  # fmt: skip
_STROKES = {"loopline": "line", "loopedge": "lineE", "wall": "wall"}
_BLACK, _BOLD = 4, 2


def answer_layer(packed: str, sheet: PenpaDocument) -> Layer:
    layer: Layer = defaultdict(dict)
    # Shaded cells and black squares share the first list.
    first = "square" if "square" in sheet.checks and "surface" not in sheet.checks else "surface"
    names = (first, *_LISTS[1:]) if sheet.alternative_checks is None else sheet.alternative_checks
    for name, entries in zip(names, json.loads(unpack(packed)), strict=False):
        for entry in entries:
            _add(
                layer, name.removesuffix("_exact"), entry, f"{name}_exact" in sheet.checks or "_exact" in name
            )
    if "alphabet" in sheet.tags:  # which stores the letters in lower case
        for entry in layer["number"].values():
            entry[0] = entry[0].upper()
    return layer


def _add(layer: Layer, name: str, entry: Any, is_exact: bool) -> None:
    if name == "surface":
        cell, *colors = entry if isinstance(entry, list) else str(entry).split(",")
        layer["surface"][str(cell)] = [int(color) for color in colors] or _BLACK
        return
    point, _, rest = str(entry).partition(",")
    if name in _STROKES:
        other, _, style = rest.partition(",")
        # An exact check gives the line's style, of which 2 is bold. Any other gives the count of lines.
        double = style == str(DOUBLE) or (style == "2" and not is_exact)
        layer[_STROKES[name]][f"{point},{other}"] = DOUBLE if double and name == "loopline" else _BOLD
    elif name == "number":
        layer["number"][point] = [rest, 1, "1"]
    elif name in _BARE_SYMBOLS:
        layer["symbol"][point] = _BARE_SYMBOLS[name]
    elif name == "math":
        layer["symbol"][point] = [int(rest[0]), "math"]
    elif name == "symbol":
        layer["symbol"][point] = [int(rest[0]), _LETTERS.get(rest[1:], rest[1:])]
