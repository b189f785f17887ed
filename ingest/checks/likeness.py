"""Whether one grid shows another's clues."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from ingest.geometry import Point, touching
from ingest.model.board import Board, Mark
from ingest.model.drawing import Drawing

# A mark as far as two prints of one puzzle are sure to agree: kind, place and what it says.
Token = tuple[str, Point, str]

# By chance, two grids share a border or a shaded cell far more often than a number.
_WEIGHTS = {"text": 3, "symbol": 2, "shade": 1, "border": 1, "line": 1}
_TWINS = str.maketrans("OI−–", "01--")
_SHORTLIST, _LEAST_SHOWN = 8, 0.3


def spelling(mark: Mark) -> str:
    return (mark.text or "").upper().translate(_TWINS)


def token(mark: Mark) -> Token:
    if mark.kind == "symbol":
        return mark.kind, mark.spot, f"{mark.shape} {mark.color == 'black' and mark.shape == 'circle'}"
    return mark.kind, mark.spot, spelling(mark) if mark.text else ""


@dataclass(frozen=True)
class SeenBoard:
    """A board as it was seen. `unsure` are the places whose reading is in doubt."""

    board: Board
    unsure: Collection[Point] = ()

    @classmethod
    def of(cls, drawing: Drawing) -> "SeenBoard":
        return cls(drawing.board, {reading.at for reading in drawing.unsure})

    @property
    def size(self) -> tuple[int | None, int | None]:
        return (self.board.rows, self.board.cols) if not self.board.cells else (None, len(self.board.cells))

    @cached_property
    def tokens(self) -> frozenset[Token]:
        return frozenset(token(mark) for mark in self.board.marks if mark.kind in _WEIGHTS)

    @cached_property
    def clues(self) -> list[Token]:
        """What tells this puzzle from others: not Sudoku's boxes, nor the tint or ring of a number."""
        worded = {at for kind, at, _ in self.tokens if kind == "text"}
        lanes = Counter(_lane(at) for kind, at, _ in self.tokens if kind == "border")
        return [
            (kind, at, says)
            for kind, at, says in self.tokens
            if (kind == "text" or at not in worded)
            and "?" not in says
            and not (kind == "border" and lanes[_lane(at)] == self.size[not _lane(at)[0]])
        ]

    @cached_property
    def blind(self) -> frozenset[Point]:
        return frozenset((*self.unsure, *(mark.spot for mark in self.board.of_kind("unknown"))))

    @cached_property
    def smudged(self) -> frozenset[Point]:
        """Where there is ink that may be any clue: it is unread, or a line runs into it."""
        crossed = {cell for kind, at in self._kinds if kind == "line" for cell in touching(at)}
        return self.blind | {at for kind, at in self._kinds if kind in ("text", "symbol") and at in crossed}

    @cached_property
    def _painted(self) -> frozenset[Point]:
        black = [mark for mark in self.board.of_kind("shade") if mark.color == "black"]
        struck_out = [mark for mark in self.board.marks if mark.shape in ("picture", "cross")]
        return frozenset(mark.spot for mark in black + struck_out)

    @cached_property
    def _kinds(self) -> frozenset[tuple[str, Point]]:
        return frozenset((kind, at) for kind, at, _ in self.tokens)

    @cached_property
    def _has_outside_clues(self) -> bool:
        return any(kind == "text" and self._is_outside(at) for kind, at in self._kinds)

    def _is_outside(self, at: Point) -> bool:
        return not (-1 < at[0] < (self.board.rows or 0) and -1 < at[1] < (self.board.cols or 0))

    def hides(self, clue: Token) -> bool:
        """Whether the clue may be unseen: under the answer, or left out of a small print."""
        kind, at, _ = clue
        if at in self.smudged:
            return True
        if (kind, at) in self._kinds:
            return False
        if self._is_outside(at):
            return not self._has_outside_clues
        return not self._painted.isdisjoint(touching(at))


def _lane(edge: Point) -> tuple[bool, float]:
    """Whether the edge is upright, and the grid line that it is part of."""
    return (True, edge[1]) if edge[1] % 1 else (False, edge[0])


@dataclass(frozen=True)
class Likeness:
    """The weight of a puzzle's clues that another grid shows, lacks, and may hide."""

    shown: int
    missing: int
    hidden: int

    @property
    def share(self) -> float:
        """Clues that may be hidden count against it a little, so that a blot resembles nothing."""
        return self.shown / (self.shown + self.missing + self.hidden / 5) if self.shown else 0.0


def likeness(puzzle: SeenBoard, other: SeenBoard) -> Likeness:
    shown = missing = hidden = 0
    # Smudges that lie where the clues do, and hardly anywhere else, are those clues.
    on_clues = len(other.smudged.intersection(at for _, at, _ in puzzle.clues)) if other.smudged else 0
    smudges = other.smudged if on_clues >= 0.75 * len(other.smudged) else ()
    for clue in puzzle.clues:
        weight = _WEIGHTS[clue[0]]
        if clue in other.tokens:
            shown += weight
        elif clue[1] in smudges:
            shown += min(weight, 2)
        elif clue[1] in puzzle.blind or other.hides(clue):
            hidden += weight
        else:
            missing += weight
    return Likeness(shown, missing, hidden)


class Gallery:
    """Grids, searched by the clues that they show. A set of grids is an int with a bit for each."""

    def __init__(self, boards: Sequence[SeenBoard]) -> None:
        self._by_size: dict[object, list[int]] = {}
        self._showing: dict[object, dict[Token | Point, int]] = {}
        for index, seen in enumerate(boards):
            members = self._by_size.setdefault(seen.size, [])
            showing, bit = self._showing.setdefault(seen.size, {}), 1 << len(members)
            members.append(index)
            keys: list[Token | Point] = [*seen.tokens, *seen.smudged]
            for shown in keys:
                showing[shown] = showing.get(shown, 0) | bit

    def shortlist(self, puzzle: SeenBoard) -> list[int]:
        """The few grids of the puzzle's size that show most of its clues, or smudges in their places."""
        members = self._by_size.get(puzzle.size)
        if not members:
            return []
        showing = self._showing[puzzle.size]
        counts = _tally(showing.get(clue, 0) | showing.get(clue[1], 0) for clue in puzzle.clues)
        least = _LEAST_SHOWN * len(puzzle.clues)
        return [members[place] for place in _highest(counts, (1 << len(members)) - 1, least)]


def _tally(sets: Iterable[int]) -> list[int]:
    """In how many of the sets each member is, in binary: entry n has the members whose count has bit n."""
    digits: list[int] = []
    for carry in sets:
        for place, digit in enumerate(digits):
            digits[place], carry = digit ^ carry, digit & carry
        if carry:
            digits.append(carry)
    return digits


def _highest(counts: list[int], left: int, least: float) -> Iterator[int]:
    for _ in range(min(_SHORTLIST, left.bit_length())):
        best, count = left, 0
        for digit in reversed(counts):
            count = 2 * count + bool(best & digit)
            best = best & digit or best
        if count < least:
            return
        place = best.bit_length() - 1
        left ^= 1 << place
        yield place
