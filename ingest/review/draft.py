"""A puzzle while a person works on it."""

from collections import Counter
from collections.abc import Iterable
from itertools import pairwise, product, starmap
from typing import Any, Self

from pydantic import BaseModel, ConfigDict

from ingest.archive.held import Held
from ingest.archive.judging import as_its_genre, shifted
from ingest.genres import find_genre
from ingest.geometry import Cell, Point, between
from ingest.model.board import Board, Mark
from ingest.model.document import Puzzle
from ingest.notation.forms import Form
from ingest.notation.interpret import moved_point

_FURTHEST_SHIFT = 3  # cells; a crop shows less than this beyond the grid


class Edited(BaseModel):
    model_config = ConfigDict(frozen=True)

    puzzle: Puzzle
    origin: Point = (0, 0)  # where the first cell of the extracted reading now lies: it places the crop
    revision: str | None = None  # of the archive's puzzle when the draft was begun

    @classmethod
    def of(cls, held: Held) -> Self:
        origin = _best_shift(held.reading.board, held.puzzle.board)
        return cls(puzzle=held.puzzle, origin=origin, revision=held.revision)

    @property
    def board(self) -> Board:
        return self.puzzle.board

    @property
    def form(self) -> Form | None:
        genre = find_genre(self.puzzle.genre)
        return genre.form_for(self.puzzle.variants, self.board.grid) if genre else None

    def changed(self, **fields: Any) -> Self:
        """The verdict was for the puzzle as it stood."""
        return self.holding(self.puzzle.but(verdict=None, **fields))

    def holding(self, puzzle: Puzzle, offset: Point = (0, 0)) -> Self:
        """`offset` is how far this puzzle's cells lie from the last one's."""
        return self.model_copy(update={"puzzle": puzzle, "origin": moved_point(self.origin, offset)})

    def reinterpreted(self, *, keep_variants: bool = True) -> Self:
        return self.holding(*as_its_genre(self.puzzle.but(verdict=None), keep_variants=keep_variants))

    def marks_at(self, at: Point, *kinds: str) -> list[Mark]:
        snap = self.board.topology().snap
        return [
            m for m in self.board.marks if m.at and snap(m.at) == snap(at) and (not kinds or m.kind in kinds)
        ]

    def marks_through(self, at: Point) -> list[Mark]:
        """Paths and cages. A stroke from corner to corner passes its cell."""

        def passes(mark: Mark) -> bool:
            return at in (
                *(mark.cells or ()),
                *(points := mark.points or ()),
                *starmap(between, pairwise(points)),
            )

        return [mark for mark in self.board.marks if mark.at is None and passes(mark)]

    def exchanged(self, at: Point | None, remove: Iterable[Mark], add: Iterable[Mark] = ()) -> Self:
        """A person who edits a place has looked at it: its doubts and its unread ink go."""
        unread = self.marks_at(at, "unknown") if at else []
        kept = Counter(self.board.marks) - Counter([*remove, *unread])
        doubts = [doubt for doubt in self.puzzle.doubts if at is None or doubt.at != at]
        return self.changed(board=self.board.but(marks=[*kept.elements(), *add]), doubts=doubts)

    def shifted(self, offset: Point, board: Board) -> Self:
        """With this board, on which all that the old one placed lies `offset` further on."""
        return self.holding(shifted(self.puzzle, offset).but(board=board, verdict=None), offset)


def _best_shift(read: Board, approved: Board) -> Cell:
    """A correction holds a board, not the edits that led to it, so its marks must tell where it grew."""
    if read == approved or read.cells:
        return 0, 0

    def places(board: Board, offset: Cell) -> set[object]:
        return {(m.kind, m.text, m.shape, moved_point(m.spot, offset)) for m in board.marks}

    wanted = places(approved, (0, 0))
    reach = range(-_FURTHEST_SHIFT, _FURTHEST_SHIFT + 1)
    return max(
        product(reach, reach), key=lambda by: (len(wanted & places(read, by)), -abs(by[0]) - abs(by[1]))
    )
