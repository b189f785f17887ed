"""Fill the index from the files that have changed."""

import json
import os
import zlib
from collections.abc import Iterable
from pathlib import Path
from sqlite3 import Connection
from typing import NamedTuple

from ingest.archive import jsonfile
from ingest.archive.corrections import Correction, anchor_of, match
from ingest.archive.entry import Entry, place
from ingest.archive.filters import searchable
from ingest.archive.folder import Folder
from ingest.archive.sourcefile import SourceFile
from ingest.model.document import Doubt, Problem, Puzzle, Source
from ingest.model.errors import InputError

ENTRY_COLUMNS = ", ".join(name for name in Entry._fields if name != "copies")

# `readings` has the puzzles as extracted, and `puzzles` as corrected. Only the second is searched.
TABLES = f"""
CREATE TABLE IF NOT EXISTS sources (source PRIMARY KEY, stamp, corrections_stamp, provenance, publications);
CREATE TABLE IF NOT EXISTS readings (source, position, anchor, crop, body, PRIMARY KEY (source, position));
CREATE TABLE IF NOT EXISTS puzzles (
    source, position, {ENTRY_COLUMNS},
    to_review, correction, input_words, author_words, words, corrected_body,
    PRIMARY KEY (source, position)
);
CREATE TABLE IF NOT EXISTS problems (source, of_corrections, body);
CREATE INDEX IF NOT EXISTS by_id ON puzzles (id);
CREATE INDEX IF NOT EXISTS by_fingerprint ON puzzles (fingerprint, rejected);
CREATE INDEX IF NOT EXISTS problems_by_source ON problems (source);
"""


class _Stamps(NamedTuple):
    """They change whenever the files do, and are empty where there is no file."""

    source: str = ""
    corrections: str = ""


def squeeze(puzzle: Puzzle) -> bytes:
    return zlib.compress(puzzle.model_dump_json(exclude_none=True).encode(), 1)


def unsqueeze(body: bytes) -> Puzzle:
    return Puzzle.model_validate_json(zlib.decompress(body))


def refresh(db: Connection, folder: Folder) -> None:
    if _indexed(db) == _on_disk(folder):
        return
    db.execute("BEGIN IMMEDIATE")
    with db:
        indexed, on_disk = _indexed(db), _on_disk(folder)  # another process may have got there first
        for key in sorted(indexed.keys() | on_disk.keys()):
            old, new = indexed.get(key, _Stamps()), on_disk.get(key, _Stamps())
            if old == new:
                continue
            db.execute("INSERT OR IGNORE INTO sources (source) VALUES (?)", (key,))
            if old.source != new.source:
                _index_source(db, folder, key)
            _index_corrections(db, folder, key)
            db.execute("UPDATE sources SET stamp = ?, corrections_stamp = ? WHERE source = ?", (*new, key))
        db.execute("DELETE FROM sources WHERE stamp = '' AND corrections_stamp = ''")


def _indexed(db: Connection) -> dict[str, _Stamps]:
    rows = db.execute("SELECT source, stamp, corrections_stamp FROM sources")
    return {key: _Stamps(*stamps) for key, *stamps in rows}


def _on_disk(folder: Folder) -> dict[str, _Stamps]:
    sources = {file.name.removesuffix(".json"): _stamp([file]) for file in _json_files(folder.sources)}
    corrections = {sub.name: _stamp(_json_files(Path(sub.path))) for sub in _entries(folder.corrections)}
    stamps = {key: _Stamps(sources.get(key, ""), corrections.get(key, "")) for key in sources | corrections}
    return {key: pair for key, pair in stamps.items() if any(pair)}


def _entries(path: Path) -> list[os.DirEntry[str]]:
    try:
        with os.scandir(path) as entries:
            return sorted((entry for entry in entries if entry.name[0] != "."), key=lambda entry: entry.name)
    except (FileNotFoundError, NotADirectoryError):
        return []


def _json_files(path: Path) -> list[os.DirEntry[str]]:
    return [entry for entry in _entries(path) if entry.name.endswith(".json")]


def _stamp(files: Iterable[os.DirEntry[str]]) -> str:
    parts = []
    for file in files:
        try:
            stat = file.stat()
        except FileNotFoundError:  # an undo has just removed it
            continue
        parts.append(f"{file.name} {stat.st_size} {stat.st_mtime_ns} {stat.st_ino}")
    return "/".join(parts)


def _index_source(db: Connection, folder: Folder, key: str) -> None:
    for table in ("readings", "puzzles", "problems"):
        db.execute(f"DELETE FROM {table} WHERE source = ?", (key,))
    describe = "UPDATE sources SET provenance = ?, publications = ? WHERE source = ?"
    db.execute(describe, (None, None, key))
    path = folder.source_file(key)
    if not path.exists():
        return
    try:
        file = jsonfile.load(SourceFile, path)
    except InputError as error:
        remedy = "Restore it, or extract its source again."
        _add_problem(db, key, False, error.code, Source(input=folder.name(path)), f"{error} {remedy}")
        return
    publications = json.dumps([publication.model_dump(mode="json") for publication in file.publications])
    db.execute(describe, (file.provenance.model_dump_json(), publications, key))
    for position, puzzle in enumerate(file.puzzles):
        anchor = anchor_of(puzzle.source or Source()).model_dump_json(exclude_none=True)
        crop = json.dumps(file.crops.get(puzzle.id or ""))
        db.execute(
            "INSERT INTO readings VALUES (?, ?, ?, ?, ?)", (key, position, anchor, crop, squeeze(puzzle))
        )
        _put(db, key, position, puzzle)
    problems = [(key, False, problem.model_dump_json()) for problem in file.problems]
    db.executemany("INSERT INTO problems VALUES (?, ?, ?)", problems)


def _index_corrections(db: Connection, folder: Folder, key: str) -> None:
    """Touches only the corrected puzzles, so that a fix is quick in a source of thousands."""
    db.execute("DELETE FROM problems WHERE source = ? AND of_corrections", (key,))
    corrected = db.execute("SELECT position FROM puzzles WHERE source = ? AND correction NOT NULL", (key,))
    for (position,) in corrected.fetchall():
        _put(db, key, position, _reading(db, key, position))

    corrections = {}
    for file in _json_files(folder.corrections / key):
        try:
            corrections[file.name] = jsonfile.load(Correction, Path(file.path))
        except InputError as error:
            where = Source(input=folder.name(Path(file.path)))
            _add_problem(db, key, True, error.code, where, f"{error} Restore it, or review the puzzle again.")
            _distrust(db, key, file.name)
    if not corrections:
        return

    anchors = db.execute("SELECT anchor FROM readings WHERE source = ? ORDER BY position", (key,))
    places = [Source.model_validate_json(anchor) for (anchor,) in anchors]
    found = match({name: correction.anchor for name, correction in corrections.items()}, places)
    for name, correction in corrections.items():
        if name in found:
            puzzle = correction.decision.applied_to(_reading(db, key, found[name]))
            _put(db, key, found[name], puzzle, name, rejected=correction.decision.not_a_puzzle)
        elif not correction.decision.not_a_puzzle:  # a false grid that is no longer found is no loss
            message = (
                f"The correction {folder.name(folder.corrections / key / name)} no longer finds its grid at "
                f"{place(correction.anchor)}. It holds the approved board; delete it if that is not needed."
            )
            _add_problem(db, key, True, "orphan-correction", correction.anchor, message)


def _distrust(db: Connection, key: str, name: str) -> None:
    """A reading that a person once corrected must not pass for verified because the correction is lost."""
    doubt = Doubt(code="damaged-correction", message="Its correction can't be read. Review it again.")
    rows = db.execute("SELECT position FROM puzzles WHERE source = ? AND id = ?", (key, Path(name).stem))
    for (position,) in rows.fetchall():
        reading = _reading(db, key, position)
        _put(db, key, position, reading.but(doubts=(*reading.doubts, doubt)), name)


def _reading(db: Connection, key: str, position: int) -> Puzzle:
    [(body,)] = db.execute("SELECT body FROM readings WHERE source = ? AND position = ?", (key, position))
    return unsqueeze(body)


def _put(
    db: Connection,
    key: str,
    position: int,
    puzzle: Puzzle,
    correction: str | None = None,
    rejected: bool = False,
) -> None:
    entry = Entry.of(puzzle)._replace(rejected=rejected)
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
    body = squeeze(puzzle) if correction else None
    row = (key, position, *entry[:-1], entry.to_review, correction, *searched, body)
    db.execute(f"INSERT OR REPLACE INTO puzzles VALUES ({', '.join('?' * len(row))})", row)


def _add_problem(
    db: Connection, key: str, of_corrections: bool, code: str, where: Source, message: str
) -> None:
    problem = Problem(code=code, source=where, message=message)
    db.execute("INSERT INTO problems VALUES (?, ?, ?)", (key, of_corrections, problem.model_dump_json()))
