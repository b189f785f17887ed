"""Every change that the page can make to a draft."""

from itertools import chain, repeat
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

from ingest.checks.solution import GENRE_GUESSED, PARAMS_ASSUMED
from ingest.genres import find_genre
from ingest.geometry import Grid, Place, Point, cell_at, touching
from ingest.model.board import Board, Mark, Position
from ingest.model.document import Suggestion
from ingest.model.drawing import Drawing
from ingest.model.errors import InputError
from ingest.model.limits import MAX_SIDE
from ingest.notation.forms import Form
from ingest.notation.interpret import interpret, moved, moved_point
from ingest.review.draft import Draft
from ingest.review.palette import palette
from ingest.review.spelling import read_clues, read_param

# Doubts about how a board suits its genre, which another genre raises afresh if they still hold.
_OF_THE_GENRE = (GENRE_GUESSED, PARAMS_ASSUMED, "unused-mark", "coloured-clues", "other-grid")


class _Edit(BaseModel):
    model_config = ConfigDict(extra="forbid", allow_inf_nan=False)


class Write(_Edit):
    """Replace the texts of one place."""

    do: Literal["write"]
    at: Position
    text: str

    def on(self, draft: Draft) -> Draft:
        form, grid = draft.form, draft.board.geometry()
        old = draft.marks_at(self.at, "text")
        typed = zip(read_clues(self.text, self.at), chain(old, repeat(None)), strict=False)
        new = [_succeeding(before, mark, form) if before else mark for mark, before in typed]
        on_shade = [clue for clue in form.texts if clue.on_shade] if form else []
        needs_wall = any(clue.accepts(mark, grid) for clue in on_shade for mark in new)
        if form and needs_wall and len(form.shade_colors) == 1 and not draft.marks_at(self.at, "shade"):
            new.append(Mark(kind="shade", at=self.at, color=form.shade_colors[0]))
        return draft.exchanged(self.at, old, new)


def _succeeding(before: Mark, typed: Mark, form: Form | None) -> Mark:
    """A new number keeps the old one's arrow if the genre has arrows. With no genre, its corner too."""
    direction = typed.direction or before.direction
    if form is None:
        return before.but(text=typed.text, direction=direction)
    return typed.but(direction=direction) if form.has_pointing_clues else typed


class Toggle(_Edit):
    """Put a mark in place of others of its kind, or take it off if it is there."""

    do: Literal["toggle"]
    at: Position
    mark: Mark

    def on(self, draft: Draft) -> Draft:
        mark, old = self.mark.but(at=self.at), draft.marks_at(self.at, self.mark.kind)
        if mark in old or (old and mark.kind == "border"):
            return draft.exchanged(self.at, old)
        _check_place(mark, draft.board)
        return draft.exchanged(self.at, old, [mark])


class Cycle(_Edit):
    """The genre's next shade or symbol, and none after the last."""

    do: Literal["cycle"]
    at: Position
    kind: Literal["shade", "symbol"]

    def on(self, draft: Draft) -> Draft:
        choices = [mark.but(at=self.at) for mark in palette(draft.form) if mark.kind == self.kind]
        old = draft.marks_at(self.at, self.kind)
        if not (choices or old):
            raise InputError("no-such-mark", f"This genre has no {self.kind}s among its clues.")
        new = choices[choices.index(old[0]) + 1 :][:1] if old and old[0] in choices else choices[:1]
        for mark in new:
            _check_place(mark, draft.board)
        return draft.exchanged(self.at, old, new)


class Clear(_Edit):
    """Take off what is at a place, or else the paths and cages that pass it."""

    do: Literal["clear"]
    at: Position

    def on(self, draft: Draft) -> Draft:
        passing = (mark for mark in draft.board.marks if self.at in (mark.points or mark.cells or ()))
        return draft.exchanged(self.at, draft.marks_at(self.at) or passing)


class Hole(_Edit):
    """Take a cell out of the grid, or put it back."""

    do: Literal["hole"]
    at: Position

    def on(self, draft: Draft) -> Draft:
        whole = _square_grid(draft.board)
        if self.at not in whole:
            raise InputError("no-such-place", "Only a cell of the grid can be a hole.")
        cell = cell_at(self.at)
        draft = draft.exchanged(cell, draft.marks_at(cell))
        board = draft.board.but(holes=set(draft.board.holes) ^ {cell})
        # The outline round a hole is not listed.
        rim = [m for m in board.of_kind("border") if cell in board.holes and cell in touching(m.spot)]
        return draft.changed(board=board).exchanged(None, rim)


class Resize(_Edit):
    """Add or drop the outermost row or column. The clues beyond that side stay beside it."""

    do: Literal["resize"]
    side: Literal["top", "bottom", "left", "right"]
    by: Literal[-1, 1]

    def on(self, draft: Draft) -> Draft:
        old, board = _square_grid(draft.board), draft.board
        axis, is_start = int(self.side in ("left", "right")), self.side in ("top", "left")
        size = (old.rows, old.cols)[axis]
        if not 1 <= size + self.by <= MAX_SIDE:
            raise InputError("no-such-size", f"A board has from 1 to {MAX_SIDE} rows and columns.")
        step = (0, self.by) if axis else (self.by, 0)
        offset, beyond = (step, (0, 0)) if is_start else ((0, 0), step)

        def depth(at: Point) -> float:
            """From the side inwards: the outermost cells are at 0."""
            return at[axis] if is_start else size - 1 - at[axis]

        def is_cut(mark: Mark) -> bool:
            depths = [depth(at) for at in mark.points or mark.cells or [mark.spot]]
            becomes_outline = mark.kind == "border" and depths == [0.5]
            return self.by < 0 and (becomes_outline or any(-1 < each < 0.5 for each in depths))

        def carried(marks: tuple[Mark, ...]) -> list[Mark]:
            return [moved(m, beyond if depth(m.spot) <= -1 else offset) for m in marks if not is_cut(m)]

        resized = board.but(
            **{("rows", "cols")[axis]: size + self.by},
            holes=[moved_point(hole, offset) for hole in board.holes if self.by > 0 or depth(hole)],
            marks=carried(board.marks),
            ignored=carried(board.ignored),
        )
        kept = [d for d in draft.puzzle.doubts if not (self.by < 0 and d.at and -1 < depth(d.at) < 0.5)]
        return draft.changed(doubts=kept).shifted(offset, resized)


class SetGenre(_Edit):
    """Read all that is drawn as this genre's clues, as extraction would have."""

    do: Literal["genre"]
    genre: str | None

    def on(self, draft: Draft) -> Draft:
        genre = find_genre(self.genre)
        doubts = [doubt for doubt in draft.puzzle.doubts if doubt.code not in _OF_THE_GENRE]
        draft = draft.changed(genre=self.genre or None, doubts=doubts)
        if draft.puzzle.role == "solution":
            return draft
        drawn = draft.board.but(marks=(*draft.board.marks, *draft.board.ignored), ignored=())
        if genre is None:
            return draft.changed(board=drawn)
        reading = interpret(Drawing(drawn), genre.form)
        draft = draft.shifted(reading.offset, reading.board)
        known = {(doubt.code, doubt.at) for doubt in draft.puzzle.doubts}
        fresh = [doubt for doubt in reading.doubts if (doubt.code, doubt.at) not in known]
        return draft.changed(doubts=(*draft.puzzle.doubts, *fresh))


class SetRole(_Edit):
    do: Literal["role"]
    role: Literal["puzzle", "example", "solution"]

    def on(self, draft: Draft) -> Draft:
        changed = draft.changed(role=self.role)
        # A solution grid is kept as drawn, and has yet to be read as clues.
        was_bare = draft.puzzle.role == "solution"
        return SetGenre(do="genre", genre=draft.puzzle.genre).on(changed) if was_bare else changed


class SetVariants(_Edit):
    do: Literal["variants"]
    text: str

    def on(self, draft: Draft) -> Draft:
        return draft.changed(variants=sorted(set(self.text.lower().replace(",", " ").split())))


class SetParam(_Edit):
    do: Literal["param"]
    name: str
    text: str  # empty for none

    def on(self, draft: Draft) -> Draft:
        params = {name: value for name, value in draft.board.params.items() if name != self.name}
        if self.text.strip():
            params[self.name] = read_param(self.name, self.text)
        doubts = [doubt for doubt in draft.puzzle.doubts if doubt.code != PARAMS_ASSUMED]
        return draft.changed(board=draft.board.but(params=params), doubts=doubts)


class Accept(_Edit):
    """Take one of a doubt's suggestions."""

    do: Literal["accept"]
    at: Position | None = None
    suggestion: Suggestion

    def on(self, draft: Draft) -> Draft:
        remove, add = self.suggestion.remove, self.suggestion.add
        if remove and remove not in draft.board.marks:
            raise InputError("stale-suggestion", "The mark that this would change is no longer on the board.")
        doubts = [doubt for doubt in draft.puzzle.doubts if self.suggestion not in (doubt.suggestions or ())]
        return draft.changed(doubts=doubts).exchanged(self.at, filter(None, [remove]), filter(None, [add]))


Edit = Annotated[
    Write | Toggle | Cycle | Clear | Hole | Resize | SetGenre | SetRole | SetVariants | SetParam | Accept,
    Field(discriminator="do"),
]


def _square_grid(board: Board) -> Grid:
    """With no holes."""
    if not (board.rows and board.cols):
        raise InputError("not-square", "Only a grid of squares can change its cells here.")
    return Grid(board.rows, board.cols)


def _check_place(mark: Mark, board: Board) -> None:
    grid = board.geometry()
    if mark.kind == "border" and not (
        grid.place(mark.spot) is Place.EDGE and all(cell in grid for cell in touching(mark.spot))
    ):
        raise InputError("no-such-place", "A border goes between two square cells.")
    if mark.kind == "shade" and mark.spot not in grid and not board.cells:
        raise InputError("no-such-place", "A shade goes in a cell.")
