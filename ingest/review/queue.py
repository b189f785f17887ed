"""The puzzles and problems, in the order in which they need a person."""

import re
from dataclasses import replace
from typing import Any

from ingest.archive.entry import UNREAD, Entry, place
from ingest.archive.filters import Filters, searchable
from ingest.archive.held import HeldProblem
from ingest.archive.store import Archive
from ingest.model.document import Source

_STANDINGS = (
    *("unread", "problem", "doubtful", "failed", "unchecked", "transcribed", "verified", "approved"),
    *("solution", "solved", "dismissed", "rejected"),
)
_STATUSES = {
    "multiple": "many solutions",
    "unsolvable": "no solution",
    "invalid": "does not fit",
    "timeout": "timed out",
    "unsupported": "no rules",
    "error": "solver failed",
}
_BADGES = {"rejected": "not a puzzle", "unchecked": "not solved", "unread": "not read"}
# A number stays with the word before it, so that `page 1` is not found on page 12 or in a size.
_PHRASE = re.compile(r"\b(?:page|p\.?|line) ?\d+\b|\bno \w+|\S+")

Row = dict[str, Any]


def queue(archive: Archive, filters: Filters, search: str) -> list[Entry]:
    entries = archive.entries(filters)
    if not filters.verdicts:  # so that "not a puzzle" can be taken back on another day
        entries += archive.entries(replace(filters, verdicts=("not-a-puzzle",)))
    found = (entry for entry in entries if not search or _is_found(search, _puzzle_words(entry)))
    return sorted(found, key=lambda entry: _STANDINGS.index(standing(entry)))


def problem_queue(archive: Archive, filters: Filters, search: str) -> list[Row]:
    """One that is solved has its puzzle in the queue instead."""
    problems = (
        (held, problem_row(held)) for held in archive.held_problems(filters) if held.state != "solved"
    )
    return [row for held, row in problems if _is_found(search, _problem_words(held, row))]


def standing(entry: Entry) -> str:
    """An approved puzzle that is not verified must not look as if it were."""
    if entry.rejected or entry.dismissed:
        return "rejected" if entry.rejected else "dismissed"
    if entry.to_review:
        return "doubtful" if entry.doubts else "failed"
    if entry.verified:
        return "approved" if entry.approved else "verified"
    return "solution" if entry.role == "solution" else "transcribed" if entry.transcribed else "unchecked"


def row(entry: Entry) -> Row:
    size, stands = f"{entry.rows}×{entry.cols}" if entry.rows else entry.grid, standing(entry)
    fault = _STATUSES.get(entry.status, entry.status) if entry.genre else "no genre"
    role = "example" if entry.role == "example" else ""
    genre = " + ".join((entry.genre or "no genre", *entry.variants.split()))
    return {
        "id": entry.id,
        "name": " ".join(filter(None, (entry.label or entry.title, genre, size, role))),
        "place": place(Source(input=entry.input, page=entry.page, line=entry.line)),
        "credit": " · ".join(filter(None, (entry.author, entry.date))),
        "standing": stands,
        "badge": fault if stands == "failed" else _BADGES.get(stands, stands),
        "status": entry.status,
        "toReview": entry.to_review,
    }


def problem_row(held: HeldProblem) -> Row:
    problem, is_open = held.problem, held.state == "open"
    stands = ("unread" if problem.code in UNREAD else "problem") if is_open else held.state
    name = " ".join(filter(None, (problem.label, problem.genre))) or problem.heading
    return {
        "id": held.id,
        "isProblem": True,
        "name": name or problem.code.replace("-", " "),
        "place": place(held.source),
        "credit": " · ".join(filter(None, (problem.author, problem.date))),
        "standing": stands,
        "badge": _BADGES.get(stands, stands),
        "toReview": is_open,
    }


def _is_found(search: str, words: str) -> bool:
    words = f" {_plain(words)} "
    for phrase in _PHRASE.findall(_plain(search)):
        if numbered := re.fullmatch(r"(page|p\.?|line) ?(\d+)", phrase):
            phrase = f" {'line' if numbered[1] == 'line' else 'page'} {numbered[2]} "
        elif re.fullmatch(r"\d+x\d+", phrase) or phrase in (*_STANDINGS, "left"):
            phrase = f" {phrase} "
        if phrase not in words:
            return False
    return True


def _plain(text: str) -> str:
    return searchable(text.replace("×", "x").replace(",", " "))


def _puzzle_words(entry: Entry) -> str:
    shown = row(entry)
    holds = {"left": entry.to_review, "verified": entry.verified, "transcribed": entry.transcribed}
    holds |= {"approved": entry.approved, "no setter": not entry.author, "no date": not entry.date}
    said = (entry.id, entry.title, entry.variants, entry.role, entry.status, entry.doubts)
    displayed = (shown[name] for name in ("name", "place", "credit", "standing", "badge"))
    return " ".join((*said, *displayed, *(word for word in holds if holds[word])))


def _problem_words(held: HeldProblem, shown: Row) -> str:
    displayed = (shown[name] for name in ("id", "name", "place", "credit", "standing", "badge"))
    return " ".join((*displayed, "problem", held.problem.code, "left" * shown["toReview"]))
