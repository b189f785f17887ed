"""Puzzles, verdicts and problems: what the commands print and read."""

from collections.abc import Iterable, Iterator
from typing import Any, Final, Literal

from pydantic import Field, computed_field, model_validator

from ingest.geometry import Box
from ingest.model.board import Board, Mark, Marks, Position, Record
from ingest.model.doubts import ABOUT_MEANING
from ingest.model.errors import InputError

FORMAT: Final = "puzzle-ingest/1"

Status = Literal["unique", "multiple", "unsolvable", "invalid", "timeout", "unsupported", "error", "skipped"]


class _Sparse(Record):
    """Null and absent mean the same."""

    @model_validator(mode="before")
    @classmethod
    def _drop_nulls(cls, data: Any) -> Any:
        if not isinstance(data, dict):
            return data
        derived = cls.model_computed_fields
        return {name: value for name, value in data.items() if value is not None and name not in derived}


class Source(Record):
    """Where a puzzle or a problem was found."""

    input: str | None = None
    sha256: str | None = None
    page: int | None = None
    bbox: Box | None = None
    corners: tuple[tuple[float, float], ...] | None = Field(
        None, description="x, y of the playing area's corners, clockwise from its top left, where it is askew"
    )
    url: str | None = None
    short_url: str | None = None
    line: int | None = None
    sheet: str | None = None
    columns: dict[str, str] | None = Field(None, description="The other cells of a link's spreadsheet row")


class Suggestion(Record):
    """Another reading: take one mark off the board, put one on, or both."""

    remove: Mark | None = None
    add: Mark | None = None


class Doubt(Record):
    """Something that a person should look at."""

    code: str
    message: str
    at: Position | None = None
    suggestions: tuple[Suggestion, ...] | None = None


class Verdict(Record):
    """What the solver found."""

    status: Status
    reason: str | None = None
    solution: Marks | None = None
    alternative: Marks | None = None
    differences: tuple[Position, ...] | None = Field(None, description="Where the two solutions differ")
    conflict: tuple[Position, ...] | None = Field(None, description="Clues that can't all hold")


class KeyLine(Record):
    """A row or column marked for the answer key: the arrow's place and the way it points."""

    at: Position
    direction: str


class AnswerKey(_Sparse):
    """The short string that a contest takes in place of the solved grid."""

    instructions: str | None = None
    method: str | None = None
    lines: tuple[KeyLine, ...] = ()
    printed: str | None = None
    computed: str | None = None


class Publication(Record):
    """What a booklet says of itself."""

    input: str | None = None
    title: str | None = None
    authors: tuple[str, ...] | None = None
    date: str | None = None
    rights: str | None = None


class Puzzle(_Sparse):
    """One occurrence of a board in a source."""

    id: str | None = None
    fingerprint: str | None = None
    genre: str | None = None
    variants: tuple[str, ...] = ()
    genre_basis: str | None = None
    role: str = "puzzle"
    solves: str | None = None
    heading: str | None = None
    label: str | None = None
    points: int | float | None = None
    title: str | None = None
    author: str | None = None
    date: str | None = Field(None, description="The puzzle's day, as YYYY-MM-DD")
    rules: str | None = None
    cleared_words: tuple[str, ...] | None = Field(
        None, description="Words that might have changed the rules, until the source's own solution agreed"
    )
    beside: tuple[str, ...] | None = Field(None, description="Lines of text that belong to the grid")
    tags: tuple[str, ...] | None = None
    links: tuple[str, ...] | None = Field(None, description="Links printed with the grid")
    source: Source | None = None
    board: Board
    verdict: Verdict | None = None
    printed_solution: Marks | None = None
    answer_key: AnswerKey | None = None
    checks: dict[str, str] = Field(default_factory=dict)
    doubts: tuple[Doubt, ...] = ()

    @computed_field  # type: ignore[prop-decorator]
    @property
    def transcribed(self) -> bool:
        """The board holds all that is drawn on and round the grid, whatever its genre."""
        vouched_for = "pass" in (self.checks.get("reading"), self.checks.get("review"))
        return self.verified or (vouched_for and all(doubt.code in ABOUT_MEANING for doubt in self.doubts))

    @computed_field  # type: ignore[prop-decorator]
    @property
    def verified(self) -> bool:
        """The solution is unique and nothing is in doubt."""
        return self.verdict is not None and self.verdict.status == "unique" and not self.doubts


class Problem(Record):
    """An input, page or line that gave no puzzle although it should have."""

    code: str
    source: Source = Field(default_factory=Source)
    message: str
    # What the words say of a puzzle that was announced but not read.
    heading: str | None = None
    genre: str | None = None
    variants: tuple[str, ...] | None = None
    label: str | None = None
    author: str | None = None
    date: str | None = None

    @classmethod
    def of(cls, error: InputError, source: Source) -> "Problem":
        return cls(code=error.code, source=source, message=error.message)


class Document(_Sparse):
    """Everything read from some inputs."""

    format: Literal["puzzle-ingest/1"] = FORMAT
    publications: tuple[Publication, ...] = Field((), exclude_if=lambda publications: not publications)
    puzzles: tuple[Puzzle, ...] = ()
    problems: tuple[Problem, ...] = ()

    @classmethod
    def of_error(cls, error: InputError, source: Source) -> "Document":
        return cls(problems=(Problem.of(error, source),))

    def to_json(self, indent: int | None = None) -> str:
        return self.model_dump_json(exclude_none=True, indent=indent)

    def json_pieces(self, puzzles: Iterable[bytes] | None = None) -> Iterator[bytes]:
        """`to_json()` a puzzle at a time, so that a long document is never in memory as text.

        `puzzles` are already JSON, and stand in for the document's own.
        """
        if puzzles is None:
            puzzles = (puzzle.model_dump_json(exclude_none=True).encode() for puzzle in self.puzzles)
        frame = self.model_copy(update={"puzzles": ()})
        before = frame.model_dump_json(exclude_none=True, include={"format", "publications"})[:-1]
        yield f'{before},"puzzles":['.encode()
        for number, puzzle in enumerate(puzzles):
            yield b"," * bool(number) + puzzle
        yield frame.to_json().removeprefix(f'{before},"puzzles":[').encode()
