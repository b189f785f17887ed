"""A board's marks as f-puzzles constraints, with cosmetics for those that the app does not draw."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from itertools import product
from typing import Any

from ingest.geometry import Point, cell_at, touching
from ingest.links.sudokupad import common
from ingest.links.sudokupad.fpuzzles import BUILT_IN_LINES, COSMETIC, DIRECTIONS, INDEXERS, LINES, STYLES
from ingest.model.board import Board, Mark
from ingest.model.looks import BATTENBURG, LINE_LOOKS, css_of, line_colors

Item = tuple[str, dict[str, Any]]  # a key, and an entry of its list

_LINE_WIDTH, _THIN_WIDTH = 0.3, 0.1  # cells
_INK, _PAPER = "#000000", "#FFFFFF"
_TINTS = {"columnindexer": "#C77C7C", "rowindexer": "#7CC77C", "boxindexer": "#7C7CC7"}
_SIGNS = {"left": "<", "right": ">", "up": "^", "down": "v"}
_DIRECTION_CODES = {direction: code for code, direction in DIRECTIONS.items()}


def constraint_keys(board: Board, variants: Collection[str]) -> dict[str, Any]:
    texts: dict[Point, list[Mark]] = defaultdict(list)
    for mark in board.of_kind("text"):
        texts[mark.spot].append(mark)
    keys: dict[str, Any] = defaultdict(list)
    for key, entry in (*_paths(board), *_cages(board, texts), *_symbols(board, texts), *_texts(board)):
        keys[key].append({name: value for name, value in entry.items() if value is not None})
    for path in board.of_kind("path"):
        if path.meaning == "diagonal":
            keys["diagonal-" if path.spot[0] == path.spot[1] else "diagonal+"] = True
    for key, entry in _only_shown(board, variants):
        keys[key].append({**entry, common.ONLY_SHOWS: True})
    return dict(keys)


def _names(points: Iterable[Point] | None) -> list[str]:
    return [f"R{row + 1}C{col + 1}" for row, col in map(cell_at, points or ())]


def _own(meaning: str | None) -> str | None:
    """A cosmetic bears the meaning that no key has."""
    return None if meaning in COSMETIC else meaning


def _shape(at: Point, shape: str, fill: str | None, size: float, outline: str = _INK, **more: Any) -> Item:
    entry = {
        "cells": _names(touching(at)),
        "baseC": fill or "transparent",
        "outlineC": outline,
        "fontC": _INK,
    }
    turn = {"angle": 45} if shape == "diamond" else {}
    return "circle" if shape == "circle" else "rectangle", {
        **entry,
        "width": size,
        "height": size,
        **turn,
        **more,
    }


def _text(at: Point, value: str | None, meaning: str | None = None) -> Item:
    size = 0.5 if at[0] % 1 or at[1] % 1 else 0.7
    return "text", {
        "cells": _names(touching(at)),
        "value": value,
        "fontC": _INK,
        "size": size,
        "meaning": meaning,
    }


def _paths(board: Board) -> Iterator[Item]:
    colors = line_colors(board.marks)
    pills = [mark.cells or () for mark in board.of_kind("cage") if mark.meaning == "arrow"]
    arrows: dict[tuple[Point, ...], list[list[str]]] = defaultdict(list)  # by their ring or pill
    for path in board.of_kind("path"):
        line, meaning = _names(path.points), path.meaning or ""
        if path.style == "arrow":
            arrows[next((pill for pill in pills if path.spot in pill), (path.spot,))].append(line)
        elif path.style in STYLES.values():
            yield path.style or "", {"lines": [line]}
        elif meaning in LINE_LOOKS:
            key = "whispers" if meaning == "dutch-whispers" else meaning
            if key in LINES:
                yield key, {"lines": [line], "value": "4" if key != meaning else None}
            if key not in BUILT_IN_LINES:
                yield from _drawn_line(path, css_of(meaning, colors[meaning]), key if key in LINES else None)
        elif meaning != "diagonal":
            yield "line", {"lines": [line], "outlineC": path.color or "transparent", "width": _LINE_WIDTH}
    yield from (("arrow", {"lines": lines, "cells": _names(ring)}) for ring, lines in arrows.items())


def _drawn_line(path: Mark, css: str, twin_of: str | None) -> Iterator[Item]:
    look = LINE_LOOKS[path.meaning or ""]
    width = _THIN_WIDTH if look.shape and look.fill == "white" else _LINE_WIDTH
    source = {"fromConstraint": twin_of} if twin_of else {"meaning": path.meaning}
    yield "line", {"lines": [_names(path.points)], "outlineC": css, "width": width, **source}
    for at in look.end_points(path):
        fill, size = _PAPER if look.fill == "white" else css, 0.55 if look.shape == "diamond" else 0.8
        yield _shape(at, look.shape or "", fill, size, css, **{common.ONLY_SHOWS: True})


def _cages(board: Board, texts: dict[Point, list[Mark]]) -> Iterator[Item]:
    originals: dict[object, list[str]] = {}
    for cage in board.of_kind("cage"):
        cells, meaning = _names(cage.cells), cage.meaning
        value = next((mark.text for mark in texts[cage.spot] if mark.slot == "top-left"), None)
        if meaning is None:
            yield "killercage", {"cells": cells, "value": value}
        elif meaning == "clone":
            shape = tuple((row - cage.spot[0], col - cage.spot[1]) for row, col in cage.cells or ())
            if (original := originals.setdefault((cage.text, shape), cells)) is not cells:
                yield "clone", {"cells": original, "cloneCells": cells}
        elif meaning in ("extraregion", *INDEXERS):
            yield meaning, {"cells": cells}
        elif meaning != "arrow":
            entry = {"cells": cells, "outlineC": _INK, "fontC": _INK, "meaning": _own(meaning)}
            yield "cage", {**entry, "value": value if meaning == "cage" else None}


def _symbols(board: Board, texts: dict[Point, list[Mark]]) -> Iterator[Item]:
    grid = board.geometry()
    for mark in board.of_kind("symbol"):
        at, meaning = mark.spot, mark.meaning
        cells = _names(touching(at))
        values = [text.text for text in texts[at] if text.meaning == meaning]
        is_dot = mark.shape == "circle" and len(cells) == 2
        if mark.shape == "inequality":
            yield _text(at, _SIGNS.get(mark.direction or ""))
        elif mark.shape == "battenburg":
            yield _text(at, BATTENBURG)
        elif meaning == "quadruple":
            yield meaning, {"cells": cells, "values": list(map(common.digit, values))}
        elif meaning in ("maximum", "minimum"):
            yield meaning, {"cell": cells[0]}
        elif is_dot and meaning in (None, "difference", "ratio"):
            key = meaning or ("ratio" if mark.color == "black" else "difference")
            yield key, {"cells": cells, "value": next(iter(values), None)}
        elif at in grid and not meaning and mark.color == "gray":
            yield "odd" if mark.shape == "circle" else "even", {"cell": cells[0]}
        else:
            size = 0.8 if at in grid else 0.5
            yield _shape(at, mark.shape or "", mark.color, size, meaning=_own(meaning))


def _texts(board: Board) -> Iterator[Item]:
    grid = board.geometry()
    for mark in board.of_kind("text"):
        cells, meaning = _names(touching(mark.spot)), mark.meaning
        if mark.slot or meaning in ("quadruple", "difference", "ratio") or (mark.at in grid and not meaning):
            continue
        entry = {"cell": cells[0], "value": mark.text}
        if mark.direction in _DIRECTION_CODES:
            diagonal = _names(grid.ray(cell_at(mark.spot), mark.direction or ""))
            yield (
                "littlekillersum",
                {**entry, "direction": _DIRECTION_CODES[mark.direction or ""], "cells": diagonal},
            )
        elif not meaning and len(cells) == 1:
            yield "sandwichsum", entry
        elif not meaning and len(cells) == 2:
            yield "xv", {"cells": cells, "value": mark.text}
        elif meaning in ("xsum", "skyscraper"):
            yield from ((meaning, entry), _text(mark.spot, mark.text))
        else:
            yield _text(mark.spot, mark.text, _own(meaning))


def _only_shown(board: Board, variants: Collection[str]) -> Iterator[Item]:
    """What a solver needs to see of a rule that has no marks, or none that the app draws."""
    for cage in board.of_kind("cage"):
        if tint := _TINTS.get(cage.meaning or ""):
            yield "cage", {"cells": _names(cage.cells), "outlineC": tint, "fontC": _INK}
    for rows, cols in product((range(1, 4), range(5, 8)), repeat=2) if "windoku" in variants else ():
        yield "extraregion", {"cells": _names(product(rows, cols))}
    size = board.rows or 0
    for cols in (range(size), range(size)[::-1]) if "anti-diagonal" in variants else ():
        yield "line", {"lines": [_names(enumerate(cols))], "outlineC": "#34BBE6", "width": _THIN_WIDTH}
