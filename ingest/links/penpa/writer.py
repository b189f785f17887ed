"""Marks as one layer of a sheet: the reverse of `layer`."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import Any, TypeVar

from ingest.geometry import Cell, Point, cell_at, edge_ends, touching
from ingest.links.penpa.sheet import Layer
from ingest.links.penpa.squares import QUARTERS, SIDES, Squares
from ingest.links.penpa.styles import (
    CUSTOM_COLORS,
    PATHS,
    SLOTS,
    STROKES,
    SURFACES,
    TEXT_ARROWS,
    TEXTS,
    THICK_LINES,
)
from ingest.links.penpa.symbols import PenpaSymbol, arrow_switches, symbol_code
from ingest.model.board import Mark

K = TypeVar("K")
V = TypeVar("V")

_TABLES = ("surface", "number", "numberS", "symbol", "line", "lineE", "freeline", "freelineE", "wall", "cage")
_HISTORIES = ("command_redo", "command_undo", "command_replay")
_SMALL_PLACES = {SLOTS[(y > 0) - (y < 0), (x > 0) - (x < 0)]: (y, x) for y, x in QUARTERS + SIDES}
_SOLID_SHAPES = ("circle", "square", "diamond", "hexagon", "triangle")
_WHITE_INK, _DASHED_CAGE = 4, 10
_SPLIT_BLOCK, _WHITE_BLOCK = (1, "kakuro"), (6, "kakuro")


def empty_layer() -> Layer:
    lists: Layer = {name: [] for name in (*PATHS, "killercages")}
    return (
        {name: {"__a": []} for name in _HISTORIES} | {name: {} for name in (*_TABLES, "deletelineE")} | lists
    )


def _code(codes: Mapping[K, V], meaning: V) -> K:
    for code, meant in codes.items():
        if meant == meaning:
            return code
    raise LookupError(meaning)


class LayerWriter:
    """A mark that Penpa has no way to draw is left out, so read the layer back before trusting it."""

    def __init__(self, marks: list[Mark], squares: Squares, margin: Cell) -> None:
        self._marks = marks
        self._squares = squares
        self._margin = margin
        self._layer = empty_layer()
        self.colors = empty_layer()  # filled with the layer
        solid = (mark for mark in marks if mark.kind == "shade" or mark.shape in _SOLID_SHAPES)
        self._dark = {mark.at for mark in solid if mark.color == "black"}
        self._black_cells = {mark.at for mark in marks if mark.color == "black" and mark.kind == "shade"}
        numbered = {mark.at for mark in marks if mark.kind == "text"}
        dots = [mark.spot for mark in marks if mark.shape == "circle" and mark.at not in numbered]
        self._circle = "circle_S" if any(row % 1 or col % 1 for row, col in dots) else "circle_L"

    def number(self, point: Point) -> int:
        return self._squares.number((point[0] + self._margin[0], point[1] + self._margin[1]))

    def layer(self) -> Layer:
        alike: dict[tuple[str, Point, str | None], list[Mark]] = defaultdict(list)
        for mark in self._marks:
            alike[mark.kind, mark.spot, mark.slot].append(mark)
        writers = {
            "shade": self._shade, "symbol": self._symbol, "border": self._border, "line": self._line,
            "path": self._path, "cage": self._cage, "erased": self._erased,
        }  # fmt: skip
        for (kind, _, _), group in sorted(alike.items(), key=lambda item: item[0][0] != "shade"):
            try:
                if kind == "text":
                    self._texts(group)
                elif len(group) > 1 and all(m.shape == "arrow" and m.color == "black" for m in group):
                    switches = arrow_switches([mark.direction for mark in group])
                    self._put("symbol", group[0].spot, [switches, "arrow_cross", 2])
                else:
                    for mark in group:
                        writers[kind](mark)
            except (LookupError, ValueError):  # no code for its look, or no point at its place
                continue
        return self._layer

    def _put(self, name: str, at: Point, entry: list[Any], color: str | None = None) -> None:
        """A point holds a second entry under a key that ends in E."""
        key = str(self.number(at))
        key += "E" * (key in self._layer[name])
        self._layer[name][key] = entry
        if color in CUSTOM_COLORS:
            self.colors[name][key] = CUSTOM_COLORS[color]

    def _join(self, name: str, points: Iterable[Point], style: int) -> None:
        self._layer[name][",".join(map(str, sorted(map(self.number, points))))] = style

    def _small(self, cell: Point, offset: Point) -> int:
        return self._squares.small_number((cell[0] + self._margin[0], cell[1] + self._margin[1]), offset)

    def _shade(self, mark: Mark) -> None:
        if mark.color == "white":
            self._put("symbol", mark.spot, [*_WHITE_BLOCK, 1])
            return
        surfaces, key = self._layer["surface"], str(self.number(mark.spot))
        color, before = _code(SURFACES, mark.color), surfaces.get(key)
        surfaces[key] = (
            color if before is None else [*(before if isinstance(before, list) else [before]), color]
        )

    def _symbol(self, mark: Mark) -> None:
        if code := symbol_code(PenpaSymbol(mark.shape or "", mark.color, mark.direction, mark.style)):
            name, variant = code
            is_small = name.endswith("_M") and (mark.spot[0] % 1 or mark.spot[1] % 1)
            name = self._circle if name == "circle_M" else name[:-1] + "S" if is_small else name
            self._put("symbol", mark.spot, [variant, name, 2], mark.color)

    def _texts(self, marks: list[Mark]) -> None:
        first = marks[0]
        on_dark = first.at in self._dark and not first.color
        ink = _WHITE_INK if on_dark else _code(TEXTS, (first.color, None))
        texts = [mark.text or "" for mark in marks]
        if first.slot:
            self._layer["numberS"][str(self._small(first.spot, _SMALL_PLACES[first.slot]))] = [texts[0], ink]
        elif first.style == "candidate":
            self._put("number", first.spot, [[int(str(digit) in texts) for digit in range(1, 10)], ink, "7"])
        elif 1 < len(marks) == len("".join(texts)) <= 4 and not any(mark.direction for mark in marks):
            self._put("number", first.spot, ["".join(texts), ink, "4"])
        else:
            for mark, text in zip(marks, texts, strict=True):
                if mark.direction:
                    text, mode = f"{text}_{TEXT_ARROWS.index(mark.direction)}", "2"
                else:
                    mode = "8" if mark.style == "caption" else "1" if len(text) < 3 else "6"
                self._put("number", mark.spot, [text, ink, mode])

    def _border(self, mark: Mark) -> None:
        self._join("lineE", edge_ends(mark.spot), _code(STROKES, (mark.color, mark.style)))

    def _erased(self, mark: Mark) -> None:
        self._join("deletelineE", edge_ends(mark.spot), 1)

    def _line(self, mark: Mark) -> None:
        self._join("line", touching(mark.spot), _code(STROKES, (mark.color, mark.style)))

    def _path(self, mark: Mark) -> None:
        points = mark.points or ()
        if mark.style in PATHS.values():
            name = _code(PATHS, mark.style)
            self._layer[name].append([self.number(point) for point in points])
            if name in THICK_LINES:
                self.colors[name].append(CUSTOM_COLORS.get(mark.color or ""))
            return
        a, b = points
        middle = (a[0] + b[0]) / 2, (a[1] + b[1]) / 2
        if (b[0] - a[0], b[1] - a[1], mark.style) == (1, 1, "thin") and middle in self._black_cells:
            del self._layer["surface"][str(self.number(middle))]  # the symbol brings its own fill
            self._put("symbol", middle, [*_SPLIT_BLOCK, 1])
        else:
            name = "freelineE" if a[0] % 1 and a[1] % 1 else "freeline"
            self._join(name, points, _code(STROKES, (mark.color, mark.style)))

    def _cage(self, mark: Mark) -> None:
        cells = set(map(cell_at, mark.cells or ()))
        self._layer["killercages"].append([self.number(cell) for cell in sorted(cells)])
        # The fence joins neighbouring quarters of the cage that have open ground along one side.
        quarters = {(r + down, c + right) for r, c in cells for down, right in QUARTERS}
        for y, x in sorted(quarters):
            for down, right in ((0, 0.5), (0.5, 0)):
                ends = (y, x), (y + down, x + right)
                beside = ((r + side * right, c + side * down) for r, c in ends for side in (-1, 1))
                if ends[1] in quarters and not quarters.issuperset(beside):
                    numbers = (
                        self._small(cell_at(p), (p[0] - round(p[0]), p[1] - round(p[1]))) for p in ends
                    )
                    self._layer["cage"][",".join(map(str, sorted(numbers)))] = _DASHED_CAGE
