"""f-puzzles JSON, in which every constraint has a name."""

import re
from collections.abc import Callable, Iterator
from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from ingest.geometry import Cell, Grid, Point
from ingest.links.decoded import Decoded
from ingest.links.sudokupad import common
from ingest.links.sudokupad.common import UNKNOWN_VARIANT, Loose, Text, text
from ingest.links.sudokupad.notes import RULES_JUDGED, Notes, is_note
from ingest.model.board import Board, Mark
from ingest.model.colors import css_color_name
from ingest.model.drawing import Drawing

# The variant that each key turns on.
SWITCHES = {
    "antiknight": "anti-knight",
    "antiking": "anti-king",
    "disjointgroups": "disjoint-groups",
    "nonconsecutive": "non-consecutive",
}
LINES = {
    "thermometer": "thermo",
    "arrow": "arrow",
    "palindrome": "palindrome",
    "betweenline": "between-line",
    "renban": "renban",
    "whispers": "whispers",
    "entropicline": "entropic-line",
    "regionsumline": "region-sum-line",
}
# f-puzzles draws these only with an add-on, so they travel with a plain line over the same cells.
ADD_ON_COLORS = {
    "renban": "#F067F0",
    "whispers": "#67F067",
    "entropicline": "#FFCCAA",
    "regionsumline": "#2ECBFF",
}
# Penpa has these too. They get the same marks as there, and so the same fingerprint.
STYLES = {"thermometer": "thermometer", "arrow": "arrow"}
_NEED_NO_MEANING = {
    "killercage",
    "ratio",
    "difference",
    "odd",
    "even",
    "xv",
    "sandwichsum",
    "littlekillersum",
}
_OTHERS = {
    "killercage": "killer",
    "extraregion": "extra-region",
    "ratio": "kropki",
    "difference": "kropki",
    "odd": "odd-even",
    "even": "odd-even",
    "sandwichsum": "sandwich",
    "littlekillersum": "little-killer",
    "xsum": "x-sums",
    # These are only drawn; what they mean is in the rules.
    **dict.fromkeys(("line", "cage", "text", "circle", "rectangle"), UNKNOWN_VARIANT),
}
_VARIANTS = SWITCHES | LINES | _OTHERS

_SYMBOLS = {
    "ratio": ("circle", "black"),
    "difference": ("circle", "white"),
    "quadruple": ("circle", "white"),
    "odd": ("circle", "gray"),
    "even": ("square", "gray"),
    "minimum": ("square", "gray"),
    "maximum": ("square", "gray"),
    "circle": ("circle", None),
    "rectangle": ("square", None),
}
_TEXT_ONLY = {"text", "xv", "sandwichsum", "littlekillersum", "xsum", "skyscraper"}
_DIRECTIONS = {"UL": "up-left", "UR": "up-right", "DL": "down-left", "DR": "down-right"}
_SETTINGS = {"size", "disabledlogic", "truecandidatesoptions", "highlightConflicts", "successMessage"}


def _cell(name: object) -> Cell:
    if not (found := re.fullmatch(r"R(-?[0-9]{1,3})C(-?[0-9]{1,3})", str(name), re.IGNORECASE)):
        raise ValueError("not a cell's name")
    return int(found[1]) - 1, int(found[2]) - 1


_Named = Annotated[Cell, BeforeValidator(_cell)]


class _Square(Loose):
    value: Text = ""
    given: bool | None = None
    region: int | None = None
    c: Text = ""
    colors: list[Text] | None = Field(None, alias="cArray")
    candidates: list[Text] | None = Field(None, alias="givenPencilMarks")


class _Constraint(Loose):
    cell: _Named | None = None
    cells: list[_Named] = Field(default_factory=list)
    copies: list[_Named] = Field(default_factory=list, alias="cloneCells")
    lines: list[list[_Named]] = Field(default_factory=list)
    value: Text = ""
    values: list[Text] = Field(default_factory=list)
    direction: Text = ""
    fill: Text = Field("", alias="baseC")
    outline: Text = Field("", alias="outlineC")


class _Puzzle(Loose):
    grid: list[list[_Square]]
    title: Text = ""
    author: Text = ""
    ruleset: Text = ""
    solution: list[Text] | Text = ""
    metadata: dict[str, Any] | None = None


def read_fpuzzles(json_text: str) -> Decoded:
    puzzle = _Puzzle.model_validate_json(json_text)
    grid = common.grid_of(puzzle.grid)
    squares = {(r, c): square for r, row in enumerate(puzzle.grid) for c, square in enumerate(row)}
    regions = {at: square.region for at, square in squares.items() if "region" in square.model_fields_set}
    regions = {**common.default_boxes(grid), **regions}
    marks = common.borders(grid, regions)
    variants = set() if common.are_boxes(grid, regions) else {UNKNOWN_VARIANT}
    for at, square in squares.items():
        marks += text(at, square.value) if square.given else []
        if extras := list(_cell_extras(at, square)):
            marks += extras
            variants.add(UNKNOWN_VARIANT)

    keys = {key: value for key, value in (puzzle.model_extra or {}).items() if value and key not in _SETTINGS}
    notes = Notes(_take_notes(keys), puzzle.metadata)
    _drop_twins(keys)
    variants |= {SWITCHES.get(name, UNKNOWN_VARIANT) for name in notes.switches}
    for key, value in keys.items():
        variants |= _variants(key, value, keys)
        marks += _marks(key, value, grid, variants)
    rules = "\n".join(dict.fromkeys(filter(None, (puzzle.ruleset, notes.words("rules")))))
    if not notes.words(RULES_JUDGED) and common.says_more(rules, variants):
        variants.add(UNKNOWN_VARIANT)

    board = Board(rows=grid.rows, cols=grid.cols, marks=tuple(marks))
    return Decoded(
        Drawing(board),
        genre="sudoku",
        variants=tuple(sorted(variants)),
        title=puzzle.title or notes.words("title"),
        author=puzzle.author or notes.words("author"),
        rules=rules or None,
        solution=common.solution(board, puzzle.solution)
        or common.solution(board, notes.words("solution") or ""),
    )


def _take(keys: dict[str, Any], key: str, wanted: Callable[[dict[str, Any]], bool]) -> list[dict[str, Any]]:
    """Takes the wanted items out of a key's list, and the key too if nothing is left."""
    if not isinstance(items := keys.get(key), list):
        return []
    keys[key] = [item for item in items if not (isinstance(item, dict) and wanted(item))]
    if not keys[key]:
        del keys[key]
    return [item for item in items if isinstance(item, dict) and wanted(item)]


def _take_notes(keys: dict[str, Any]) -> list[str]:
    def holds_note(cage: dict[str, Any]) -> bool:
        return is_note(str(cage.get("value")), bool(cage.get("cells")))

    return [cage["value"] for key in ("cage", "killercage") for cage in _take(keys, key, holds_note)]


def _drop_twins(keys: dict[str, Any]) -> None:
    """A plain line that says that it only shows an add-on's constraint, and does, is no further rule."""
    add_ons = (item for key in ADD_ON_COLORS if isinstance(keys.get(key), list) for item in keys[key])
    shown = {str(item.get("lines")) for item in add_ons if isinstance(item, dict)}
    _take(keys, "line", lambda line: "fromConstraint" in line and str(line.get("lines")) in shown)


def _cell_extras(at: Cell, square: _Square) -> Iterator[Mark]:
    for color in dict.fromkeys(map(css_color_name, (square.c, *(square.colors or ())))):
        if color not in (None, "white"):
            yield Mark(kind="shade", at=at, color=color)
    yield from common.candidates(at, square.candidates or ())


def _variants(key: str, value: Any, keys: dict[str, Any]) -> set[str]:
    if key in ("diagonal+", "diagonal-"):
        return {"diagonal" if {"diagonal+", "diagonal-"} <= keys.keys() else "one-diagonal"}
    if key == "negative" and isinstance(value, list):
        return {f"negative-{_slug(str(name))}" for name in value}
    return {_VARIANTS.get(key) or _slug(key)}


def _slug(name: str) -> str:
    return "-".join(re.findall(r"[a-z0-9]+", name.lower()))[:40] or UNKNOWN_VARIANT


def _marks(key: str, value: Any, grid: Grid, variants: set[str]) -> Iterator[Mark]:
    # The variant says all there is to say of two diagonals; one alone has to be drawn.
    if key in ("diagonal+", "diagonal-") and "one-diagonal" in variants:
        top, bottom = -0.5, grid.rows - 0.5
        left, right = (bottom, top) if key == "diagonal+" else (top, bottom)
        yield Mark(kind="path", points=((left, -0.5), (right, grid.cols - 0.5)), meaning="diagonal")
    for item in value if isinstance(value, list) else ():
        if isinstance(item, dict):
            yield from _draw(key, _Constraint.model_validate(item))


def meaning_of(key: str) -> str | None:
    """What tells a constraint's marks from others that look the same."""
    return None if key in _NEED_NO_MEANING or key in STYLES else _slug(key)


def _draw(key: str, item: _Constraint) -> Iterator[Mark]:
    meaning = meaning_of(key)
    for line in filter(None, item.lines):
        color = None if key in LINES else css_color_name(item.outline)
        yield Mark(kind="path", points=tuple(line), style=STYLES.get(key), color=color, meaning=meaning)
    # A little killer's `cells` are only the diagonal that its clue points along.
    cells = [item.cell] if item.cell else item.cells
    if not cells or (key == "arrow" and len(cells) == 1):  # an arrow's style implies its ring
        return
    if key in _SYMBOLS or key in _TEXT_ONLY:
        at = _middle(cells)
        if key in _SYMBOLS:
            shape, color = _SYMBOLS[key]
            yield Mark(
                kind="symbol", at=at, shape=shape, color=color or css_color_name(item.fill), meaning=meaning
            )
        for value in (item.value, *item.values):
            yield from text(at, value, direction=_DIRECTIONS.get(item.direction), meaning=meaning)
    else:
        for members in filter(None, (cells, item.copies)):
            yield from common.cage(members, item.value, meaning)


def _middle(cells: list[Cell]) -> Point:
    rows, cols = zip(*cells, strict=True)
    return (min(rows) + max(rows)) / 2, (min(cols) + max(cols)) / 2
