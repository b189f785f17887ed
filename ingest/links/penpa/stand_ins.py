"""What is drawn for a mark that Penpa does not have. The link's note turns it back."""

from collections.abc import Iterable, Iterator
from math import dist

from ingest.geometry import Grid, cell_at
from ingest.links.penpa.styles import CUSTOM_COLORS
from ingest.links.penpa.symbols import PenpaSymbol, symbol_code
from ingest.model.board import Mark

StandIns = tuple[tuple[Mark, Mark], ...]  # what is drawn and what is meant, both without a place

_HOLLOW = ("circle", "square", "diamond", "hexagon", "triangle")
_SHAPES: dict[str, dict[str, str | None]] = {
    "chevron": {"shape": "inequality"},
    "diagonal": {"shape": "stroke"},
    "pillow": {"shape": "square"},
    "ship": {"shape": "diamond", "color": "gray"},
    "pentagon": {"shape": "angleloop", "color": None, "style": "3"},
    "battenburg": {"shape": "sudokuetc", "color": None, "style": "1"},
}
_PICTURES = {"sheep": "🐑", "wolf": "🐺"}
_LISTS = ("quadruple", "outside")
_THICK_LINE = "thermometer-without-bulb"


def with_stand_ins(marks: list[Mark]) -> tuple[list[Mark], StandIns]:
    """No two different marks get the same look."""
    wanted = dict.fromkeys(_unplaced(mark) for mark in marks if _needs_stand_in(mark))
    if not wanted:
        return marks, ()
    in_use = {_unplaced(mark) for mark in marks if not _needs_stand_in(mark)}
    drawn_as = {}
    for meant in wanted:
        if drawn := next((mark for mark in _candidates(meant) if mark not in in_use), None):
            in_use.add(drawn)
            drawn_as[meant] = drawn
    changed = [_swapped(mark, drawn_as) if _needs_stand_in(mark) else mark for mark in marks]
    return changed, tuple((drawn, meant) for meant, drawn in drawn_as.items())


def regrouped(marks: list[Mark]) -> list[Mark]:
    pieces = [piece for mark in marks for piece in _pieces(mark)]
    return _with_lists_joined(_without_second_meanings(pieces))


def _pieces(mark: Mark) -> list[Mark]:
    """Indexing cells need not touch, but a cage's must. Reading makes one set of them again."""
    if not (mark.cells and (mark.meaning or "").endswith("indexer")):
        return [mark]
    cells = list(map(cell_at, mark.cells))
    side = max(map(max, cells)) + 1
    return [mark.but(cells=sorted(area)) for area in Grid(side, side).areas(cells)]


def _with_lists_joined(marks: list[Mark]) -> list[Mark]:
    """A point holds few texts, so a quadruple's digits are one. Its clue form parts them again."""
    lists: dict[Mark, list[str]] = {}
    others = []
    for mark in marks:
        if mark.text and (mark.meaning in _LISTS or mark.slot == "center"):
            lists.setdefault(mark.but(text=None), []).append(mark.text)
        else:
            others.append(mark)
    return others + [mark.but(text=" ".join(texts)) for mark, texts in lists.items()]


def _without_second_meanings(marks: list[Mark]) -> list[Mark]:
    """A number that serves several rules is written once. Reading gives it all of them again."""
    shared = {(m.at, m.text) for m in marks if m.text and m.meaning and m.meaning not in _LISTS}
    alike: dict[object, list[Mark]] = {}
    for mark in (m for m in marks if (m.at, m.text) in shared):
        alike.setdefault((mark.at, mark.text), []).append(mark)
    once = [
        max(ms, key=lambda m: m.direction or "").but(meaning=None) if ms[1:] else ms[0]
        for ms in alike.values()
    ]
    return [mark for mark in marks if (mark.at, mark.text) not in shared] + once


def without_stand_ins(marks: list[Mark], stand_ins: StandIns) -> list[Mark]:
    meant = {drawn: mark for drawn, mark in stand_ins if not drawn.model_extra}
    return [_swapped(mark, meant) for mark in marks] if meant else marks


def _unplaced(mark: Mark) -> Mark:
    return mark.model_copy(update={"at": None, "points": None, "cells": None})


def _swapped(mark: Mark, others: dict[Mark, Mark]) -> Mark:
    other = others.get(_unplaced(mark))
    return other.but(at=mark.at, points=mark.points, cells=mark.cells) if other else mark


def _has_symbol(mark: Mark) -> bool:
    return symbol_code(PenpaSymbol(mark.shape or "", mark.color, mark.direction, mark.style)) is not None


def _needs_stand_in(mark: Mark) -> bool:
    if mark.kind == "symbol":
        return not _has_symbol(mark) or bool(mark.meaning)
    if mark.kind == "path" and not mark.style and not any(axis % 1 for p in mark.points or () for axis in p):
        points = mark.points or ()
        return bool(mark.meaning) or len(points) != 2 or not 1 < dist(*points) < 2
    return bool(mark.meaning) or mark.slot == "center"


def _candidates(meant: Mark) -> Iterator[Mark]:
    plain = meant.but(meaning=None)
    if meant.shape in _PICTURES:
        yield Mark(kind="text", text=_PICTURES[meant.shape or ""])
    elif meant.kind == "symbol":
        plain = plain.but(**_SHAPES.get(meant.shape or "", {}))
        is_hollow = plain.shape in _HOLLOW and "-" not in (plain.direction or "")
        colors = (plain.color, *(("white", "black") if is_hollow else ("black", "white")), None, "gray")
        yield from filter(_has_symbol, _colored(plain, colors))
    elif meant.kind == "path" and not meant.style:
        own = plain.color if plain.color in CUSTOM_COLORS else None  # then it is gray
        yield from _colored(plain.but(style=_THICK_LINE), (own, *CUSTOM_COLORS))
    elif meant.kind == "text":  # a given may read the same
        yield from _colored(plain.but(slot=plain.slot and "top-left"), ("blue", "red", "green"))
    else:
        yield plain


def _colored(mark: Mark, colors: Iterable[str | None]) -> Iterator[Mark]:
    return (mark.but(color=color) for color in colors)
