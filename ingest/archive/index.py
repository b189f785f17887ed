"""The SQLite index. It is only a cache of the JSON: every question first brings it up to date."""

import shutil
import sqlite3
import tempfile
import weakref
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from typing import TypeVar

from ingest.archive.folder import Folder
from ingest.archive.indexing import refresh
from ingest.archive.tables import TABLES
from ingest.model.errors import InputError

R = TypeVar("R")

_FILE = "index-3.sqlite"  # a change to the tables, or to what fills them, takes a new number
_WAIT_SECONDS = 600  # for another process that is indexing


class Index:
    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._spare: Path | None = None

    def ask(self, question: Callable[[sqlite3.Connection], R]) -> R:
        """A damaged index is rebuilt. In an archive that can't be written, a temporary copy serves."""
        if self._spare is None:
            try:
                self._folder.make_cache()
                return self._ask_or_rebuild(self._folder.cache / _FILE, question)
            except (OSError, sqlite3.DatabaseError):
                self._spare = self._make_spare()
        try:
            return self._ask_or_rebuild(self._spare, question)
        except sqlite3.DatabaseError as error:
            message = f"{self._folder.root} can't be indexed: {error}. Free some space on the disk."
            raise InputError("archive-not-writable", message) from None

    def _make_spare(self) -> Path:
        spare = Path(tempfile.mkdtemp(prefix="puzzle-ingest-")) / _FILE
        weakref.finalize(self, shutil.rmtree, spare.parent, ignore_errors=True)
        with suppress(OSError):
            shutil.copyfile(self._folder.cache / _FILE, spare)
        return spare

    def _ask_or_rebuild(self, path: Path, question: Callable[[sqlite3.Connection], R]) -> R:
        try:
            return self._ask(path, question)
        except sqlite3.DatabaseError as error:
            if getattr(error, "sqlite_errorcode", 0) & 0xFF not in (
                sqlite3.SQLITE_CORRUPT,
                sqlite3.SQLITE_NOTADB,
            ):
                raise
        path.unlink(missing_ok=True)
        return self._ask(path, question)

    def _ask(self, path: Path, question: Callable[[sqlite3.Connection], R]) -> R:
        # A connection for each question, so that any thread may ask.
        with closing(sqlite3.connect(path, timeout=_WAIT_SECONDS, isolation_level=None)) as db:
            db.executescript(TABLES)
            refresh(db, self._folder)
            db.execute("BEGIN")  # the whole answer comes from one state of the index
            return question(db)
