"""A puzzle while a person works on it."""

from collections import Counter
from collections.abc import Iterable
from itertools import product
from typing import Any, Self

from pydantic import BaseModel, ConfigDict

from ingest.archive.store import Held
from ingest.genres import find_genre
from ingest.geometry import Cell, Point
from ingest.model.board import Board, Mark
from ingest.model.document import Doubt, Puzzle, Suggestion
from ingest.notation.forms import Form
from ingest.notation.interpret import moved, moved_point

_FURTHEST_SHIFT = 3  # cells; a crop shows less than this beyond the grid


class Draft(BaseModel):
    model_config = ConfigDict(frozen=True)

    puzzle: Puzzle
    origin: Point = (0, 0)  # where the first cell of the extracted reading now lies: it places the crop

    @classmethod
    def of(cls, held: Held) -> Self:
        return cls(puzzle=held.puzzle, origin=_best_shift(held.reading.board, held.puzzle.board))

    @property
    def board(self) -> Board:
        return self.puzzle.board

    @property
    def form(self) -> Form | None:
        genre = find_genre(self.puzzle.genre)
        return genre.form if genre else None

    def changed(self, **fields: Any) -> Self:
        """The verdict was for the puzzle as it stood."""
        return self.model_copy(update={"puzzle": self.puzzle.but(verdict=None, **fields)})

    def marks_at(self, at: Point, *kinds: str) -> list[Mark]:
        return [mark for mark in self.board.marks if mark.at == at and (not kinds or mark.kind in kinds)]

    def exchanged(self, at: Point | None, remove: Iterable[Mark], add: Iterable[Mark] = ()) -> Self:
        """A person who edits a place has looked at it: its doubts and its unread ink go."""
        unread = self.marks_at(at, "unknown") if at else []
        kept = Counter(self.board.marks) - Counter([*remove, *unread])
        doubts = [doubt for doubt in self.puzzle.doubts if at is None or doubt.at != at]
        return self.changed(board=self.board.but(marks=[*kept.elements(), *add]), doubts=doubts)

    def shifted(self, offset: Point, board: Board) -> Self:
        """With this board, on which all that the old one placed lies `offset` further on."""
        printed = self.puzzle.printed_solution
        draft = self.changed(
            board=board,
            doubts=[_moved_doubt(doubt, offset) for doubt in self.puzzle.doubts],
            printed_solution=printed and [moved(mark, offset) for mark in printed],
        )
        return draft.model_copy(update={"origin": (self.origin[0] + offset[0], self.origin[1] + offset[1])})


def _moved_doubt(doubt: Doubt, offset: Point) -> Doubt:
    suggestions = [
        Suggestion(remove=s.remove and moved(s.remove, offset), add=s.add and moved(s.add, offset))
        for s in doubt.suggestions or ()
    ]
    return doubt.but(at=doubt.at and moved_point(doubt.at, offset), suggestions=suggestions or None)


def _best_shift(read: Board, approved: Board) -> Cell:
    """A correction holds a board, not the edits that led to it, so its marks must tell where it grew."""
    if read == approved:
        return 0, 0

    def places(board: Board, offset: Cell) -> set[object]:
        return {(m.kind, m.text, m.shape, moved_point(m.spot, offset)) for m in board.marks}

    wanted = places(approved, (0, 0))
    reach = range(-_FURTHEST_SHIFT, _FURTHEST_SHIFT + 1)
    return max(
        product(reach, reach), key=lambda by: (len(wanted & places(read, by)), -abs(by[0]) - abs(by[1]))
    )
