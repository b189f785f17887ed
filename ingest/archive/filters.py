"""Which puzzles of an archive are wanted."""

import json
import unicodedata
from dataclasses import dataclass
from typing import get_args

from ingest.model.document import Status

# Besides the solver's statuses, these say where a puzzle stands.
_STANDINGS = {
    "verified": "verified",
    "transcribed": "transcribed",
    "to-review": "to_review",
    "approved": "approved",
    "dismissed": "dismissed",
    "not-a-puzzle": "rejected",
}
VERDICTS = (*_STANDINGS, *get_args(Status))
ROLES = ("puzzle", "example", "solution")
MAY_LACK = ("genre", "author", "date", "label", "title")


@dataclass(frozen=True, kw_only=True)
class Filters:
    """Every filter that is given must hold; within one, any of its values may."""

    genres: tuple[str, ...] = ()  # ids; `none` for puzzles that have no genre
    verdicts: tuple[str, ...] = ()  # of VERDICTS; grids marked "not a puzzle" appear only when asked for
    sizes: tuple[tuple[int, int], ...] = ()  # rows, columns
    roles: tuple[str, ...] = ()
    source: str | None = None  # a part of the input's name
    author: str | None = None  # a part of the setter's name
    text: str | None = None  # a part of the label, title, heading, rules, tags or spreadsheet row
    pages: frozenset[int] | None = None
    dates: tuple[str, ...] = ()  # how a date starts: a year, a month or a day
    doubts: tuple[str, ...] = ()  # codes
    lacking: tuple[str, ...] = ()  # of MAY_LACK
    fingerprint: str | None = None
    source_keys: frozenset[str] | None = None
    duplicates: bool = False  # only puzzles that the archive has more than once

    def sql(self, copies: str) -> tuple[str, list[object]]:
        """A condition on the index's `puzzles`, and its values. Users' text is only ever a value."""
        choices: list[list[tuple[str, tuple[object, ...]]]] = [
            [("genre = ?", ("" if genre == "none" else genre,)) for genre in self.genres],
            [(_STANDINGS[v], ()) if v in _STANDINGS else ("status = ?", (v,)) for v in self.verdicts],
            [("rows = ? AND cols = ?", size) for size in self.sizes],
            [("role = ?", (role,)) for role in self.roles],
            [("instr(date, ?) = 1", (date,)) for date in self.dates],
            [("instr(' ' || doubts || ' ', ?)", (f" {code} ",)) for code in self.doubts],
            [(f"{name} = ''", ()) for name in MAY_LACK if name in self.lacking],
            [("fingerprint = ?", (self.fingerprint,))] if self.fingerprint else [],
            [(f"{copies} > 1", ())] if self.duplicates else [],
            [] if "not-a-puzzle" in self.verdicts else [("NOT rejected", ())],
        ]
        for column, among in {"source": self.source_keys, "page": self.pages}.items():
            if among is not None:
                choices.append([(f"{column} IN (SELECT value FROM json_each(?))", (json.dumps([*among]),))])
        parts = {"input_words": self.source, "author_words": self.author, "words": self.text}
        choices += [[(f"instr({column}, ?)", (searchable(part),))] for column, part in parts.items() if part]
        conditions = [" OR ".join(f"({test})" for test, _ in choice) for choice in choices if choice]
        values = [value for choice in choices for _, values in choice for value in values]
        return " AND ".join(f"({condition})" for condition in conditions), values


def searchable(text: str) -> str:
    """Blind to case, spacing and the way that an accent is encoded."""
    return " ".join(unicodedata.normalize("NFKC", text.encode(errors="replace").decode()).casefold().split())
