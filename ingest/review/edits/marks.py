"""Edits of shades, symbols, borders, lines, paths and cages."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Literal, cast

from pydantic import Field

from ingest.geometry import Cell, Place, Point
from ingest.geometry.points import CLOCKWISE
from ingest.model.board import Board, Mark, Position
from ingest.model.errors import InputError
from ingest.notation.interpret import moved
from ingest.review.draft import Edited
from ingest.review.edits.base import BaseEdit
from ingest.review.palette import stamps

_ON_EDGES = ("border", "line")


class Toggle(BaseEdit):
    """Put a mark in place of others of its kind, or take it off if it is there."""

    do: Literal["toggle"]
    at: Position
    mark: Mark  # a stroke's points are measured from its cell

    def on(self, draft: Edited) -> Edited:
        if self.mark.points:
            stroke = moved(self.mark, self.at)
            return draft.exchanged(self.at, [stroke], [] if stroke in draft.board.marks else [stroke])
        mark, old = _placed(self.mark, self.at, draft.board), draft.marks_at(self.at, self.mark.kind)
        symbols = draft.form.symbols if draft.form else {}
        shares = mark.shape in symbols and symbols[mark.shape].each > 1
        if mark in old or (old and mark.kind in _ON_EDGES):
            return draft.exchanged(self.at, [mark] if shares else old)
        _check_place(mark, draft)
        return draft.exchanged(self.at, () if shares else old, [mark])


class Cycle(BaseEdit):
    """The genre's next shade or symbol, and none after the last."""

    do: Literal["cycle"]
    at: Position
    kind: Literal["shade", "symbol"]

    def on(self, draft: Edited) -> Edited:
        choices = [mark.but(at=self.at) for mark in stamps(draft.form) if mark.kind == self.kind]
        old = draft.marks_at(self.at, self.kind)
        if not (choices or old):
            raise InputError("no-such-mark", f"This genre has no {self.kind}s among its clues.")
        new = choices[choices.index(old[0]) + 1 :][:1] if old and old[0] in choices else choices[:1]
        for mark in new:
            _check_place(mark, draft)
        return draft.exchanged(self.at, old, new)


class Color(BaseEdit):
    """Of the uppermost thing at a place. An empty cell is shaded."""

    do: Literal["color"]
    at: Position
    color: str | None
    of: Literal["text", "symbol", "shade", "border", "line", "path", "cage"] | None = None

    def on(self, draft: Edited) -> Edited:
        here = [*draft.marks_at(self.at), *draft.marks_through(self.at)]
        kinds = [self.of] if self.of else ["symbol", "text", "path", "cage", *_ON_EDGES, "shade"]
        old = next(filter(None, ([mark for mark in here if mark.kind == kind] for kind in kinds)), [])
        new = [mark.but(color=self.color) for mark in old if self.color or mark.kind != "shade"]
        if not old and self.color:
            new = [Mark(kind="shade", at=self.at, color=self.color)]
            _check_place(new[0], draft)
        return draft.exchanged(self.at, old, new)


class Turn(BaseEdit):
    """The symbol or clue at a place points the next way that it can, clockwise."""

    do: Literal["turn"]
    at: Position

    def on(self, draft: Edited) -> Edited:
        form, grid = draft.form, draft.board.topology()
        for mark in (*draft.marks_at(self.at, "symbol"), *draft.marks_at(self.at, "text")):
            turned = [mark.but(direction=way) for way in (*CLOCKWISE, None)]
            ways = [each for each in turned if each == mark or form is None or form.accepts(each, grid)]
            if len(ways) > 1:
                following = ways[(ways.index(mark) + 1) % len(ways)] if mark in ways else ways[0]
                return draft.exchanged(self.at, [mark], [following])
        raise InputError("no-such-mark", "Nothing at this place can point anywhere.")


class Draw(BaseEdit):
    """A path or a line through these places in their order, or a cage round them."""

    do: Literal["draw"]
    mark: Mark
    places: list[Position] = Field(min_length=1)

    def on(self, draft: Edited) -> Edited:
        grid = draft.board.topology()
        if self.mark.kind == "cage":
            if not all(place in grid for place in self.places):
                raise InputError("no-such-place", "A cage goes round cells of the grid.")
            return self._with(draft, [self.mark.but(cells=sorted(set(self.places)))])
        points = list(_step_by_step(self.places) if draft.board.rows else self.places)
        if len(set(points)) < 2:
            raise InputError("no-such-place", "A path needs two places or more.")
        if self.mark.kind == "path":
            return self._with(draft, [self.mark.but(points=points)])
        steps = list(pairwise(cast("list[Cell]", points)))
        if not all(a in grid and b in grid.neighbours(a) for a, b in steps):
            raise InputError("no-such-place", "A line goes from a cell to one that shares a side with it.")
        return self._with(draft, [_placed(self.mark, grid.edge(a, b), draft.board) for a, b in steps])

    def _with(self, draft: Edited, marks: Sequence[Mark]) -> Edited:
        """Ink that was not read under a stroke was that stroke."""
        for place in self.places:
            draft = draft.exchanged(place, ()) if draft.marks_at(place, "unknown") else draft
        return draft.exchanged(
            None, (), [mark for mark in dict.fromkeys(marks) if mark not in draft.board.marks]
        )


def _step_by_step(places: Sequence[Point]) -> Iterator[Point]:
    """A straight or diagonal stretch between two cells lists the cells on its way."""
    yield places[0]
    for (row, col), end in pairwise(places):
        down, right = end[0] - row, end[1] - col
        count = max(abs(down), abs(right))
        if not any(axis % 1 for axis in (row, col, *end)) and {abs(down), abs(right)} <= {0, count}:
            yield from ((row + down * n // count, col + right * n // count) for n in range(1, int(count) + 1))
        else:
            yield end


class Clear(BaseEdit):
    """Take off what is at a place, or else the paths and cages that pass it."""

    do: Literal["clear"]
    at: Position

    def on(self, draft: Edited) -> Edited:
        return draft.exchanged(self.at, draft.marks_at(self.at) or draft.marks_through(self.at))


def _placed(mark: Mark, at: Point, board: Board) -> Mark:
    """On a tiling, a border or a line also gives its two ends."""
    grid, ends = board.topology(), None
    if board.cells and mark.kind in _ON_EDGES and grid.place(at) is Place.EDGE:
        ends = grid.ends(grid.snap(at)) if mark.kind == "border" else grid.cells_at(at)
    return mark.but(at=at, points=ends)


def _check_place(mark: Mark, draft: Edited) -> None:
    grid, borders = draft.board.topology(), draft.form and draft.form.borders
    on_outline_too = mark.kind == "border" and borders and borders.outline
    if mark.kind in _ON_EDGES and not (
        grid.place(mark.spot) is Place.EDGE and (on_outline_too or grid.is_inner_edge(mark.spot))
    ):
        raise InputError("no-such-place", f"A {mark.kind} goes between two cells.")
    if mark.kind == "shade" and mark.spot not in grid:
        raise InputError("no-such-place", "A shade goes in a cell.")
