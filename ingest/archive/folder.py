"""An archive's folder: where its files are, and how one is replaced without ever being half written."""

import json
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import chain, count
from pathlib import Path

from ingest.model.errors import InputError
from ingest.model.files import UNFINISHED, write_whole

MANIFEST = "archive.json"
_FORMAT = "puzzle-ingest-archive"
_VERSION = 1


def source_key(sha256: str) -> str:
    """The name of a source's files."""
    return sha256[:16]


class Folder:
    def __init__(self, root: Path) -> None:
        self.root = root
        self.sources = root / "sources"
        self.crops = root / "crops"
        self.corrections = root / "corrections"
        self.originals = root / "originals"
        self.cache = root / ".cache"  # the index, the lock and unfinished files: safe to delete

    def source_file(self, key: str) -> Path:
        return self.sources / f"{key}.json"

    def crop_file(self, key: str, puzzle_id: str) -> Path:
        return self.crops / key / f"{puzzle_id}.png"

    def original_file(self, key: str) -> Path | None:
        """The copy of a PDF or picture, whose suffix is the input's own."""
        return next(self.originals.glob(f"{key}.*"), None)

    def unused_correction_file(self, key: str, puzzle_id: str) -> Path:
        """Named for the puzzle, unless a correction of another grid has that name."""
        names = chain([puzzle_id], (f"{puzzle_id}-{number}" for number in count(2)))
        return next(path for name in names if not (path := self.corrections / key / f"{name}.json").exists())

    def name(self, path: Path) -> str:
        return path.relative_to(self.root).as_posix()

    def check_format(self) -> None:
        manifest = self.root / MANIFEST
        try:
            found = re.fullmatch(rf"{_FORMAT}/([0-9]{{1,9}})", json.loads(manifest.read_bytes())["format"])
        except (FileNotFoundError, NotADirectoryError):
            remedy = "Make one with `puzzle-ingest extract INPUT -o FOLDER`."
            raise InputError("not-an-archive", f"{self.root} is not an archive. {remedy}") from None
        except OSError as error:
            raise InputError("unreadable", f"{manifest} can't be read: {error.strerror}.") from None
        except (ValueError, LookupError, TypeError, RecursionError):
            found = None
        if not found:
            message = f"{manifest} is damaged. Restore it; this version writes {_manifest().strip()}"
            raise InputError("damaged-archive", message)
        if int(found[1]) > _VERSION:
            cause = f"{self.root} has archive format {found[1]}, and this version knows only {_VERSION}."
            raise InputError("newer-archive", f"{cause} Upgrade puzzle-ingest.")

    def create(self) -> None:
        """Make it an archive unless it is one. A folder that holds other things is left alone."""
        with self._explained():
            self.root.mkdir(parents=True, exist_ok=True)
            in_use = any(not name.startswith(".") for name in os.listdir(self.root))  # noqa: PTH208
            if not in_use:
                with self.writing():
                    self.write(self.root / MANIFEST, _manifest().encode())
            elif not (self.root / MANIFEST).exists():
                message = f"{self.root} holds other files and is not an archive. Name a new or empty folder."
                raise InputError("not-an-archive", message)

    def make_cache(self) -> None:
        self.cache.mkdir(exist_ok=True)
        ignore = self.cache / ".gitignore"
        if not (ignore.exists() and ignore.stat().st_size):
            ignore.write_bytes(b"*\n")

    @contextmanager
    def writing(self) -> Iterator[None]:
        """One writer at a time. The system frees the lock of a writer that was killed."""
        from filelock import FileLock  # slow to load, and readers need no lock

        with self._explained():
            self.make_cache()
            with FileLock(self.cache / "lock"):
                for unfinished in self.cache.glob(f"*{UNFINISHED}"):
                    unfinished.unlink()
                yield

    def write(self, path: Path, data: bytes) -> None:
        """Call within `writing`. A file that already has these bytes is not touched."""
        with suppress(FileNotFoundError):
            if path.stat().st_size == len(data) and path.read_bytes() == data:
                return
        write_whole(path, [data], staging=self.cache)

    def remove(self, path: Path) -> None:
        """Call within `writing`. A source's folder goes with its last file."""
        path.unlink(missing_ok=True)
        with suppress(OSError):
            path.parent.rmdir()

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            cause = f"{self.root} can't be written: {error.strerror or error}."
            remedy = "What it holds is whole. Free some space or allow writing, then run the command again."
            raise InputError("archive-not-writable", f"{cause} {remedy}") from None


def _manifest() -> str:
    return json.dumps({"format": f"{_FORMAT}/{_VERSION}"}) + "\n"
