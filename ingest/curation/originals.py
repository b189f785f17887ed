"""The archive's copy of an input, for its pages."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

from ingest.archive.filters import searchable
from ingest.archive.store import Archive
from ingest.model.errors import InputError
from ingest.pipeline.job import Input

_PDFIUM = threading.RLock()  # it is not thread-safe, and review answers in several threads


@contextmanager
def original(archive: Archive, key: str) -> Iterator[Input]:
    """Open its pages only within the block."""
    provenance = archive.provenances().get(key)
    if provenance is None:
        raise InputError("no-such-source", f"{archive.folder.root} has no such source.")
    path = archive.folder.original_file(key)
    source = Input(provenance.input, path.read_bytes()) if path else None
    if source is None or source.sha256 != provenance.sha256:
        message = f"The archive has no copy of {provenance.input}. Extract that file into it again."
        raise InputError("no-original", message)
    with _PDFIUM:
        yield source


def source_called(archive: Archive, name: str) -> str:
    """The key of the source with this key or name, or of the only one with this in its name."""
    names = {key: searchable(provenance.input) for key, provenance in archive.provenances().items()}
    wanted = searchable(name)
    keys = [key for key in names if wanted in (key, names[key])] or [
        key for key in names if wanted in names[key]
    ]
    if len(keys) != 1:
        cause = f"{len(keys)} sources are" if keys else "No source is"
        raise InputError("no-such-source", f"{cause} called {name!r}. `puzzle-ingest status` lists them.")
    return keys[0]
