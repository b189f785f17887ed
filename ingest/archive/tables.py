"""The tables of the index, and the writing of their rows."""

import json
import zlib
from sqlite3 import Connection

from ingest.archive.anchors import anchor_of, problem_id
from ingest.archive.decision import Decision
from ingest.archive.entry import Entry
from ingest.archive.filters import searchable
from ingest.geometry import Box
from ingest.model.document import Problem, Puzzle, Source
from ingest.model.doubts import ABOUT_WORDING

ENTRY_COLUMNS = ", ".join(name for name in Entry._fields if name != "copies")

# `readings` has the puzzles as extracted or added, and `puzzles` as corrected. Only the second is searched.
# `correction` is a file's name. A problem's `state` is open, dismissed or solved.
TABLES = f"""
CREATE TABLE IF NOT EXISTS sources (source PRIMARY KEY, stamp, corrections_stamp, provenance, publications);
CREATE TABLE IF NOT EXISTS readings (
    source, position, added, anchor, crop, body, PRIMARY KEY (source, position)
);
CREATE TABLE IF NOT EXISTS puzzles (
    source, position, {ENTRY_COLUMNS},
    to_review, solves, has_wording, correction, input_words, author_words, words, corrected_body,
    PRIMARY KEY (source, position)
);
CREATE TABLE IF NOT EXISTS problems (source, id, of_corrections, state, correction, crop, body);
CREATE TABLE IF NOT EXISTS corrections (source, name, id, made, undone, confirms);
CREATE INDEX IF NOT EXISTS by_id ON puzzles (id);
CREATE INDEX IF NOT EXISTS by_fingerprint ON puzzles (fingerprint, rejected);
CREATE INDEX IF NOT EXISTS problems_by_source ON problems (source);
"""


def squeeze(puzzle: Puzzle) -> bytes:
    return zlib.compress(puzzle.model_dump_json(exclude_none=True).encode(), 1)


def unsqueeze(body: bytes) -> Puzzle:
    return Puzzle.model_validate_json(zlib.decompress(body))


def put_reading(
    db: Connection, key: str, position: float, puzzle: Puzzle, crop: Box | None, *, added: bool = False
) -> None:
    anchor = anchor_of(puzzle.source or Source()).model_dump_json(exclude_none=True)
    row = (key, position, added, anchor, json.dumps(crop), squeeze(puzzle))
    db.execute("INSERT INTO readings VALUES (?, ?, ?, ?, ?, ?)", row)


def reading_at(db: Connection, key: str, position: float) -> Puzzle:
    [(body,)] = db.execute("SELECT body FROM readings WHERE source = ? AND position = ?", (key, position))
    return unsqueeze(body)


def put_puzzle(
    db: Connection,
    key: str,
    position: float,
    puzzle: Puzzle,
    correction: str | None = None,
    decision: Decision | None = None,
) -> None:
    entry = Entry.of(puzzle)
    if decision:
        entry = entry._replace(rejected=decision.not_a_puzzle, dismissed=decision.dismissed)
    columns = (puzzle.source and puzzle.source.columns) or {}
    words = [
        puzzle.label,
        puzzle.title,
        puzzle.heading,
        puzzle.rules,
        *(puzzle.tags or ()),
        *columns.values(),
    ]
    searched = map(searchable, (entry.input, entry.author, " | ".join(filter(None, words))))
    has_wording = bool(puzzle.cleared_words) or not ABOUT_WORDING.isdisjoint(entry.doubts.split())
    body = squeeze(puzzle) if correction else None
    row = (
        key,
        position,
        *entry[:-1],
        entry.to_review,
        puzzle.solves,
        has_wording,
        correction,
        *searched,
        body,
    )
    db.execute(f"INSERT OR REPLACE INTO puzzles VALUES ({', '.join('?' * len(row))})", row)


def put_problem(
    db: Connection, key: str, problem: Problem, crop: Box | None = None, *, of_corrections: bool = False
) -> None:
    row = (key, problem_id(problem), of_corrections, json.dumps(crop), problem.model_dump_json())
    db.execute("INSERT INTO problems VALUES (?, ?, ?, 'open', NULL, ?, ?)", row)
