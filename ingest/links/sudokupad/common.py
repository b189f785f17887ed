"""What the two JSON formats share: boxes, colours, the stored solution, and rules given only in words."""

import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from math import isqrt
from typing import Annotated

from pydantic import BaseModel, BeforeValidator, ConfigDict

from ingest.geometry import Cell, Grid, Point, between
from ingest.model.board import Board, Mark, shared_mark
from ingest.model.errors import InputError
from ingest.model.limits import MAX_SIDE, grid_too_large

UNKNOWN_VARIANT = "unknown"


class Loose(BaseModel):
    """Reads what the apps and their user scripts write: numbers for strings, null for absent."""

    model_config = ConfigDict(
        extra="allow", coerce_numbers_to_str=True, allow_inf_nan=False, defer_build=True
    )


Text = Annotated[str, BeforeValidator(lambda value: "" if value is None or value is False else value)]


def grid_of(rows: Sequence[Sequence[object]]) -> Grid:
    height, width = len(rows), max(map(len, rows), default=0)
    if not width:
        raise InputError("damaged-link", "The link holds no cells. Copy it again from its source.")
    if max(height, width) > MAX_SIDE:
        raise grid_too_large(height, width)
    return Grid(height, width)


def default_boxes(grid: Grid) -> dict[Cell, int]:
    size = grid.rows
    height = max(n for n in range(1, isqrt(size) + 1) if size % n == 0)
    return {(r, c): r // height * height + c // (size // height) for r, c in grid.cells}


def borders(grid: Grid, region: Mapping[Cell, int | None]) -> list[Mark]:
    return [
        shared_mark(kind="border", at=between(a, b)) for a, b in grid.pairs if region.get(a) != region.get(b)
    ]


def are_boxes(grid: Grid, region: Mapping[Cell, int | None]) -> bool:
    """Whether borders alone can say what the regions are: each is in one piece and as large as a row."""
    members: dict[int | None, list[Cell]] = {}
    for cell in grid.cells:
        members.setdefault(region.get(cell), []).append(cell)
    whole = all(len(cells) == grid.rows and len(grid.areas(cells)) == 1 for cells in members.values())
    return whole and grid.rows == grid.cols and None not in members


def text(at: Point, value: str, **details: str | None) -> list[Mark]:
    """One mark, or none for a blank."""
    return [shared_mark(kind="text", at=at, text=value.strip(), **details)] if value.strip() else []


def candidates(at: Point, digits: Sequence[str]) -> list[Mark]:
    """Pencil marks that the setter gives."""
    return [Mark(kind="candidates", at=at, text=" ".join(digits))] if digits else []


def cage(cells: Iterable[Point], clue: str, meaning: str | None = None) -> list[Mark]:
    members = tuple(sorted(cells))
    return [Mark(kind="cage", cells=members, meaning=meaning), *text(members[0], clue, slot="top-left")]


def solution(board: Board, values: Sequence[str]) -> tuple[Mark, ...] | None:
    """The digits that a stored solution adds to the givens, if it has one for every cell."""
    cells = board.geometry().cells
    if len(values) != len(cells) or not all(value.isalnum() for value in values):
        return None
    if set(values) == {"0"}:  # how editors store a grid that nobody filled in
        return None
    givens = {(mark.at, mark.text) for mark in board.of_kind("text") if not mark.slot}
    entries = zip(cells, values, strict=True)
    return tuple(
        shared_mark(kind="text", at=at, text=value) for at, value in entries if (at, value) not in givens
    )


_PLAIN_WORDS = frozenset(
    re.findall(
        r"\w+",
        """
        normal standard classic regular usual ordinary vanilla basic irregular jigsaw sudoku rule apply applie
        place put fill enter write complete contain appear occur repeat repeated have ha include use
        digit number numeral value grid cell square row column box boxe block region area
        outlined bold boldly bordered marked empty given already some exactly once only one all each every
        a an the and or of in into to from through with within without so such that i are be it no not any
        must may can cannot do doe more than x by same twice thi s t per good luck fun enjoy puzzle just
        """,
    )
)


def says_more(rules: str, variants: Collection[str]) -> bool:
    """Whether some sentence is about neither plain Sudoku nor one of these variants.

    Many rules exist only in words, so any word beyond the few that plain Sudoku needs counts.
    """
    named = {word for variant in variants for word in variant.split("-")} - {"anti", "non"} - _PLAIN_WORDS
    for sentence in re.split(r"[.!\n]", rules.lower()):
        words = {word.removesuffix("s") or word for word in re.findall(r"[^\W\d]+", sentence)}
        if not words <= _PLAIN_WORDS and not any(name in sentence for name in named):
            return True
    return False
