"""A puzzle in one line: what a table shows and a filter looks at."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from ingest.model.document import Puzzle, Source


class Entry(NamedTuple):
    id: str
    fingerprint: str
    input: str
    page: int | None
    line: int | None
    label: str
    title: str
    author: str
    role: str
    genre: str
    variants: str  # separated by spaces
    grid: str
    rows: int | None
    cols: int | None
    status: str
    doubts: str  # their codes, separated by spaces
    verified: bool
    approved: bool  # by a person
    rejected: bool = False  # marked "not a puzzle"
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
            role=puzzle.role,
            genre=puzzle.genre or "",
            variants=" ".join(puzzle.variants),
            grid=puzzle.board.grid,
            rows=puzzle.board.rows,
            cols=puzzle.board.cols,
            status=puzzle.verdict.status if puzzle.verdict else "skipped",
            doubts=" ".join(dict.fromkeys(doubt.code for doubt in puzzle.doubts)),
            verified=puzzle.verified,
            approved=puzzle.checks.get("review") == "pass",
        )

    @classmethod
    def from_row(cls, row: Sequence[Any]) -> "Entry":
        """SQLite has no booleans."""
        *fields, verified, approved, rejected, copies = row
        return cls._make((*fields, bool(verified), bool(approved), bool(rejected), copies))

    @property
    def to_review(self) -> bool:
        if self.verified or self.approved or self.rejected or self.role == "solution":
            return False
        return bool(self.doubts) or self.status != "skipped"


class Tally(NamedTuple):
    puzzles: int
    verified: int
    to_review: int
    solutions: int  # grids that are not counted as puzzles

    @classmethod
    def of(cls, entries: Iterable[Entry]) -> "Tally":
        counts: Counter[str] = Counter()
        for entry in entries:
            counts["solutions" if entry.role == "solution" else "puzzles"] += 1
            counts["verified"] += entry.verified
            counts["to_review"] += entry.to_review
        return cls(*(counts[name] for name in cls._fields))

    @property
    def unchecked(self) -> int:
        """Not solved, or approved by a person although the solver could not confirm them."""
        return self.puzzles - self.verified - self.to_review


def place(source: Source) -> str:
    """Where something is, in words."""
    parts = {"": source.input, "sheet ": source.sheet, "page ": source.page, "line ": source.line}
    return ", ".join(f"{unit}{value}" for unit, value in parts.items() if value)
