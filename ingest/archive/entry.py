"""A puzzle in one line: what a table shows and a filter looks at."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from ingest.model.document import Problem, Puzzle, Source

# The problems that stand for one puzzle each. Version 1.0 wrote the last two.
UNREAD = frozenset({"unread-puzzle", "missing-grid", "unsupported-grid"})
NO_BOARD = "picture-only"  # the doubt of a puzzle that a person has listed, and could not enter


class Entry(NamedTuple):
    id: str
    fingerprint: str
    input: str
    page: int | None
    line: int | None
    label: str
    title: str
    author: str
    date: str
    role: str
    genre: str
    variants: str  # separated by spaces
    grid: str
    rows: int | None
    cols: int | None
    status: str
    doubts: str  # their codes, separated by spaces
    transcribed: bool
    verified: bool
    approved: bool  # by a person
    rejected: bool = False  # marked "not a puzzle"
    dismissed: bool = False  # a person has said that it stays as it is
    copies: int = 1  # how many puzzles of the archive have this fingerprint

    @classmethod
    def of(cls, puzzle: Puzzle) -> "Entry":
        source = puzzle.source or Source()
        return cls(
            id=puzzle.id or "",
            fingerprint=puzzle.fingerprint or "",
            input=source.input or "",
            page=source.page,
            line=source.line,
            label=puzzle.label or "",
            title=puzzle.title or "",
            author=puzzle.author or "",
            date=puzzle.date or "",
            role=puzzle.role,
            genre=puzzle.genre or "",
            variants=" ".join(puzzle.variants),
            grid=puzzle.board.grid,
            rows=puzzle.board.rows,
            cols=puzzle.board.cols,
            status=puzzle.verdict.status if puzzle.verdict else "skipped",
            doubts=" ".join(dict.fromkeys(doubt.code for doubt in puzzle.doubts)),
            transcribed=puzzle.transcribed,
            verified=puzzle.verified,
            approved=puzzle.checks.get("review") == "pass",
        )

    @classmethod
    def from_row(cls, row: Sequence[Any]) -> "Entry":
        """SQLite has no booleans."""
        first = cls._fields.index("transcribed")
        return cls._make((*row[:first], *map(bool, row[first:-1]), row[-1]))

    @property
    def to_review(self) -> bool:
        """Approval does not end the matter while the solver finds fault with the board."""
        if self.verified or self.rejected or self.dismissed or self.role == "solution":
            return False
        if self.status == "unsupported" and not self.doubts:
            return not (self.approved or (self.transcribed and self.genre))
        return bool(self.doubts) or self.status != "skipped"


class Tally(NamedTuple):
    announced: int
    puzzles: int  # that were read
    transcribed: int
    verified: int
    to_review: int
    unchecked: int  # neither solved nor in doubt
    solutions: int  # grids that are not counted as puzzles
    problems: int

    @classmethod
    def of(cls, entries: Iterable[Entry], problems: Iterable[Problem] = ()) -> "Tally":
        counts: Counter[str] = Counter()
        for entry in entries:
            if entry.role == "solution":
                counts["solutions"] += 1
                continue
            counts.update(
                announced=1,
                puzzles=NO_BOARD not in entry.doubts,
                transcribed=entry.transcribed,
                verified=entry.verified,
                to_review=entry.to_review,
                unchecked=entry.status == "skipped" and not entry.to_review,
            )
        for problem in problems:
            counts.update(problems=1, announced=problem.code in UNREAD)
        return cls(*(int(counts[name]) for name in cls._fields))

    def progress(self) -> dict[str, int]:
        counts = {"announced": self.announced, "read": self.puzzles, "transcribed": self.transcribed}
        return counts | {"verified": self.verified, "left": self.left}

    @property
    def left(self) -> int:
        """What still needs a person."""
        return self.to_review + self.problems


def place(source: Source) -> str:
    """Where something is, in words."""
    parts = {"": source.input, "sheet ": source.sheet, "page ": source.page, "line ": source.line}
    return ", ".join(f"{unit}{value}" for unit, value in parts.items() if value)
