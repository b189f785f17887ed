"""The puzzles in the order in which they need a person."""

from dataclasses import replace
from typing import Any

from ingest.archive.entry import Entry, place
from ingest.archive.filters import Filters
from ingest.archive.store import Archive
from ingest.model.document import Source

_STANDINGS = ("doubtful", "failed", "unchecked", "verified", "approved", "solution", "rejected")


def queue(archive: Archive, filters: Filters, search: str) -> list[Entry]:
    entries = archive.entries(filters)
    if not filters.verdicts:  # so that "not a puzzle" can be taken back on another day
        entries += archive.entries(replace(filters, verdicts=("not-a-puzzle",)))
    words = search.casefold().split()
    found = (entry for entry in entries if not words or all(word in _words(entry) for word in words))
    return sorted(found, key=lambda entry: _STANDINGS.index(standing(entry)))


def standing(entry: Entry) -> str:
    if entry.rejected or entry.approved:
        return "rejected" if entry.rejected else "approved"
    if entry.to_review:
        return "doubtful" if entry.doubts else "failed"
    return "verified" if entry.verified else "solution" if entry.role == "solution" else "unchecked"


def row(entry: Entry) -> dict[str, Any]:
    size = f"{entry.rows}×{entry.cols}" if entry.rows else entry.grid
    return {
        "id": entry.id,
        "name": " ".join(filter(None, (entry.label or entry.title, entry.genre or "no genre", size))),
        "place": place(Source(input=entry.input, page=entry.page, line=entry.line)),
        "standing": standing(entry),
        "status": entry.status,
        "toReview": entry.to_review,
    }


def _words(entry: Entry) -> str:
    said = (entry.id, entry.input, entry.label, entry.title, entry.author, entry.genre, entry.status)
    return " ".join((*said, entry.doubts, standing(entry))).casefold()
