"""SudokuPad's own JSON, plain or shortened, in which constraints are only drawn."""

import json
import re
from collections.abc import Iterator
from typing import Annotated, Any, TypeVar

from pydantic import AliasChoices, AliasGenerator, BeforeValidator, ConfigDict

from ingest.geometry import Cell, Point
from ingest.links.decoded import Decoded
from ingest.links.sudokupad import common
from ingest.links.sudokupad.common import UNKNOWN_VARIANT, Loose, Text, text
from ingest.links.sudokupad.fpuzzles import SWITCHES
from ingest.links.sudokupad.notes import RULES_JUDGED, Notes, is_note
from ingest.model.board import Board, Mark
from ingest.model.colors import css_color_name
from ingest.model.document import Doubt
from ingest.model.drawing import Drawing

_SHORT_TOKEN = re.compile(
    r"""
      '(?P<string>(?:[^'\\]|\\.)*+)'?  |  (?P<quoted>"(?:[^"\\]|\\.)*+"?)
    | (?P<word>[^\s\[\]{},:'"]+)(?P<key>:)?
    | (?P<empty>(?<=[\[,])(?=,)|(?<=,)(?=\]))
    """,
    re.VERBOSE | re.DOTALL,
)
_NUMBER = re.compile(r"-?(?:0|[1-9][0-9]{0,14})(?:\.[0-9]+)?(?:e-[0-9]+)?")
_WORDS = {"t": "true", "f": "false", "true": "true", "false": "false", "null": "null"}
_ESCAPE = re.compile(r"""\\.|["\x00-\x1f]""", re.DOTALL)


def lengthen(short: str) -> str:
    """The shortened form as JSON, but for its short keys. JSON passes through unchanged."""
    return _SHORT_TOKEN.sub(_as_json, short)


def _as_json(token: re.Match[str]) -> str:
    if token["string"] is not None:
        return '"' + _ESCAPE.sub(_json_escape, token["string"]) + '"'
    if word := token["word"]:
        if token["key"]:
            return json.dumps(word) + ":"
        return _WORDS.get(word) or (word if _NUMBER.fullmatch(word) else json.dumps(word))
    return token["quoted"] or "{}"


def _json_escape(found: re.Match[str]) -> str:
    return "'" if found[0] == "\\'" else found[0] if found[0][0] == "\\" else json.dumps(found[0])[1:-1]


# The other names that a field goes by.
_KEYS = {
    "cells": ("ce",), "value": ("v",), "regions": ("re",), "cages": ("ca",), "lines": ("l",),
    "arrows": ("a",), "overlays": ("o",), "underlays": ("u",), "center": ("ct",), "width": ("w",),
    "height": ("h",), "rounded": ("r",), "text": ("te",), "color": ("c",), "points": ("wayPoints", "wp"),
    "fill": ("backgroundColor", "c2"), "outline": ("borderColor", "c1"), "metadata": ("metaData",),
    "switches": ("global",), "fog": ("foglight",), "pencil_marks": ("pencilMarks", "centremarks"),
}  # fmt: skip

T = TypeVar("T")
# In the shortened form an empty list inside another becomes `{}`.
_Many = Annotated[tuple[T, ...], BeforeValidator(lambda items: items or ())]


class _Keyed(Loose):
    model_config = ConfigDict(
        alias_generator=AliasGenerator(validation_alias=lambda name: AliasChoices(name, *_KEYS.get(name, ())))
    )


class _Square(_Keyed):
    value: Text = ""
    pencil_marks: _Many[Text] = ()


class _Cage(_Keyed):
    cells: _Many[Cell] = ()
    value: Text = ""

    @property
    def is_note(self) -> bool:
        return is_note(self.value, bool(self.cells))


class _Stroke(_Keyed):
    points: _Many[Point] = ()
    color: Text = ""


class _Shape(_Keyed):
    center: Point | None = None
    width: float | None = None
    height: float | None = None
    rounded: bool | None = None
    text: Text = ""
    fill: Text = ""
    outline: Text = ""


class _Puzzle(_Keyed):
    cells: _Many[_Many[_Square]]
    regions: _Many[_Many[Cell]] = ()
    cages: _Many[_Cage] = ()
    lines: _Many[_Stroke] = ()
    arrows: _Many[_Stroke] = ()
    overlays: _Many[_Shape] = ()
    underlays: _Many[_Shape] = ()
    metadata: dict[str, Any] | None = None
    switches: _Many[Text] = ()
    fog: Any = None


def read_scl(json_text: str) -> Decoded:
    puzzle = _Puzzle.model_validate_json(json_text)
    grid = common.grid_of(puzzle.cells)
    notes = Notes((cage.value for cage in puzzle.cages if cage.is_note), puzzle.metadata)
    title, author, rules = map(notes.words, ("title", "author", "rules"))
    regions = {cell: number for number, cells in enumerate(puzzle.regions) for cell in cells}
    squares = {(r, c): square for r, row in enumerate(puzzle.cells) for c, square in enumerate(row)}
    givens = [mark for at, square in squares.items() for mark in text(at, square.value)]
    drawn = list(_drawn(puzzle, squares))
    board = Board(rows=grid.rows, cols=grid.cols, marks=(*givens, *common.borders(grid, regions), *drawn))

    named = {*puzzle.switches, *notes.switches}
    variants = {SWITCHES[name] for name in named if name in SWITCHES}
    worded = not notes.words(RULES_JUDGED) and common.says_more(rules or "", variants)
    unnamed = drawn or puzzle.fog or named - SWITCHES.keys() or worded
    # SudokuPad is used for other genres too. Without regions nothing says that this is a Sudoku.
    if regions and (unnamed or not common.are_boxes(grid, regions)):
        variants.add(UNKNOWN_VARIANT)
    return Decoded(
        Drawing(board, doubts=tuple(_doubts(puzzle, notes))),
        genre="sudoku" if regions else None,
        variants=tuple(sorted(variants)),
        title=title,
        author=author,
        rules=rules,
        solution=common.solution(board, notes.words("solution") or ""),
    )


def _doubts(puzzle: _Puzzle, notes: Notes) -> Iterator[Doubt]:
    if notes.words("bgimage"):
        yield Doubt(
            code="background-picture", message="The link has a background picture, which may hold clues."
        )
    if any(not stroke.points and stroke.model_extra for stroke in puzzle.lines):
        yield Doubt(code="unread-element", message="The link has a curved line that is not on the board.")


def _drawn(puzzle: _Puzzle, squares: dict[Cell, _Square]) -> Iterator[Mark]:
    for at, square in squares.items():
        yield from common.candidates(at, square.pencil_marks)
    for cage in puzzle.cages:
        if cage.cells and not cage.is_note:
            yield from common.cage(cage.cells, cage.value)
    for style, strokes in ((None, puzzle.lines), ("arrow", puzzle.arrows)):
        for stroke in strokes:
            if points := tuple(map(_position, stroke.points)):
                yield Mark(kind="path", points=points, style=style, color=css_color_name(stroke.color))
    for shape in (*puzzle.underlays, *puzzle.overlays):
        if shape.center:
            yield from _shape(_position(shape.center), shape)


def _shape(at: Point, shape: _Shape) -> Iterator[Mark]:
    fill, outline = css_color_name(shape.fill), css_color_name(shape.outline)
    yield from text(at, shape.text, meaning="text")
    if shape.text and {fill, outline} <= {None, "white"}:
        return  # only the paper behind the text
    if fill and shape.width == shape.height == 1 and not shape.rounded:
        yield Mark(kind="shade", at=at, color=fill)
    elif fill or outline:
        yield Mark(kind="symbol", at=at, shape="circle" if shape.rounded else "square", color=fill or "white")


def _position(point: Point) -> Point:
    return round(point[0] - 0.5, 3), round(point[1] - 0.5, 3)
