"""Replace a file in one step."""

import os
import uuid
from collections.abc import Iterable
from pathlib import Path

UNFINISHED = ".part"


def write_whole(path: Path, pieces: Iterable[bytes], staging: Path | None = None) -> None:
    """A write that is stopped leaves the file as it was. `staging` is a folder on the same disk."""
    path.parent.mkdir(parents=True, exist_ok=True)
    part = (staging or path.parent) / f".{uuid.uuid4().hex}{UNFINISHED}"
    try:
        with part.open("wb") as file:
            file.writelines(pieces)
            file.flush()
            os.fsync(file.fileno())
        part.replace(path)
    finally:
        part.unlink(missing_ok=True)
