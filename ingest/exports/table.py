"""Puzzles as the rows of a spreadsheet."""

import csv
import io
import re
from collections.abc import Iterable, Iterator

from ingest.archive.entry import Entry
from ingest.exports.solving import solving_link
from ingest.model.document import Puzzle
from ingest.render.words import legible

_COLUMNS = (
    "id", "fingerprint", "genre", "variants", "role", "label", "title", "author", "points", "grid", "rows",
    "cols", "status", "verified", "approved", "doubts", "input", "page", "line", "rules", "penpa",
)  # fmt: skip

# Where a formula could start: a spreadsheet in many locales also splits cells at a semicolon.
_FORMULA = re.compile(r"""(^|;)(?=[\s"\u200b\ufeff]*[=+\-@＝＋－＠])""")


def csv_lines(puzzles: Iterable[Puzzle]) -> Iterator[str]:
    yield _line(_COLUMNS)
    for puzzle in puzzles:
        cells = Entry.of(puzzle)._asdict() | {
            "points": puzzle.points,
            "rules": puzzle.rules,
            "penpa": solving_link(puzzle, "penpa") if puzzle.role != "solution" else None,
        }
        yield _line(_inert(cells[column]) for column in _COLUMNS)


def _inert(value: object) -> str:
    if isinstance(value, bool):
        return str(value).lower()
    return "" if value is None else _FORMULA.sub(r"\1'", legible(str(value)))


def _line(cells: Iterable[str]) -> str:
    line = io.StringIO()
    csv.writer(line).writerow(cells)
    return line.getvalue()
