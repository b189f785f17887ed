"""An archive as the commands and the review page use it: find puzzles, and keep what a person decides."""

import json
import zlib
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from pathlib import Path
from sqlite3 import Connection
from typing import Any, Self

from ingest.archive import jsonfile
from ingest.archive.corrections import Correction, Decision, anchor_of
from ingest.archive.entry import Entry
from ingest.archive.filters import Filters
from ingest.archive.folder import Folder
from ingest.archive.index import Index
from ingest.archive.indexing import ENTRY_COLUMNS, unsqueeze
from ingest.archive.sourcefile import Provenance
from ingest.geometry import Box
from ingest.model.document import Document, Problem, Publication, Puzzle, Source
from ingest.model.errors import InputError
from ingest.pipeline.job import DEFAULT_TIMEOUT

EVERYTHING = Filters()

_COPIES = (
    "(SELECT count(*) FROM puzzles AS twin"
    " WHERE twin.fingerprint = puzzles.fingerprint AND NOT twin.rejected)"
)
_BODY = (
    "coalesce(corrected_body, (SELECT body FROM readings"
    " WHERE readings.source = puzzles.source AND readings.position = puzzles.position))"
)


@dataclass(frozen=True)
class CropFile:
    path: Path  # a PNG
    box: Box  # what it covers, in the units of the puzzle's `source.bbox`


@dataclass(frozen=True)
class Held:
    """All that an archive holds of one puzzle."""

    puzzle: Puzzle  # with its correction applied
    reading: Puzzle  # as extracted
    rejected: bool  # marked "not a puzzle"
    crop: CropFile | None
    correction: Path | None  # its file, where there is a decision to undo
    source_key: str


class Archive:
    """Safe to share between threads, and to use while other processes write."""

    def __init__(self, path: Path) -> None:
        """Open an archive that exists."""
        self.folder = Folder(path)
        self.folder.check_format()
        self._index = Index(self.folder)

    @classmethod
    def create(cls, path: Path) -> Self:
        """Open an archive, making it first if need be."""
        Folder(path).create()
        return cls(path)

    def entries(self, filters: Filters = EVERYTHING) -> list[Entry]:
        """A line for each puzzle, in the order of the sources; duplicates, when asked for, lie together."""
        return [Entry.from_row(row) for row in self._select(f"{ENTRY_COLUMNS}, {_COPIES}", filters)]

    def puzzles(self, filters: Filters = EVERYTHING) -> Iterator[Puzzle]:
        """In the order of `entries`, with corrections applied."""
        return (unsqueeze(body) for (body,) in self._select(_BODY, filters))

    def document(self, filters: Filters = EVERYTHING) -> Document:
        """The puzzles, and the publications and problems of the sources that the filters leave in."""
        return self._frame(filters).but(puzzles=tuple(self.puzzles(filters)))

    def document_json(self, filters: Filters = EVERYTHING) -> Iterator[bytes]:
        """The pieces of `document(filters).to_json()`, without the time and memory that its models take."""
        bodies = (zlib.decompress(body) for (body,) in self._select(_BODY, filters))
        return self._frame(filters).json_pieces(bodies)

    def problems(self, filters: Filters = EVERYTHING) -> list[Problem]:
        """What the filters' sources failed to give, and their corrections that have lost their grid.

        A damaged file is always named: it may have held puzzles that the filters want.
        """
        keys = self._source_keys(filters)
        rows = self._rows(
            "SELECT source, provenance IS NULL, body FROM problems JOIN sources USING (source)"
            " ORDER BY source, of_corrections, problems.rowid"
        )
        wanted = (body for key, damaged, body in rows if keys is None or key in keys or damaged)
        return sorted(
            map(Problem.model_validate_json, wanted), key=lambda problem: problem.source.input or ""
        )

    def provenances(self) -> dict[str, Provenance]:
        """How each source that is not damaged was read, by its key."""
        rows = self._rows("SELECT source, provenance FROM sources WHERE provenance NOT NULL ORDER BY source")
        return {key: Provenance.model_validate_json(provenance) for key, provenance in rows}

    def get(self, puzzle_id: str) -> Held:
        """The start of an id will do where only one has it."""
        return self._index.ask(lambda db: self._get(db, puzzle_id.encode(errors="replace").decode()))

    def approve(self, puzzle_id: str, approved: Puzzle, timeout: float = DEFAULT_TIMEOUT) -> Held:
        """Keep this board, genre, variants and role for good. The verdict is worked out here."""
        from ingest.pipeline.verify import verdict_for

        approved = approved.but(variants=sorted(set(approved.variants)))
        decision = Decision(
            genre=approved.genre,
            variants=approved.variants,
            role=approved.role,
            board=approved.board,
            verdict=verdict_for(approved, timeout),
        )
        return self._decide(puzzle_id, decision)

    def reject(self, puzzle_id: str) -> Held:
        """Mark a grid "not a puzzle"."""
        return self._decide(puzzle_id, Decision(not_a_puzzle=True))

    def undo(self, puzzle_id: str) -> Held:
        """Take back the latest decision, if there is one. Taking back the first leaves the reading."""
        with self.folder.writing():
            held = self.get(puzzle_id)
            if held.correction and (decisions := _decisions(held)[:-1]):
                self._write_correction(held.correction, held, decisions)
            elif held.correction:
                self.folder.remove(held.correction)
        return self.get(puzzle_id)

    def _decide(self, puzzle_id: str, decision: Decision) -> Held:
        with self.folder.writing():
            held = self.get(puzzle_id)
            if (decisions := _decisions(held))[-1:] != [decision]:
                path = held.correction or self.folder.unused_correction_file(
                    held.source_key, held.reading.id or ""
                )
                self._write_correction(path, held, [*decisions, decision])
        return self.get(puzzle_id)

    def _write_correction(self, path: Path, held: Held, decisions: list[Decision]) -> None:
        anchor = anchor_of(held.reading.source or Source())
        correction = Correction(anchor=anchor, decision=decisions[-1], earlier=tuple(decisions[:-1]))
        self.folder.write(path, jsonfile.dump(correction))

    def _get(self, db: Connection, start: str) -> Held:
        rows = db.execute(
            "SELECT id, source, rejected, correction, crop, body, corrected_body"
            " FROM puzzles JOIN readings USING (source, position)"
            " WHERE id >= ? AND id < ? ORDER BY id, source, position LIMIT 10",
            (start, start + "\x7f"),
        ).fetchall()
        if not rows:
            message = f"{self.folder.root} has no puzzle {start!r}. `puzzle-ingest list` shows the ids."
            raise InputError("no-such-puzzle", message)
        puzzle_id, key, rejected, correction, crop, body, corrected_body = rows[0]
        if puzzle_id not in (start, rows[-1][0]):
            raise InputError("ambiguous-id", f"Several ids start with {start!r}. Give more of it.")
        box, png = json.loads(crop), self.folder.crop_file(key, puzzle_id)
        return Held(
            puzzle=unsqueeze(corrected_body or body),
            reading=unsqueeze(body),
            rejected=bool(rejected),
            crop=CropFile(png, tuple(box)) if box and png.is_file() else None,
            correction=self.folder.corrections / key / correction if correction else None,
            source_key=key,
        )

    def _source_keys(self, filters: Filters) -> Collection[str] | None:
        """None for all. A source with no puzzles is left in only by filters that don't look at puzzles."""
        if filters == Filters(source_keys=filters.source_keys):
            return filters.source_keys
        return {key for (key,) in self._select("DISTINCT source", filters)}

    def _frame(self, filters: Filters) -> Document:
        keys = self._source_keys(filters)
        rows = self._rows(
            "SELECT source, publications FROM sources WHERE publications NOT NULL ORDER BY source"
        )
        listed = (json.loads(publications) for key, publications in rows if keys is None or key in keys)
        publications = [Publication.model_validate(entry) for entries in listed for entry in entries]
        publications.sort(key=lambda publication: publication.input or "")
        return Document(publications=tuple(publications), problems=tuple(self.problems(filters)))

    def _select(self, columns: str, filters: Filters) -> list[Any]:
        condition, values = filters.sql(copies=_COPIES)
        order = f"{'genre, fingerprint, ' if filters.duplicates else ''}input, source, position"
        return self._rows(f"SELECT {columns} FROM puzzles WHERE {condition} ORDER BY {order}", *values)

    def _rows(self, query: str, *values: object) -> list[Any]:
        return self._index.ask(lambda db: db.execute(query, values).fetchall())


def _decisions(held: Held) -> list[Decision]:
    """Oldest first. A damaged correction has none."""
    try:
        correction = jsonfile.load(Correction, held.correction) if held.correction else None
    except InputError:
        return []
    return [*correction.earlier, correction.decision] if correction else []
