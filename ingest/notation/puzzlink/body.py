"""The two ends of a puzz.link body: the characters being read, and the board being filled in."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Self

from ingest.geometry import Point, cell_at, touching
from ingest.model.board import Board, Tile
from ingest.model.errors import InputError
from ingest.model.ink import HOLE, Ink, ink_of
from ingest.model.limits import MAX_MARKS, too_many_marks


def damaged(cause: str) -> InputError:
    return InputError("damaged-link", f"The puzz.link address {cause}. Copy it again from its source.")


@dataclass
class Body:
    """A place in the text after the size. `exact` is lost once a part has too little data or too much."""

    text: str
    position: int = 0
    exact: bool = True

    @property
    def rest(self) -> str:
        return self.text[self.position :]

    @property
    def at_stop(self) -> bool:
        """At the end, or at the `/` that closes a field."""
        return self.text[self.position : self.position + 1] in ("", "/")

    def take_field(self) -> str:
        """The text up to the next `/`, which stays."""
        text = self.rest.partition("/")[0]
        self.position += len(text)
        return text

    def take_slash(self) -> bool:
        """False if the body has ended."""
        if not self.at_stop:
            raise self.unexpected()
        if not self.rest:
            self.exact = False
            return False
        self.position += 1
        return True

    def take_count(self, what: str) -> int:
        """A decimal number that fills its field."""
        text = self.take_field()
        if not (text.isascii() and text.isdigit() and len(text) <= 5):
            raise damaged(f"has {text[:8]!r} after the size, where the number for {what} belongs")
        return int(text)

    def unexpected(self) -> InputError:
        return damaged(f"can't be read from {self.rest[:8]!r}, character {self.position + 1} after the size")


@dataclass
class InkedBoard:
    """A board as its parts see it: the ink at each place, holes included."""

    rows: int
    cols: int
    inks: defaultdict[Point, list[Ink]] = field(default_factory=lambda: defaultdict(list))
    params: dict[str, Any] = field(default_factory=dict)
    grid: str = "square"
    tiles: Sequence[Tile] = ()  # of another tiling, in the order of the link

    @classmethod
    def of(cls, board: Board) -> Self:
        inked = cls(
            board.rows or 0, board.cols or 0, params=board.params, grid=board.grid, tiles=board.cells or ()
        )
        for place, ink in map(ink_of, board.marks):
            inked.inks[place].append(ink)
        for hole in board.holes:
            inked.inks[hole].append(HOLE)
        return inked

    def places_of(self, ink: Ink) -> set[Point]:
        return {at for at, inks in self.inks.items() if ink in inks}

    def board(self) -> Board:
        if sum(map(len, self.inks.values())) > MAX_MARKS:
            raise too_many_marks()
        holes = set(map(cell_at, self.places_of(HOLE)))
        marks = tuple(
            ink.at(at)
            for at, inks in self.inks.items()
            for ink in inks
            # The outline round a hole is not listed.
            if not holes or (ink != HOLE and (ink.kind != "border" or holes.isdisjoint(touching(at))))
        )
        if self.tiles:
            tiles = tuple(sorted(self.tiles, key=lambda tile: tile.at))
            return Board(grid=self.grid, cells=tiles, marks=marks, params=self.params)
        return Board(rows=self.rows, cols=self.cols, holes=tuple(holes), marks=marks, params=self.params)
