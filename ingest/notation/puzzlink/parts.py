"""The parts that a body is made of. Each reads its characters onto a board, and writes them from one."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from math import isqrt
from string import ascii_uppercase
from typing import Generic, Protocol

from ingest.geometry import Grid, Point, between
from ingest.notation.puzzlink import meanings
from ingest.notation.puzzlink.body import BORDER, Body, Ink, InkedBoard, damaged
from ingest.notation.puzzlink.codes import BITS, NUM, SUM, SUM_PAIRS, Code, V
from ingest.notation.puzzlink.meanings import Inks


class Part(Protocol):
    def read(self, body: Body, inked: InkedBoard) -> None: ...

    def write(self, inked: InkedBoard) -> str:
        """Leaves out what it has no spelling for: read the link back to learn whether it is whole."""


def cells(inked: InkedBoard) -> list[Point]:
    return [(r, c) for r in range(inked.rows) for c in range(inked.cols)]


def vertices(inked: InkedBoard) -> list[Point]:
    return [(r - 0.5, c - 0.5) for r in range(inked.rows + 1) for c in range(inked.cols + 1)]


def half_steps(inked: InkedBoard) -> list[Point]:
    """Cells, inner edges and inner vertices."""
    return [(r / 2, c / 2) for r in range(2 * inked.rows - 1) for c in range(2 * inked.cols - 1)]


def two_sides(inked: InkedBoard) -> list[Point]:
    return [*((-1, c) for c in range(inked.cols)), *((r, -1) for r in range(inked.rows))]


def four_sides(inked: InkedBoard) -> list[Point]:
    above_and_below = [(r, c) for r in (-1, inked.rows) for c in range(inked.cols)]
    return [*above_and_below, *((r, c) for c in (-1, inked.cols) for r in range(inked.rows))]


def stacks(inked: InkedBoard) -> list[Point]:
    """Above each column, then left of each row, from the grid outwards."""
    above = [(-1 - depth, c) for c in range(inked.cols) for depth in range((inked.rows + 1) // 2)]
    return [*above, *((r, -1 - depth) for r in range(inked.rows) for depth in range((inked.cols + 1) // 2))]


def _upright_edges(inked: InkedBoard) -> list[Point]:
    return [(r, c + 0.5) for r in range(inked.rows) for c in range(inked.cols - 1)]


def _flat_edges(inked: InkedBoard) -> list[Point]:
    return [(r + 0.5, c) for r in range(inked.rows - 1) for c in range(inked.cols)]


@dataclass(frozen=True)
class Clues(Generic[V]):
    """A code laid over some places."""

    code: Code[V]
    meaning: Callable[[V], Inks]
    on: Callable[[InkedBoard], Sequence[Point]] = cells

    def read(self, body: Body, inked: InkedBoard) -> None:
        places = self.on(inked)
        for place, value in self.code.read(body, len(places)).items():
            if not (inks := self.meaning(value)):
                raise damaged(f"has a clue at {list(places[place])} that its genre does not have")
            inked.inks[places[place]] += inks

    def write(self, inked: InkedBoard) -> str:
        places = self.on(inked)
        values = ((place, self._value(inked.inks.get(at, ()))) for place, at in enumerate(places))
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

    def read(self, body: Body, inked: InkedBoard) -> None:
        for part in self.parts:
            part.read(body, inked)

    def write(self, inked: InkedBoard) -> str:
        return "".join(part.write(inked) for part in self.parts)


@dataclass(frozen=True)
class IfAny:
    """A part that is left out when it would be empty."""

    part: Part

    def read(self, body: Body, inked: InkedBoard) -> None:
        if not body.at_stop:
            self.part.read(body, inked)

    def write(self, inked: InkedBoard) -> str:
        text = self.part.write(inked)
        return "" if text == self.part.write(InkedBoard(inked.rows, inked.cols)) else text


class _Slash:
    def read(self, body: Body, inked: InkedBoard) -> None:
        body.take_slash()

    def write(self, inked: InkedBoard) -> str:
        return "/"


@dataclass(frozen=True)
class Param:
    """A whole number and a `/`. With `letters`, the number counts the letters from A."""

    name: str
    letters: bool = False

    def read(self, body: Body, inked: InkedBoard) -> None:
        text = body.take_field()
        if not (text.isascii() and text.isdigit() and len(text) <= 4):
            raise damaged(f"has {text[:8]!r} after the size, where the number for {self.name!r} belongs")
        if self.letters and int(text) > len(ascii_uppercase):
            raise damaged(f"asks for {text} letters, more than the alphabet has")
        inked.params[self.name] = ascii_uppercase[: int(text)] if self.letters else int(text)
        body.take_slash()

    def write(self, inked: InkedBoard) -> str:
        value = inked.params.get(self.name, "" if self.letters else 0)
        return f"{len(str(value)) if self.letters else value}/"


def _rooms(inked: InkedBoard) -> list[list[tuple[int, int]]]:
    return Grid(inked.rows, inked.cols).regions(inked.places_of(BORDER))


def _shown_in(room: list[tuple[int, int]]) -> Point:
    return min(room, key=lambda cell: cell[::-1])


class _RoomNumbers:
    """A number for each region. No cell is stored: it shows at the top of the leftmost column."""

    _numbers = Clues(NUM, meanings.number, lambda inked: [*map(_shown_in, _rooms(inked))])

    def read(self, body: Body, inked: InkedBoard) -> None:
        self._numbers.read(body, inked)

    def write(self, inked: InkedBoard) -> str:
        moved = InkedBoard(inked.rows, inked.cols, inked.inks.copy())
        for room in _rooms(inked):
            moved.inks[_shown_in(room)] = [ink for cell in room for ink in inked.inks.get(cell, ())]
        return self._numbers.write(moved)


class _RoomLetters:
    """The regions of old links, a character for each cell. They are read and never written."""

    def read(self, body: Body, inked: InkedBoard) -> None:
        grid, letters = Grid(inked.rows, inked.cols), body.take_field()
        if len(letters) != len(grid.cells):
            raise damaged(f"names the regions of {len(letters)} cells, not of {len(grid.cells)}")
        room = dict(zip(grid.cells, letters, strict=True))
        for a, b in grid.pairs:
            if room[a] != room[b]:
                inked.inks[between(a, b)].append(BORDER)

    def write(self, inked: InkedBoard) -> str:
        return ""


class _Boxes:
    """Sudoku's boxes, which the size implies."""

    def read(self, body: Body, inked: InkedBoard) -> None:
        height, width = (2, 3) if inked.rows == 6 else (isqrt(inked.rows),) * 2
        if not inked.rows == inked.cols == height * width:
            raise damaged(f"has no boxes for a Sudoku of {inked.rows} by {inked.cols}")
        for r, c in (*_upright_edges(inked), *_flat_edges(inked)):
            if (r + 0.5) % height == 0 or (c + 0.5) % width == 0:
                inked.inks[r, c].append(BORDER)

    def write(self, inked: InkedBoard) -> str:
        return ""


class _SumBlocks:
    """Kakuro's inner blocks, then a sum for each column and row that starts with a white cell."""

    _inner = Clues(SUM_PAIRS, meanings.sums, lambda inked: [(r, c) for r, c in cells(inked) if r and c])
    _top = Clues(
        SUM,
        lambda total: meanings.number(total, "down"),
        lambda inked: [(0, c) for c in range(1, inked.cols) if not inked.inks.get((1, c))],
    )
    _left = Clues(
        SUM,
        lambda total: meanings.number(total, "right"),
        lambda inked: [(r, 0) for r in range(1, inked.rows) if not inked.inks.get((r, 1))],
    )
    _blocks = Chain(_inner, _top, _left)

    def read(self, body: Body, inked: InkedBoard) -> None:
        self._blocks.read(body, inked)
        for r, c in cells(inked):
            if not (r and c):
                inked.inks[r, c] += meanings.sums((0, 0))

    def write(self, inked: InkedBoard) -> str:
        return self._blocks.write(inked)


NUMBERS = Clues(NUM, meanings.number)
BORDERS = Chain(Clues(BITS, meanings.border, _upright_edges), Clues(BITS, meanings.border, _flat_edges))
HOLES = Clues(BITS, meanings.hole)
SLASH = _Slash()
ROOM_NUMBERS = _RoomNumbers()
ROOM_LETTERS = _RoomLetters()
BOXES = _Boxes()
SUM_BLOCKS = _SumBlocks()
