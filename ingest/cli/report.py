"""A document for a person: a table of its puzzles, its problems and a summary."""

from collections.abc import Iterable
from typing import NoReturn

import typer

from ingest.archive.entry import Entry, Tally, place
from ingest.cli.terminal import count, note, print_pieces, print_table
from ingest.model.document import Document, Problem

_COLORS = {
    "verified": "green",
    "unique": "yellow",
    "multiple": "yellow",
    "timeout": "yellow",
    "unsolvable": "red",
    "invalid": "red",
    "error": "red",
}
_LONGEST_NAME = 32


def finish(document: Document, *, as_json: bool) -> NoReturn:
    """Print the document and exit: with 1 if it has problems."""
    if as_json:
        print_pieces(document.json_pieces())
    else:
        entries = [Entry.of(puzzle) for puzzle in document.puzzles]
        print_entries(entries, in_archive=False)
        print_problems(document.problems)
        print(summary(Tally.of(entries, document.problems)))
    raise typer.Exit(1 if document.problems else 0)


def print_entries(entries: list[Entry], *, in_archive: bool) -> None:
    named = in_archive or len({entry.input for entry in entries}) > 1
    unit = "Page" if all(entry.line is None for entry in entries) else "Line"
    mixed = unit == "Line" and any(entry.page for entry in entries)
    rows = (
        (
            entry.id if in_archive else "",
            entry.input if named else "",
            str(entry.page or entry.line or ""),
            _shorten(entry.label or entry.title),
            _shorten(entry.author) if in_archive else "",
            entry.date if in_archive else "",
            "" if entry.role == "puzzle" else entry.role,
            " + ".join([entry.genre or "?", *entry.variants.split()]),
            f"{entry.rows}x{entry.cols}" if entry.rows else entry.grid,
            "not a puzzle" if entry.rejected else "verified" if entry.verified else entry.status,
            "yes" if entry.transcribed else "no",
            str(entry.copies) if entry.copies > 1 else "",
            ", ".join(entry.doubts.split()),
        )
        for entry in entries
    )
    where = "Page/line" if mixed else unit
    headings = (
        *("Id", "Source", where, "Label", "Setter", "Date", "Role", "Genre", "Size"),
        *("Verdict", "Transcribed", "Copies", "Doubts"),
    )
    print_table(headings, rows, _COLORS)


def _shorten(text: str) -> str:
    return text if len(text) <= _LONGEST_NAME else text[: _LONGEST_NAME - 3] + "..."


def print_problems(problems: Iterable[Problem]) -> None:
    for problem in problems:
        note(f"{place(problem.source) or 'Error'}: {problem.message} [{problem.code}]")


def summary(tally: Tally) -> str:
    parts = [
        f"{tally.transcribed:,} transcribed",
        f"{tally.verified:,} verified",
        f"{tally.to_review:,} to review",
    ]
    if tally.unchecked:
        parts.append(f"{tally.unchecked:,} not solved")
    found = f"{count(tally.announced, 'puzzle')} announced, {tally.puzzles:,} read"
    solutions = f" {count(tally.solutions, 'solution grid')}." if tally.solutions else ""
    return f"{found}: {', '.join(parts)}.{solutions} {count(tally.problems, 'problem')}."
