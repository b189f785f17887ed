"""The parts that a body is made of. Each reads its characters onto a sheet, and writes them from one."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from math import isqrt
from string import ascii_uppercase
from typing import Generic, Protocol

from ingest.geometry import Grid, Point, between
from ingest.notation.puzzlink import meanings
from ingest.notation.puzzlink.body import BORDER, Body, Ink, Sheet, damaged
from ingest.notation.puzzlink.codes import BITS, NUM, SUM, SUM_PAIRS, Code, V
from ingest.notation.puzzlink.meanings import Inks


class Part(Protocol):
    def read(self, body: Body, sheet: Sheet) -> None: ...

    def write(self, sheet: Sheet) -> str:
        """Leaves out what it has no spelling for: read the link back to learn whether it is whole."""


def cells(sheet: Sheet) -> list[Point]:
    return [(r, c) for r in range(sheet.rows) for c in range(sheet.cols)]


def vertices(sheet: Sheet) -> list[Point]:
    return [(r - 0.5, c - 0.5) for r in range(sheet.rows + 1) for c in range(sheet.cols + 1)]


def half_steps(sheet: Sheet) -> list[Point]:
    """Cells, inner edges and inner vertices."""
    return [(r / 2, c / 2) for r in range(2 * sheet.rows - 1) for c in range(2 * sheet.cols - 1)]


def two_sides(sheet: Sheet) -> list[Point]:
    return [*((-1, c) for c in range(sheet.cols)), *((r, -1) for r in range(sheet.rows))]


def four_sides(sheet: Sheet) -> list[Point]:
    above_and_below = [(r, c) for r in (-1, sheet.rows) for c in range(sheet.cols)]
    return [*above_and_below, *((r, c) for c in (-1, sheet.cols) for r in range(sheet.rows))]


def stacks(sheet: Sheet) -> list[Point]:
    """Above each column, then left of each row, from the grid outwards."""
    above = [(-1 - depth, c) for c in range(sheet.cols) for depth in range((sheet.rows + 1) // 2)]
    return [*above, *((r, -1 - depth) for r in range(sheet.rows) for depth in range((sheet.cols + 1) // 2))]


def _upright_edges(sheet: Sheet) -> list[Point]:
    return [(r, c + 0.5) for r in range(sheet.rows) for c in range(sheet.cols - 1)]


def _flat_edges(sheet: Sheet) -> list[Point]:
    return [(r + 0.5, c) for r in range(sheet.rows - 1) for c in range(sheet.cols)]


@dataclass(frozen=True)
class Clues(Generic[V]):
    """A code laid over some places."""

    code: Code[V]
    meaning: Callable[[V], Inks]
    on: Callable[[Sheet], Sequence[Point]] = cells

    def read(self, body: Body, sheet: Sheet) -> None:
        places = self.on(sheet)
        for place, value in self.code.read(body, len(places)).items():
            if not (inks := self.meaning(value)):
                raise damaged(f"has a clue at {list(places[place])} that its genre does not have")
            sheet.inks[places[place]] += inks

    def write(self, sheet: Sheet) -> str:
        places = self.on(sheet)
        values = ((place, self._value(sheet.inks.get(at, ()))) for place, at in enumerate(places))
        return self.code.write({place: value for place, value in values if value is not None}, len(places))

    def _value(self, inks: Sequence[Ink]) -> V | None:
        ours = sorted(ink for ink in inks if ink.kind in self._kinds)
        # Some sources colour a symbol whose colour says nothing, and some leave it out.
        for color in (None, "", "white"):
            key = tuple(i if color is None or i.kind != "symbol" else i._replace(color=color) for i in ours)
            if key in self._values:
                return self._values[key]
        return None

    @cached_property
    def _values(self) -> dict[Inks, V]:
        values = reversed(list(self.code.values()))
        return {tuple(sorted(inks)): value for value in values if (inks := self.meaning(value))}

    @cached_property
    def _kinds(self) -> set[str]:
        return {ink.kind for inks in self._values for ink in inks}


class Chain:
    """Parts with nothing between them."""

    def __init__(self, *parts: Part) -> None:
        self.parts = parts

    def read(self, body: Body, sheet: Sheet) -> None:
        for part in self.parts:
            part.read(body, sheet)

    def write(self, sheet: Sheet) -> str:
        return "".join(part.write(sheet) for part in self.parts)


@dataclass(frozen=True)
class IfAny:
    """A part that is left out when it would be empty."""

    part: Part

    def read(self, body: Body, sheet: Sheet) -> None:
        if not body.at_stop:
            self.part.read(body, sheet)

    def write(self, sheet: Sheet) -> str:
        text = self.part.write(sheet)
        return "" if text == self.part.write(Sheet(sheet.rows, sheet.cols)) else text


class _Slash:
    def read(self, body: Body, sheet: Sheet) -> None:
        body.take_slash()

    def write(self, sheet: Sheet) -> str:
        return "/"


@dataclass(frozen=True)
class Param:
    """A whole number and a `/`. With `letters`, the number counts the letters from A."""

    name: str
    letters: bool = False

    def read(self, body: Body, sheet: Sheet) -> None:
        text = body.take_field()
        if not (text.isascii() and text.isdigit() and len(text) <= 4):
            raise damaged(f"has {text[:8]!r} after the size, where the number for {self.name!r} belongs")
        if self.letters and int(text) > len(ascii_uppercase):
            raise damaged(f"asks for {text} letters, more than the alphabet has")
        sheet.params[self.name] = ascii_uppercase[: int(text)] if self.letters else int(text)
        body.take_slash()

    def write(self, sheet: Sheet) -> str:
        value = sheet.params.get(self.name, "" if self.letters else 0)
        return f"{len(str(value)) if self.letters else value}/"


def _rooms(sheet: Sheet) -> list[list[tuple[int, int]]]:
    return Grid(sheet.rows, sheet.cols).regions(sheet.places_of(BORDER))


def _shown_in(room: list[tuple[int, int]]) -> Point:
    return min(room, key=lambda cell: cell[::-1])


class _RoomNumbers:
    """A number for each region. No cell is stored: it shows at the top of the leftmost column."""

    _numbers = Clues(NUM, meanings.number, lambda sheet: [*map(_shown_in, _rooms(sheet))])

    def read(self, body: Body, sheet: Sheet) -> None:
        self._numbers.read(body, sheet)

    def write(self, sheet: Sheet) -> str:
        moved = Sheet(sheet.rows, sheet.cols, sheet.inks.copy())
        for room in _rooms(sheet):
            moved.inks[_shown_in(room)] = [ink for cell in room for ink in sheet.inks.get(cell, ())]
        return self._numbers.write(moved)


class _RoomLetters:
    """The regions of old links, a character for each cell. They are read and never written."""

    def read(self, body: Body, sheet: Sheet) -> None:
        grid, letters = Grid(sheet.rows, sheet.cols), body.take_field()
        if len(letters) != len(grid.cells):
            raise damaged(f"names the regions of {len(letters)} cells, not of {len(grid.cells)}")
        room = dict(zip(grid.cells, letters, strict=True))
        for a, b in grid.pairs:
            if room[a] != room[b]:
                sheet.inks[between(a, b)].append(BORDER)

    def write(self, sheet: Sheet) -> str:
        return ""


class _Boxes:
    """Sudoku's boxes, which the size implies."""

    def read(self, body: Body, sheet: Sheet) -> None:
        height, width = (2, 3) if sheet.rows == 6 else (isqrt(sheet.rows),) * 2
        if not sheet.rows == sheet.cols == height * width:
            raise damaged(f"has no boxes for a Sudoku of {sheet.rows} by {sheet.cols}")
        for r, c in (*_upright_edges(sheet), *_flat_edges(sheet)):
            if (r + 0.5) % height == 0 or (c + 0.5) % width == 0:
                sheet.inks[r, c].append(BORDER)

    def write(self, sheet: Sheet) -> str:
        return ""


class _SumBlocks:
    """Kakuro's inner blocks, then a sum for each column and row that starts with a white cell."""

    _inner = Clues(SUM_PAIRS, meanings.sums, lambda sheet: [(r, c) for r, c in cells(sheet) if r and c])
    _top = Clues(
        SUM,
        lambda total: meanings.number(total, "down"),
        lambda sheet: [(0, c) for c in range(1, sheet.cols) if not sheet.inks.get((1, c))],
    )
    _left = Clues(
        SUM,
        lambda total: meanings.number(total, "right"),
        lambda sheet: [(r, 0) for r in range(1, sheet.rows) if not sheet.inks.get((r, 1))],
    )
    _blocks = Chain(_inner, _top, _left)

    def read(self, body: Body, sheet: Sheet) -> None:
        self._blocks.read(body, sheet)
        for r, c in cells(sheet):
            if not (r and c):
                sheet.inks[r, c] += meanings.sums((0, 0))

    def write(self, sheet: Sheet) -> str:
        return self._blocks.write(sheet)


NUMBERS = Clues(NUM, meanings.number)
BORDERS = Chain(Clues(BITS, meanings.border, _upright_edges), Clues(BITS, meanings.border, _flat_edges))
HOLES = Clues(BITS, meanings.hole)
SLASH = _Slash()
ROOM_NUMBERS = _RoomNumbers()
ROOM_LETTERS = _RoomLetters()
BOXES = _Boxes()
SUM_BLOCKS = _SumBlocks()
