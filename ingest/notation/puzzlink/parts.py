"""The parts that a body is made of. Each reads its characters onto a board, and writes them from one."""

from dataclasses import dataclass
from typing import Protocol

from ingest.model.ink import inks
from ingest.notation.puzzlink.body import Body, InkedBoard, damaged
from ingest.notation.puzzlink.codes import NUM


class BodyPart(Protocol):
    def read(self, body: Body, inked: InkedBoard) -> None: ...

    def write(self, inked: InkedBoard) -> str:
        """Leaves out what it has no spelling for: read the link back to learn whether it is whole."""


class Chain:
    """Parts with nothing between them."""

    def __init__(self, *parts: BodyPart) -> None:
        self.parts = parts

    def read(self, body: Body, inked: InkedBoard) -> None:
        for part in self.parts:
            part.read(body, inked)

    def write(self, inked: InkedBoard) -> str:
        return "".join(part.write(inked) for part in self.parts)


class IfAny:
    """Parts that are left out when they would all be empty."""

    def __init__(self, *parts: BodyPart) -> None:
        self.part = Chain(*parts)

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
class OrSlash:
    """A part that gives way to a `/` when it would be empty."""

    part: BodyPart

    def read(self, body: Body, inked: InkedBoard) -> None:
        (SLASH if body.at_stop else self.part).read(body, inked)

    def write(self, inked: InkedBoard) -> str:
        return IfAny(self.part).write(inked) or "/"


@dataclass(frozen=True)
class OneCell:
    """The cell that has this token: its column and its row, counting from 1."""

    token: str

    def read(self, body: Body, inked: InkedBoard) -> None:
        numbers = NUM.read(body, 2)
        col, row = numbers.get(0, 0), numbers.get(1, 0)
        if not (0 < col <= inked.cols and 0 < row <= inked.rows):
            raise damaged(f"puts {self.token!r} off its grid")
        inked.inks[row - 1, col - 1] += inks(self.token)

    def write(self, inked: InkedBoard) -> str:
        wanted = inks(self.token)[0]._replace(color="")
        places = (at for at, here in inked.inks.items() if wanted in (i._replace(color="") for i in here))
        row, col = min(places, default=(-1, -1))
        return NUM.write({0: max(int(col) + 1, 0), 1: max(int(row) + 1, 0)}, 2)


SLASH = _Slash()
