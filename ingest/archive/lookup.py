"""From an id, or its start, to what the index has under it."""

import json
from collections.abc import Sequence
from pathlib import Path
from sqlite3 import Connection
from typing import Any

from ingest.archive.folder import Folder
from ingest.archive.held import CropFile, Held, HeldProblem
from ingest.archive.tables import unsqueeze
from ingest.model.document import Problem
from ingest.model.errors import InputError

PROBLEM_COLUMNS = "source, id, state, correction, crop, body"


def whole_id(db: Connection, folder: Folder, start: str) -> str:
    start = start.encode(errors="replace").decode()
    tables = ("puzzles", "problems", "corrections")
    query = " UNION ".join(f"SELECT id FROM {table} WHERE id >= :start AND id < :end" for table in tables)
    ids: list[str] = [
        each
        for (each,) in db.execute(f"{query} ORDER BY id LIMIT 2", {"start": start, "end": start + "\x7f"})
    ]
    if not ids:
        raise _no_such(folder, start)
    if len(ids) > 1 and ids[0] != start:
        raise InputError("ambiguous-id", f"Several ids start with {start!r}. Give more of it.")
    return ids[0]


def look_up(db: Connection, folder: Folder, start: str) -> Held | HeldProblem:
    wanted = whole_id(db, folder, start)
    row = db.execute(
        "SELECT source, correction, added, crop, body, corrected_body"
        " FROM puzzles JOIN readings USING (source, position) WHERE id = ? ORDER BY source, position",
        (wanted,),
    ).fetchone()
    if row is None:
        if row := db.execute(f"SELECT {PROBLEM_COLUMNS} FROM problems WHERE id = ?", (wanted,)).fetchone():
            return held_problem(folder, row)
        raise _no_such(folder, start)
    key, correction, added, crop, body, corrected_body = row
    file = folder.corrections / key / correction if correction else None
    reading = unsqueeze(body)
    return Held(
        id=wanted,
        source_key=key,
        puzzle=unsqueeze(corrected_body) if corrected_body else reading,
        reading=reading,
        crop=_crop(file.with_suffix(".png") if file and added else folder.crop_file(key, wanted), crop),
        correction_file=file,
    )


def held_problem(folder: Folder, row: Sequence[Any]) -> HeldProblem:
    key, its_id, state, correction, crop, body = row
    return HeldProblem(
        id=its_id,
        source_key=key,
        problem=Problem.model_validate_json(body),
        state=state,
        crop=_crop(folder.crop_file(key, its_id), crop),
        correction_file=folder.corrections / key / correction if correction else None,
    )


def _crop(png: Path, box_json: str) -> CropFile | None:
    box = json.loads(box_json)
    return CropFile(png, tuple(box)) if box and png.is_file() else None


def _no_such(folder: Folder, start: str) -> InputError:
    return InputError(
        "no-such-puzzle", f"{folder.root} has no puzzle {start!r}. `puzzle-ingest list` shows the ids."
    )
