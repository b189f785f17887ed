"""Puzzles as the rows of a spreadsheet."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Mapping

from ingest.archive.entry import Entry
from ingest.exports.solving import SITES, solving_link, source_links
from ingest.model.document import Puzzle
from ingest.render.words import legible

_COLUMNS = (
    "id", "fingerprint", "genre", "variants", "role", "label", "title", "author", "points", "grid", "rows",
    "cols", "status", "verified", "approved", "doubts", "input", "page", "line", "rules", "penpa",
    # A new column goes at the end, since a reader may count columns.
    "transcribed", "date", "volume", "links", "puzzlink", "sudokupad",
)  # fmt: skip

# Where a formula could start: a spreadsheet in many locales also splits cells at a semicolon.
_FORMULA = re.compile(r"""(^|;)(?=[\s"\u200b\ufeff]*[=+\-@＝＋－＠])""")


def csv_lines(puzzles: Iterable[Puzzle], volumes: Mapping[str, str]) -> Iterator[str]:
    """`volumes` has the title of each input that prints one."""
    yield _line(_COLUMNS)
    for puzzle in puzzles:
        entry = Entry.of(puzzle)
        cells: dict[str, object] = {
            **entry._asdict(),
            "points": puzzle.points,
            "rules": puzzle.rules,
            "transcribed": puzzle.transcribed,
            "date": puzzle.date,
            "volume": volumes.get(entry.input),
            "links": " ".join(source_links(puzzle)),
            **{site: solving_link(puzzle, site) if puzzle.role != "solution" else None for site in SITES},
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
