"""f-puzzles JSON, in which every constraint has a name."""

import re
from collections.abc import Callable, Iterator
from itertools import pairwise
from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from ingest.geometry import Cell, Grid, Point
from ingest.links.decoded import Decoded
from ingest.links.sudokupad import common
from ingest.links.sudokupad.common import Loose, Text, text
from ingest.links.sudokupad.notes import RULES_JUDGED, VARIANTS, Notes, is_note
from ingest.model.board import Board, Mark
from ingest.model.claims import UNKNOWN_VARIANT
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
    "whispers": "whispers",
    "entropicline": "entropic-line",
    "regionsumline": "region-sum-line",
    **{key: key for key in ("renban", "zipperline", "nabner", "modularline", "doublearrow", "lockout")},
    **{key: key for key in ("slowthermometer", "regionsum")},
}
# f-puzzles draws any other constraint only with an add-on, so that travels with a cosmetic twin.
BUILT_IN_LINES = ("thermometer", "arrow", "palindrome", "betweenline")
INDEXERS = ("columnindexer", "rowindexer", "boxindexer")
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
    "odd": "odd-even",
    "even": "odd-even",
    "sandwichsum": "sandwich",
    "littlekillersum": "little-killer",
    "xsum": "x-sums",
}
_VARIANTS = SWITCHES | LINES | _OTHERS
COSMETIC = ("line", "cage", "text", "circle", "rectangle")  # what they mean is in the rules
_PLAIN_DOTS = {"difference": ("", "1"), "ratio": ("", "2")}

SYMBOLS = {
    "ratio": ("circle", "black"),
    "difference": ("circle", "white"),
    "quadruple": ("circle", "white"),
    "odd": ("circle", "gray"),
    "even": ("square", "gray"),
    "minimum": ("square", "gray"),
    "maximum": ("square", "gray"),
}
_TEXT_ONLY = {"text", "xv", "sandwichsum", "littlekillersum", "xsum", "skyscraper"}
DIRECTIONS = {"UL": "up-left", "UR": "up-right", "DL": "down-left", "DR": "down-right"}
_SETTINGS = {"size", "disabledlogic", "truecandidatesoptions", "highlightConflicts", "successMessage"} | {
    "triggereffect"
}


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
    angle: float | None = None
    meaning: Text = ""  # of a cosmetic, in our own links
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
    marks, variants = common.regions(grid, regions)
    for at, square in squares.items():
        marks += text(at, square.value) if square.given else []
        marks += _cell_extras(at, square)
        variants.update(["pencilmarks"] if square.candidates else [])

    keys = {key: value for key, value in (puzzle.model_extra or {}).items() if value and key not in _SETTINGS}
    notes = Notes(_take_notes(keys), puzzle.metadata)
    if _take(keys, "cage", _is_fog) + _take(keys, "killercage", _is_fog):
        variants.add("foglight")
    for key in list(keys):
        _take(keys, key, lambda item: common.ONLY_SHOWS in item)
    variants.update(map(_slug, (notes.words(VARIANTS) or "").split()))
    items = _without_twins({key: _items(value) for key, value in keys.items()})
    variants |= {SWITCHES.get(name, UNKNOWN_VARIANT) for name in notes.switches}
    for key in keys:
        variants |= _variants(key, keys, items[key], grid)
        marks += _marks(key, items[key], grid, variants)
    rules = "\n".join(dict.fromkeys(filter(None, (puzzle.ruleset, notes.words("rules")))))

    board = Board(rows=grid.rows, cols=grid.cols, marks=tuple(marks))
    return Decoded(
        Drawing(board),
        genre="sudoku",
        variants=tuple(sorted(variants)),
        title=puzzle.title or notes.words("title"),
        author=puzzle.author or notes.words("author"),
        rules=rules or None,
        rules_judged=bool(notes.words(RULES_JUDGED)),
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


def _is_fog(cage: dict[str, Any]) -> bool:
    return common.is_fog(str(cage.get("value")))


def _items(value: Any) -> list[_Constraint]:
    listed = value if isinstance(value, list) else ()
    return [_Constraint.model_validate(item) for item in listed if isinstance(item, dict)]


def _without_twins(items: dict[str, list[_Constraint]]) -> dict[str, list[_Constraint]]:
    """A cosmetic that only shows an add-on's constraint is no further clue, whether or not it says so."""

    def of(*keys: str) -> list[_Constraint]:
        return [item for key in keys for item in items.get(key, ())]

    add_ons = [key for key in LINES if key not in BUILT_IN_LINES]
    steps = {frozenset(pair) for item in of(*add_ons) for line in item.lines for pair in pairwise(line)}
    ended = of("doublearrow", "lockout", "slowthermometer")
    ends = {line[end] for item in ended for line in item.lines if line for end in (0, -1)}
    middles = {line[len(line) // 2] for item in of("zipperline") for line in item.lines if line}
    clues = {(item.cell, item.value) for item in of("xsum", "skyscraper")}
    indexers = {cell for item in of(*INDEXERS) for cell in item.cells}

    def is_twin(key: str, item: _Constraint) -> bool:
        if key == "line":
            drawn = {frozenset(pair) for line in item.lines for pair in pairwise(line)}
            return bool(drawn) and drawn <= steps and not item.meaning
        if key == "text":
            is_frame = not item.value.isalnum() and any(item.cells == [cell] for cell, _ in clues)
            return not item.meaning and (is_frame or any((cell, item.value) in clues for cell in item.cells))
        shown = indexers if key == "cage" else ends | middles if len(item.cells) == 1 else set()
        return key in COSMETIC and not (item.value or item.meaning) and shown.issuperset(item.cells)

    return {key: [item for item in listed if not is_twin(key, item)] for key, listed in items.items()}


def _cell_extras(at: Cell, square: _Square) -> Iterator[Mark]:
    for color in dict.fromkeys(map(css_color_name, (square.c, *(square.colors or ())))):
        if color not in (None, "white"):
            yield Mark(kind="shade", at=at, color=color)
    yield from common.candidates(at, square.candidates or ())


def _variants(key: str, keys: dict[str, Any], items: list[_Constraint], grid: Grid) -> set[str]:
    if key in ("diagonal+", "diagonal-"):
        return {"diagonal" if {"diagonal+", "diagonal-"} <= keys.keys() else "one-diagonal"}
    if key == "negative" and isinstance(keys[key], list):
        return {f"negative-{_slug(str(name))}" for name in keys[key]}
    if key in COSMETIC:
        return set()
    meant = {_meant_key(key, item, grid) for item in items} or {key}
    if key in _PLAIN_DOTS:
        return {"kropki" if item.value in _PLAIN_DOTS[key] else key for item in items}
    return {_VARIANTS.get(name) or _slug(name) for name in meant}


def _meant_key(key: str, item: _Constraint, grid: Grid) -> str:
    if key == "whispers" and item.value not in ("", str((grid.rows + 1) // 2)):
        return "dutch-whispers" if item.value == "4" else f"whispers-{item.value}"
    return key


def _slug(name: str) -> str:
    return "-".join(re.findall(r"[a-z0-9]+", name.lower()))[:40] or UNKNOWN_VARIANT


def _marks(key: str, items: list[_Constraint], grid: Grid, variants: set[str]) -> Iterator[Mark]:
    # The variant says all there is to say of two diagonals; one alone has to be drawn.
    if key in ("diagonal+", "diagonal-") and "one-diagonal" in variants:
        top, bottom = -0.5, grid.rows - 0.5
        left, right = (bottom, top) if key == "diagonal+" else (top, bottom)
        yield Mark(kind="path", points=((left, -0.5), (right, grid.cols - 0.5)), meaning="diagonal")
    if key == "clone":
        yield from _clones(items)
    else:
        for item in items:
            yield from _draw(_meant_key(key, item, grid), item)


def _clones(items: list[_Constraint]) -> Iterator[Mark]:
    """Cells are matched by index. Where the shapes alone would not say which, each family gets a label."""
    families: list[set[tuple[Cell, ...]]] = []
    for item in items:
        pairs = list(zip(item.cells, item.copies, strict=False))
        is_shifted = len({(a[0] - b[0], a[1] - b[1]) for a, b in pairs}) == 1
        for areas in [(item.cells, item.copies)] if is_shifted else [([a], [b]) for a, b in pairs]:
            new = {tuple(sorted(cells)) for cells in areas}
            kin = [family for family in families if family & new]
            families = [*(family for family in families if not family & new), new.union(*kin)]
    firsts = [min(family) for family in families]
    shapes = [tuple((r - cells[0][0], c - cells[0][1]) for r, c in cells) for cells in firsts]
    for number, (shape, family) in enumerate(zip(shapes, families, strict=True), 1):
        label = str(number) if shapes.count(shape) > 1 else None
        yield from (Mark(kind="cage", cells=cells, meaning="clone", text=label) for cells in family)


def meaning_of(key: str) -> str | None:
    """What tells a constraint's marks from others that look the same."""
    return None if key in _NEED_NO_MEANING or key in STYLES else _slug(key)


def _draw(key: str, item: _Constraint) -> Iterator[Mark]:
    is_numbered = item.value not in _PLAIN_DOTS.get(key, (item.value,))
    meaning = key if is_numbered else item.meaning or meaning_of(key)
    for line in filter(None, item.lines):
        color = css_color_name(item.outline) if meaning == "line" else None
        yield Mark(kind="path", points=tuple(line), style=STYLES.get(key), color=color, meaning=meaning)
    # A little killer's `cells` are only the diagonal that its clue points along.
    cells = [item.cell] if item.cell else item.cells
    if not cells or (key == "arrow" and len(cells) == 1):  # an arrow's style implies its ring
        return
    if key in ("circle", "rectangle"):
        shape, color = common.shape_name(key == "circle", item.angle), css_color_name(item.fill)
        yield Mark(kind="symbol", at=_middle(cells), shape=shape, color=color, meaning=meaning)
    elif key in SYMBOLS:
        shape, color = SYMBOLS[key]
        yield Mark(kind="symbol", at=_middle(cells), shape=shape, color=color, meaning=meaning)
    elif key not in _TEXT_ONLY:
        yield from common.cage(cells, item.value, key if key == "arrow" else meaning)
        return
    if is_numbered or key not in _PLAIN_DOTS:
        for value in (common.turned(item.value, item.angle), *item.values):
            yield from text(_middle(cells), value, direction=DIRECTIONS.get(item.direction), meaning=meaning)


def _middle(cells: list[Cell]) -> Point:
    rows, cols = zip(*cells, strict=True)
    return (min(rows) + max(rows)) / 2, (min(cols) + max(cols)) / 2
