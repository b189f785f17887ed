"""From what the user named to inputs: files, folders, links and stdin."""

import os
import re
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import islice
from pathlib import Path
from typing import IO

from ingest.archive.folder import MANIFEST
from ingest.model.errors import InputError
from ingest.model.limits import MAX_FILE_BYTES
from ingest.pages.sniff import file_kind
from ingest.pipeline.job import Input

STDIN = "-"

# In a folder, these are taken by name, so that a damaged one is a problem and is not passed over.
_PAGE_SUFFIXES = {".pdf", ".png", ".jpg", ".jpeg", ".tif", ".tiff", ".webp", ".gif", ".bmp", ".heic", ".xlsx"}
_TEXT_SUFFIXES = {".txt", ".text", ".csv", ".tsv", ".md", ".htm", ".html", ".jsonl", ".url", ".eml", ""}
_LINK = re.compile(
    r"""
      [a-z]://
    | ^[\w.-]+\.[a-z]{2,}/\S*[?\#] | ^(tinyurl\.com|bit\.ly|sudokupad\.app)/  # pasted without its scheme
    | (^|[?\#&])p=  # Penpa's part alone
    """,
    re.IGNORECASE | re.VERBOSE,
)
_SNIFF_BYTES = 4096
_CHUNK_BYTES = 1_000_000


@dataclass(frozen=True)
class Given:
    """An input that is yet to be read, so that a thousand files are not in memory at once."""

    name: str
    content: Path | bytes = field(repr=False)

    @classmethod
    def file(cls, path: Path) -> "Given":
        return cls(_display_name(path.name), path)

    @classmethod
    def stdin(cls) -> "Given":
        return cls("stdin", _read_bounded(sys.stdin.buffer) if sys.stdin else b"")

    @property
    def is_file(self) -> bool:
        return isinstance(self.content, Path)

    def load(self) -> Input:
        data = self.content if isinstance(self.content, bytes) else _read_file(self.content)
        if len(data) > MAX_FILE_BYTES:
            raise _too_large()
        return Input(self.name, data)


@dataclass
class Found:
    inputs: list[Given] = field(default_factory=list)
    skipped: list[str] = field(default_factory=list)  # in folders, and plainly not inputs


def _too_large() -> InputError:
    return InputError("too-large", f"It is larger than {MAX_FILE_BYTES // 10**6} MB. Split it.")


def _read_file(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            if os.fstat(file.fileno()).st_size > MAX_FILE_BYTES:
                raise _too_large()
            return _read_bounded(file)
    except FileNotFoundError:
        raise InputError(
            "not-found", "No such file or folder. Check the name; put a link in quotes."
        ) from None
    except OSError as error:
        raise InputError("unreadable", f"It can't be read: {error.strerror}.") from None


def _read_bounded(file: IO[bytes]) -> bytes:
    """A pipe has no size and may have no end. One large read would reserve all of its memory at once."""
    return b"".join(islice(iter(partial(file.read, _CHUNK_BYTES), b""), MAX_FILE_BYTES // _CHUNK_BYTES + 1))


def find_inputs(arguments: Sequence[str | os.PathLike[str] | bytes]) -> Found:
    """In the order given, and by name within a folder."""
    found = Found()
    shared = Counter(Path(a).name for a in set(arguments) if not isinstance(a, bytes))
    for argument in arguments:
        if isinstance(argument, bytes):
            found.inputs.append(Given("bytes", argument))
        elif argument == STDIN:
            found.inputs.append(Given.stdin())
        elif isinstance(argument, str) and _LINK.search(argument) and not os.path.lexists(argument):
            found.inputs.append(Given("link", argument.encode(errors="replace")))
        else:
            path = Path(os.path.abspath(argument))  # noqa: PTH100 - a symbolic link keeps its own name
            base = path.parent.parent if shared[path.name] > 1 else path.parent
            for file, wanted in _walk(path) if os.path.isdir(path) else [(path, True)]:  # noqa: PTH112
                name = _display_name(file.relative_to(base).as_posix())
                if wanted:
                    found.inputs.append(Given(name, file))
                else:
                    found.skipped.append(name)
    return found


def _display_name(name: str) -> str:
    """A file name need not be valid Unicode, and JSON must be."""
    return os.fsencode(name).decode(errors="replace")


def _walk(folder: Path, above: frozenset[Path] = frozenset()) -> Iterator[tuple[Path, bool]]:
    real = folder.resolve()
    if real in above or (folder / MANIFEST).exists():
        yield folder, False
        return
    try:
        children = sorted(folder.iterdir(), key=lambda child: child.name)
    except OSError:
        yield folder, True  # reading it gives the problem
        return
    for child in children:
        if child.name.startswith((".", "~$")):
            yield child, False
        elif child.is_dir():
            yield from _walk(child, above | {real})
        else:
            yield child, _may_hold_puzzles(child)


def _may_hold_puzzles(path: Path) -> bool:
    suffix = path.suffix.lower()
    if path.exists() and not path.is_file():
        return False  # reading a pipe or a device might never end
    if suffix in _PAGE_SUFFIXES:
        return True
    try:
        with path.open("rb") as file:
            start = file.read(_SNIFF_BYTES)
            if file_kind(start):
                return True
            if suffix not in _TEXT_SUFFIXES:
                return False
            text = (start + _read_bounded(file)).replace(b"\0", b"")  # UTF-16 is half zeros
    except OSError:
        return True
    return any(sign in text for sign in (b"://", b"/p?", b"m=solve", b"m=edit"))
