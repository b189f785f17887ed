"""All that a person has decided about one grid or problem, and the puzzle that follows from it."""

from typing import Any, Self

from pydantic import Field, model_validator

from ingest.archive.entry import NO_BOARD
from ingest.archive.judging import as_its_genre, fingerprint_of, named, unless_unaudited, with_verdict
from ingest.model.board import Board, Record
from ingest.model.document import Doubt, Puzzle, Source, Verdict
from ingest.model.errors import InputError
from ingest.pipeline.job import DEFAULT_TIMEOUT, Options
from ingest.pipeline.verify import verdict_for

CREDITS = ("label", "title", "author", "date", "points")
RULES = ("genre", "variants", "role")  # the details that a board is judged by
NOT_APPROVED = Doubt(
    code="not-approved", message="This board is not approved yet. Compare it with the source."
)
PICTURE_ONLY = Doubt(
    code=NO_BOARD, message="Only the picture of this puzzle is kept. A link can give its board."
)


def has_cells(board: Board) -> bool:
    return bool(board.cells or (board.rows and board.cols))


def _unless_empty(default: object) -> Any:
    return Field(default, exclude_if=lambda value: not value)


def wording_of(doubt: Doubt) -> tuple[str, str]:
    """What puzzles that share a doubted wording have in common: the message quotes the words."""
    return doubt.code, doubt.message


class Decision(Record):
    """Each decision repeats what still holds of the one before, so that any of them stands alone."""

    made: str | None = None  # when; the decisions of one action have the same time
    not_a_puzzle: bool = _unless_empty(False)
    dismissed: bool = _unless_empty(False)  # it stays as it is, and leaves the queue

    # The person's own board, which replaces the reading's.
    genre: str | None = None
    variants: tuple[str, ...] = ()
    role: str | None = None
    board: Board | None = None
    doubts: tuple[Doubt, ...] = _unless_empty(())

    # These hold for a later reading of the grid too.
    details: dict[str, Any] = _unless_empty({})  # of CREDITS and RULES
    confirmed: tuple[Doubt, ...] = _unless_empty(())
    links: tuple[str, ...] = _unless_empty(())
    witnesses: tuple[str, ...] = _unless_empty(())  # links that the board is compared with

    # Kept, so that opening an archive solves nothing. Version 1.0 wrote no fingerprint.
    fingerprint: str | None = None
    verdict: Verdict | None = None

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        if strange := self.details.keys() - {*CREDITS, *RULES}:
            raise ValueError(f"{min(strange)} is no detail of a puzzle")
        if self.details:
            Puzzle(board=Board(), **self.details)
        return self

    @property
    def approved(self) -> bool:
        return self.board is not None and NOT_APPROVED not in self.doubts

    def says_the_same(self, other: "Decision | None") -> bool:
        idle = {"made": None, "fingerprint": None, "verdict": None}
        return other is not None and self.model_copy(update=idle) == other.model_copy(update=idle)

    def with_board(self, puzzle: Puzzle, doubts: tuple[Doubt, ...]) -> Self:
        """The genre, variants and role come with the board, and whoever gives it has heard the witnesses."""
        return self.but(
            not_a_puzzle=False,
            dismissed=False,
            genre=puzzle.genre,
            variants=sorted(set(puzzle.variants)),
            role=puzzle.role,
            board=puzzle.board,
            doubts=doubts,
            details={name: value for name, value in self.details.items() if name not in RULES},
            links=tuple(dict.fromkeys((*self.links, *self.witnesses))),
            witnesses=(),
            fingerprint=None,
            verdict=None,
        )

    def approving(self, puzzle: Puzzle) -> Self:
        """Ink that is still marked unread is no part of what a person can vouch for."""
        if not has_cells(puzzle.board):
            raise InputError(NO_BOARD, "This puzzle has no board to approve. Attach its link, or dismiss it.")
        message = "There is ink here that could not be read. Write what it is, or clear the place."
        unread = puzzle.board.of_kind("unknown")
        return self.with_board(
            puzzle, tuple(Doubt(code="unexplained-ink", message=message, at=m.spot) for m in unread)
        )

    def judged(self, reading: Puzzle, timeout: float) -> Self:
        """With the verdict that it needs, if the reading's will not do."""
        puzzle = self.applied_to(reading, timeout)
        if self.board is None and puzzle.verdict == reading.verdict:
            return self.but(fingerprint=None, verdict=None)
        return self.but(fingerprint=puzzle.fingerprint, verdict=puzzle.verdict)

    def applied_to(self, reading: Puzzle, timeout: float = DEFAULT_TIMEOUT) -> Puzzle:
        """Solves only where no kept verdict is for this board: after a new reading, or an edit by hand."""
        base = self._own_board(reading)
        puzzle = base.but(**self.details)
        if "genre" in self.details:
            puzzle = named(puzzle, puzzle.genre)
        if (puzzle.genre, puzzle.variants, _is_solution(puzzle)) != (
            base.genre,
            base.variants,
            _is_solution(base),
        ):
            puzzle, _ = as_its_genre(puzzle, keep_variants="variants" in self.details)
        cleared = set(map(wording_of, self.confirmed))
        doubts = [doubt for doubt in puzzle.doubts if wording_of(doubt) not in cleared]
        links = tuple(dict.fromkeys((*(puzzle.links or ()), *self.links, *self.witnesses)))
        puzzle = puzzle.but(doubts=doubts, links=links or None)

        if self.board is not None:
            puzzle = puzzle.but(verdict=self._verdict(puzzle, timeout), fingerprint=fingerprint_of(puzzle))
            return self._witnessed(puzzle)
        if _judged_by(puzzle) == _judged_by(reading):
            return self._witnessed(puzzle)
        return unless_unaudited(self._witnessed(with_verdict(puzzle, self._verdict(puzzle, timeout))))

    def _own_board(self, reading: Puzzle) -> Puzzle:
        if self.board is None:
            return reading
        own = {"genre": self.genre, "variants": self.variants, "board": self.board}
        changed = any(getattr(reading, name) != value for name, value in own.items())
        # Checks of another board, or that the person has overruled, no longer say anything.
        checks = {} if changed else {name: said for name, said in reading.checks.items() if said != "fail"}
        was_chosen = self.genre != reading.genre or (self.approved and reading.genre_basis == "guess")
        key = reading.answer_key
        return reading.but(
            **own,
            genre_basis=self.genre and "review" if was_chosen else reading.genre_basis,
            role=self.role or reading.role,
            answer_key=key.but(computed=None) if key and changed else key,
            checks=checks | ({"reading": "pass", "review": "pass"} if self.approved else {}),
            doubts=self.doubts,
        )

    def _verdict(self, puzzle: Puzzle, timeout: float) -> Verdict:
        kept = self.verdict
        fits = kept and kept.status != "skipped" and self.fingerprint in (None, fingerprint_of(puzzle))
        return kept if kept and fits and not _is_solution(puzzle) else verdict_for(puzzle, timeout)

    def _witnessed(self, puzzle: Puzzle) -> Puzzle:
        if not self.witnesses:
            return puzzle
        from ingest.pipeline.link_list import read_link
        from ingest.pipeline.page_links import checked_by_links

        options = Options(verify=False)
        linked = [read_link(url, Source(url=url), options) for url in self.witnesses]
        return checked_by_links(puzzle, [each for each in linked if isinstance(each, Puzzle)], options)


def _is_solution(puzzle: Puzzle) -> bool:
    return puzzle.role == "solution"


def _judged_by(puzzle: Puzzle) -> tuple[object, ...]:
    return puzzle.genre, puzzle.variants, puzzle.board, _is_solution(puzzle)
