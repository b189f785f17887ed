"""SudokuPad's own JSON, plain or shortened, in which constraints are only drawn."""

import json
import re
from collections.abc import Iterator
from itertools import product
from typing import Annotated, Any, TypeVar

from pydantic import AliasChoices, AliasGenerator, BeforeValidator, ConfigDict

from ingest.geometry import Cell, Grid, Point
from ingest.links.decoded import Decoded
from ingest.links.sudokupad import common
from ingest.links.sudokupad.common import Loose, Text, text
from ingest.links.sudokupad.fpuzzles import SWITCHES
from ingest.links.sudokupad.notes import RULES_JUDGED, Notes, is_note
from ingest.model.board import Board, Mark
from ingest.model.claims import UNKNOWN_VARIANT
from ingest.model.colors import css_color_name
from ingest.model.document import Doubt
from ingest.model.drawing import Drawing
from ingest.notation.interpret import moved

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
    "thickness": ("th",), "effects": ("triggereffect",),
}  # fmt: skip

_THIN = 4  # in 64ths of a cell
_WIDEST_DISC = 1.2  # cells
_ABOUT_THE_APP = {"norowcol", "bgimage", "bgimageopacity", "bgimagetarget"}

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
    hidden: bool | None = None

    @property
    def is_note(self) -> bool:
        return is_note(self.value, bool(self.cells))


class _Stroke(_Keyed):
    points: _Many[Point] = ()
    color: Text = ""
    thickness: float | None = None


class _Shape(_Keyed):
    center: Point | None = None
    width: float | None = None
    height: float | None = None
    rounded: bool | None = None
    angle: float | None = None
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
    effects: Any = None


def read_scl(json_text: str) -> Decoded:
    puzzle = _Puzzle.model_validate_json(json_text)
    whole = common.grid_of(puzzle.cells)
    notes = Notes((cage.value for cage in puzzle.cages if cage.is_note), puzzle.metadata)
    title, author, rules = map(notes.words, ("title", "author", "rules"))
    regions = {cell: number for number, cells in enumerate(_regions(puzzle, whole)) for cell in cells}
    grid, shift = _playing_area(whole, regions)
    squares = {(r, c): square for r, row in enumerate(puzzle.cells) for c, square in enumerate(row)}
    givens = [mark for at, square in squares.items() for mark in text(at, square.value)]
    drawn = [*givens, *_drawn(puzzle, squares, whole, weighed=bool(regions))]
    # SudokuPad is used for other genres too. Without regions nothing says that this is a Sudoku.
    shifted = {(r + shift[0], c + shift[1]): number for (r, c), number in regions.items()}
    marks, variants = common.regions(grid, shifted) if regions else ([], set())
    marks += drawn if grid == whole else (moved(mark, shift) for mark in drawn)
    board = Board(rows=grid.rows, cols=grid.cols, marks=tuple(marks))

    named = {*puzzle.switches, *notes.switches} - _ABOUT_THE_APP
    variants |= {SWITCHES.get(name, UNKNOWN_VARIANT) for name in named if regions or name in SWITCHES}
    if regions and (puzzle.fog or puzzle.effects or any(common.is_fog(cage.value) for cage in puzzle.cages)):
        variants.add("foglight")
    if regions and grid == whole and "norowcol" in notes.switches and not _lines_are_caged(puzzle, grid):
        variants.add(UNKNOWN_VARIANT)
    stored = notes.words("solution") or ""
    inside = [
        v for (r, c), v in zip(whole.cells, stored, strict=False) if (r + shift[0], c + shift[1]) in grid
    ]
    return Decoded(
        Drawing(board, doubts=tuple(_doubts(puzzle, notes))),
        genre="sudoku" if regions else None,
        variants=tuple(sorted(variants)),
        title=title,
        author=author,
        rules=rules,
        rules_judged=bool(notes.words(RULES_JUDGED)),
        solution=common.solution(board, inside if len(stored) == len(whole.cells) else stored),
    )


def _regions(puzzle: _Puzzle, grid: Grid) -> list[tuple[Cell, ...]]:
    """Where the borders are only drawn, hidden cages may tell the app of the regions."""
    if any(puzzle.regions):
        return list(puzzle.regions)
    hidden = [cage.cells for cage in puzzle.cages if cage.hidden and not _is_line(cage.cells)]
    hidden = [cells for cells in hidden if len(grid.areas(cell for cell in cells if cell in grid)) == 1]
    cells = [cell for cells in hidden for cell in cells]
    return hidden if len(set(cells)) == len(cells) == len(hidden) ** 2 > 1 else []


def _is_line(cells: tuple[Cell, ...]) -> bool:
    return any(len(set(axis)) == 1 for axis in zip(*cells, strict=True))


def _lines_are_caged(puzzle: _Puzzle, grid: Grid) -> bool:
    caged = {frozenset(cage.cells) for cage in puzzle.cages if cage.hidden}
    return caged.issuperset(map(frozenset, grid.lines()))


def _playing_area(whole: Grid, regions: dict[Cell, int]) -> tuple[Grid, Cell]:
    """A margin for outside clues belongs to no region. Also gives the shift that takes it away."""
    size, (top, left) = len(set(regions.values())), min(regions, default=(0, 0))
    is_square = set(regions) == set(product(range(top, top + size), range(left, left + size)))
    return (Grid(size, size), (-top, -left)) if 1 < size < whole.rows and is_square else (whole, (0, 0))


def _doubts(puzzle: _Puzzle, notes: Notes) -> Iterator[Doubt]:
    if notes.words("bgimage"):
        yield Doubt(
            code="background-picture", message="The link has a background picture, which may hold clues."
        )
    if any(not stroke.points and stroke.model_extra for stroke in puzzle.lines):
        yield Doubt(code="unread-element", message="The link has a curved line that is not on the board.")


def _drawn(puzzle: _Puzzle, squares: dict[Cell, _Square], grid: Grid, *, weighed: bool) -> Iterator[Mark]:
    """Only a Sudoku's lines are `weighed`: a thin one is no thermometer."""
    for at, square in squares.items():
        yield from common.candidates(at, square.pencil_marks)
    for cage in puzzle.cages:
        if cage.cells and not (cage.is_note or cage.hidden or common.is_fog(cage.value)):
            yield from common.cage(cage.cells, cage.value)
    for style, strokes in ((None, puzzle.lines), ("arrow", puzzle.arrows)):
        for stroke in strokes:
            if points := tuple(map(_position, stroke.points)):
                thin = "thin" if weighed and stroke.thickness and stroke.thickness <= _THIN else None
                yield Mark(
                    kind="path", points=points, style=style or thin, color=css_color_name(stroke.color)
                )
    for shape in (*puzzle.underlays, *puzzle.overlays):
        if shape.center:
            yield from _shape(_position(shape.center), shape, grid)


def _shape(at: Point, shape: _Shape, grid: Grid) -> Iterator[Mark]:
    fill, outline = css_color_name(shape.fill), css_color_name(shape.outline)
    yield from text(at, common.turned(shape.text, shape.angle), meaning="text")
    if not (fill or outline) or (shape.text and {fill, outline} <= {None, "white"}):
        return  # only the paper behind the text
    height, width = shape.height or 0, shape.width or 0
    is_large = min(height, width) > 0.95 and not (shape.rounded or shape.angle)
    is_pill = shape.rounded and max(height, width) > _WIDEST_DISC > min(height, width)
    near = grid.cells if is_large or is_pill else ()
    covered = [(r, c) for r, c in near if abs(r - at[0]) < height / 2 and abs(c - at[1]) < width / 2]
    if is_pill and covered:
        yield Mark(kind="symbol", at=at, shape="pill", color=fill or "white", cells=tuple(covered))
    elif fill and covered and abs(len(covered) - height * width) < 0.15 * len(covered):
        yield from (Mark(kind="shade", at=cell, color=fill) for cell in covered)
    else:
        name = common.shape_name(bool(shape.rounded), shape.angle)
        yield Mark(kind="symbol", at=at, shape=name, color=fill or "white")


def _position(point: Point) -> Point:
    return round(point[0] - 0.5, 3), round(point[1] - 0.5, 3)
