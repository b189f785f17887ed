"""The ways in which contests turn a solved grid into a short string, one row or column at a time."""

from collections import Counter
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby, pairwise

from ingest.geometry import STRAIGHT, Cell, Grid, Point, between, step
from ingest.model.board import Board, Mark


@dataclass(frozen=True)
class Solved:
    """A board with the solver's answer."""

    board: Board
    answer: Sequence[Mark]

    @cached_property
    def grid(self) -> Grid:
        return self.board.geometry()

    def places(self, kind: str) -> set[Point]:
        return {mark.spot for mark in self.answer if mark.kind == kind}

    @cached_property
    def lines(self) -> set[Point]:
        return self.places("line")

    @cached_property
    def texts(self) -> dict[Point, str]:
        """A cell's entry, which comes before a region's clue in its corner and is never a block's sum."""
        marks = (*self.board.marks, *self.answer)
        return {m.spot: m.text for m in marks if m.text and m.text.isalnum() and not m.direction}

    @cached_property
    def shaded(self) -> set[Point]:
        marks = (*self.board.marks, *self.answer)
        if any(mark.shape == "circle" and mark.color == "black" for mark in self.answer):  # Yin-Yang
            return {mark.spot for mark in marks if mark.color == "black"}
        if self.lines:  # a loop's black clue cells are not shading
            return self.places("shade")
        given = {mark.spot for mark in self.board.of_kind("shade") if mark.color == "black"}
        return self.places("shade") | given if self.places("shade") else set()

    @cached_property
    def objects(self) -> set[Point]:
        return self.places("symbol") or self.shaded

    @cached_property
    def borders(self) -> set[Point]:
        """Of the regions that solving makes."""
        unlike = {between(a, b) for a, b in self.grid.pairs if self.texts.get(a) != self.texts.get(b)}
        return self.places("border") or (unlike if self.places("text") else set())

    @cached_property
    def inside(self) -> set[Point]:
        """The cells within a loop that runs along the grid's lines."""
        loop = self.places("border")
        if not loop:  # a cave, whose outside is shaded
            is_cave = self.shaded and not self.lines
            return {cell for cell in self.grid.cells if is_cave and cell not in self.shaded}
        return {(r, c) for r, c in self.grid.cells if sum((r, k - 0.5) in loop for k in range(c + 1)) % 2}


Lane = Sequence[Cell]  # a row or column, in the order in which it is read


def _runs(lane: Lane, members: Collection[Point]) -> list[int]:
    return [len(list(run)) for is_member, run in groupby(lane, members.__contains__) if is_member]


def _alternating(lane: Lane, members: Collection[Point]) -> list[int]:
    return [len(list(run)) for _, run in groupby(lane, members.__contains__)]


def _segments(solved: Solved, lane: Lane) -> list[int]:
    return [
        len(list(run))
        for drawn, run in groupby(between(*pair) in solved.lines for pair in pairwise(lane))
        if drawn
    ]


def _region_runs(solved: Solved, lane: Lane) -> list[int]:
    cuts = [n for n, pair in enumerate(pairwise(lane), 1) if between(*pair) in solved.borders]
    return [end - start for start, end in pairwise([0, *cuts, len(lane)])]


def _first_object(solved: Solved, lane: Lane) -> list[int]:
    return [n for n, cell in enumerate(lane, 1) if cell in solved.objects][:1]


def _light(solved: Solved, lane: Lane) -> set[Point]:
    return {cell for cell in lane if cell not in solved.shaded}


def _loop_shape(solved: Solved, cell: Cell) -> str:
    ways = {way for way in STRAIGHT if between(cell, step(cell, way)) in solved.lines}
    return "I" if ways in ({"up", "down"}, {"left", "right"}) else "L" if ways else "X"


def _domino_direction(solved: Solved, cell: Cell) -> str:
    beside = (step(cell, way) for way in ("left", "right"))
    return "H" if any(o in solved.grid and between(cell, o) not in solved.borders for o in beside) else "V"


def _bridges(solved: Solved, lane: Lane) -> list[int]:
    """Between each island and the next."""
    drawn = Counter(mark.spot for mark in solved.answer if mark.kind == "line")
    islands = [n for n, cell in enumerate(lane) if cell in solved.texts]
    return [drawn[between(lane[n], lane[n + 1])] for n in islands[:-1]]


@dataclass(frozen=True)
class Method:
    """It gives either numbers for a line, or a sign for each cell, where None is an empty cell."""

    suits: Callable[[Solved], object]  # whether the answer has what it reads
    numbers: Callable[[Solved, Lane], Sequence[int]] | None = None
    sign: Callable[[Solved, Cell], str | None] | None = None


METHODS = {
    "shaded-runs": Method(lambda s: s.shaded, lambda s, lane: _runs(lane, s.shaded)),
    "unshaded-runs": Method(lambda s: s.shaded, lambda s, lane: _runs(lane, _light(s, lane))),
    "shaded-and-unshaded-runs": Method(lambda s: s.shaded, lambda s, lane: _alternating(lane, s.shaded)),
    "inside-runs": Method(lambda s: s.inside, lambda s, lane: _runs(lane, s.inside)),
    "inside-and-outside-runs": Method(lambda s: s.inside, lambda s, lane: _alternating(lane, s.inside)),
    "loop-segments": Method(lambda s: s.lines, _segments),
    "region-runs": Method(lambda s: s.borders, _region_runs),
    "count": Method(lambda s: s.objects, lambda s, lane: [sum(cell in s.objects for cell in lane)]),
    "first-object": Method(lambda s: s.objects, _first_object),
    "cell-contents": Method(lambda s: s.places("text"), sign=lambda s, cell: s.texts.get(cell)),
    "loop-shapes": Method(lambda s: s.lines, sign=_loop_shape),
    "domino-directions": Method(lambda s: s.places("border"), sign=_domino_direction),
    "bridges": Method(lambda s: s.lines, _bridges),
}
