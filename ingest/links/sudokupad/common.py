"""What the two JSON formats share: boxes, colours, the stored solution, and rules given only in words."""

from collections.abc import Iterable, Mapping, Sequence
from math import isqrt
from typing import Annotated

from pydantic import BaseModel, BeforeValidator, ConfigDict

from ingest.geometry import Cell, Grid, Point, between
from ingest.model.board import Board, Mark, shared_mark
from ingest.model.claims import UNKNOWN_VARIANT
from ingest.model.errors import InputError
from ingest.model.limits import MAX_SIDE, grid_too_large

ONLY_SHOWS = "onlyShows"  # in our own links: this entry draws what another one, or a note, states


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


def regions(grid: Grid, region: Mapping[Cell, int | None]) -> tuple[list[Mark], set[str]]:
    """Their marks, and the variants that they imply. Those that borders can't show are cages."""
    members: dict[int, list[Cell]] = {}
    for cell in grid.cells:
        if (number := region.get(cell)) is not None:
            members.setdefault(number, []).append(cell)
    sizes = [len(cells) for cells in members.values()]
    if grid.rows != grid.cols or max(sizes, default=0) > grid.rows:
        return borders(grid, region), {UNKNOWN_VARIANT}
    if sum(sizes) == len(grid.cells) and all(len(grid.areas(cells)) == 1 for cells in members.values()):
        return borders(grid, region), {"deficit"} if min(sizes) < grid.rows else set()
    cages = [mark for cells in members.values() for mark in cage(cells, "", "extraregion")]
    return cages, {"no-boxes", "extra-region"} if cages else {"no-boxes"}


def digit(text: str | None) -> int | str | None:
    return int(text) if text and text.isdecimal() and len(text) < 4 else text


def is_fog(cage_value: str) -> bool:
    return cage_value.lower() in ("foglight", "fow")


def turned(sign: str, angle: float | None) -> str:
    """An inequality sign may be another one, turned clockwise by so many degrees."""
    signs = ("<", "^", ">", "v")
    return signs[(signs.index(sign) + round(angle / 90)) % 4] if angle and sign in signs else sign


def shape_name(is_round: bool, angle: float | None) -> str:
    return "circle" if is_round else "diamond" if (angle or 0) % 90 == 45 else "square"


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
