"""Fill the index from the files that have changed."""

import json
import os
from collections.abc import Iterable
from pathlib import Path
from sqlite3 import Connection
from typing import NamedTuple

from ingest.archive import jsonfile
from ingest.archive.anchors import problem_id
from ingest.archive.correcting import index_corrections
from ingest.archive.folder import Folder
from ingest.archive.judging import noticing_edits
from ingest.archive.sourcefile import SourceFile
from ingest.archive.tables import put_problem, put_puzzle, put_reading
from ingest.model.document import Problem, Source
from ingest.model.errors import InputError
from ingest.pipeline.job import DEFAULT_TIMEOUT


class _Stamps(NamedTuple):
    """They change whenever the files do, and are empty where there is no file."""

    source: str = ""
    corrections: str = ""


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
            index_corrections(db, folder, key, map(Path, _json_files(folder.corrections / key)))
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
        except FileNotFoundError:  # removed since the folder was listed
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
        where = Source(input=folder.name(path))
        put_problem(db, key, Problem(code=error.code, source=where, message=f"{error} {remedy}"))
        return
    publications = json.dumps([publication.model_dump(mode="json") for publication in file.publications])
    db.execute(describe, (file.provenance.model_dump_json(), publications, key))
    for position, stored in enumerate(file.puzzles):
        puzzle = noticing_edits(stored, DEFAULT_TIMEOUT)
        put_reading(db, key, position, puzzle, file.crops.get(puzzle.id or ""))
        put_puzzle(db, key, position, puzzle)
    for problem in file.problems:
        put_problem(db, key, problem, file.crops.get(problem_id(problem)))
