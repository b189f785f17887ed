"""The two ends of a puzz.link body: the characters being read, and the board being filled in."""

from collections import defaultdict
from dataclasses import dataclass, field
from functools import cache
from typing import Any, NamedTuple, Self

from ingest.geometry import Point, cell_at, touching
from ingest.model.board import Board, shared_mark
from ingest.model.errors import InputError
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

    def unexpected(self) -> InputError:
        return damaged(f"can't be read from {self.rest[:8]!r}, character {self.position + 1} after the size")


class Ink(NamedTuple):
    """A mark without its place."""

    kind: str
    text: str = ""
    shape: str = ""
    color: str = ""
    direction: str = ""


BORDER = Ink("border")
HOLE = Ink("hole")


@dataclass
class InkedBoard:
    """A board as its parts see it: the ink at each place, holes included."""

    rows: int
    cols: int
    inks: defaultdict[Point, list[Ink]] = field(default_factory=lambda: defaultdict(list))
    params: dict[str, Any] = field(default_factory=dict)

    @classmethod
    def of(cls, board: Board) -> Self:
        inked = cls(board.rows or 0, board.cols or 0, params=board.params)
        for m in board.marks:
            inked.inks[m.spot].append(
                Ink(m.kind, m.text or "", m.shape or "", m.color or "", m.direction or "")
            )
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
            shared_mark(kind=ink.kind, at=at, **_details(ink))
            for at, inks in self.inks.items()
            for ink in inks
            # The outline round a hole is not listed.
            if not holes or (ink != HOLE and (ink != BORDER or holes.isdisjoint(touching(at))))
        )
        return Board(rows=self.rows, cols=self.cols, holes=tuple(holes), marks=marks, params=self.params)


@cache
def _details(ink: Ink) -> dict[str, str]:
    return {name: value for name, value in ink._asdict().items() if value and name != "kind"}
