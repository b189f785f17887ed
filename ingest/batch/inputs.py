"""From what the user named to inputs: files, folders, links and stdin."""

import os
import re
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath

from ingest.archive.folder import MANIFEST
from ingest.batch.packed import PackedFile, Unpack, attached_files, mails, read_bounded, zipped_files
from ingest.batch.wanted import holds_links, is_hidden, may_hold_files, may_hold_puzzles
from ingest.links.lists.sniff import ZIP, is_mail, is_mailbox
from ingest.model.errors import InputError
from ingest.model.limits import MAX_FILE_BYTES, MAX_PACKED_DEPTH, file_too_large
from ingest.pipeline.job import Input

STDIN = "-"

_LINK = re.compile(
    r"""
      [a-z]://
    | ^[\w.-]+\.[a-z]{2,}/\S*[?\#]  # pasted without its scheme
    | ^((preview\.)?tinyurl\.com|tinypuz\.com|bit\.ly|sudokupad\.app)/
    | (^|[?\#&])p=  # Penpa's part alone
    """,
    re.IGNORECASE | re.VERBOSE,
)
_SNIFF_BYTES = 100_000  # a mail's headers can be long


@dataclass(frozen=True)
class Given:
    """An input that is yet to be read, so that a thousand files are not in memory at once."""

    name: str
    content: Path | bytes | Unpack = field(repr=False)

    @classmethod
    def file(cls, path: Path) -> "Given":
        return cls(_display_name(path.name), path)

    @classmethod
    def stdin(cls) -> "Given":
        return cls("stdin", read_bounded(sys.stdin.buffer) if sys.stdin else b"")

    @property
    def is_file(self) -> bool:
        return not isinstance(self.content, bytes)

    def load(self) -> Input:
        return Input(self.name, self.read())

    def read(self) -> bytes:
        content = self.content
        data = (
            content if isinstance(content, bytes) else content() if callable(content) else _read_file(content)
        )
        if len(data) > MAX_FILE_BYTES:
            raise file_too_large()
        return data

    def start(self) -> bytes:
        """Enough to tell its kind by. Nothing is taken from a pipe, which can be read only once."""
        if not isinstance(self.content, Path):
            return self.read()[:_SNIFF_BYTES]
        if not os.path.isfile(self.content):  # noqa: PTH113 - as for a folder
            raise InputError("unreadable", "It is not a file.")
        return _read_file(self.content, _SNIFF_BYTES)


@dataclass
class Found:
    inputs: list[Given] = field(default_factory=list)
    skipped: list[str] = field(default_factory=list)  # in folders, and plainly not inputs


def _read_file(path: Path, most: int | None = None) -> bytes:
    try:
        with path.open("rb") as file:
            if most:
                return file.read(most)
            size = os.fstat(file.fileno()).st_size
            if size > MAX_FILE_BYTES:
                raise file_too_large()
            return file.read(size) + read_bounded(file)  # a pipe has no size
    except FileNotFoundError:
        raise InputError(
            "not-found", "No such file or folder. Check the name; put a link in quotes."
        ) from None
    except OSError as error:
        raise InputError("unreadable", f"It can't be read: {error.strerror}.") from None


def no_inputs() -> InputError:
    return InputError("no-inputs", "No PDF, picture or file of links is there. Name another folder.")


def find_inputs(arguments: Sequence[str | os.PathLike[str] | bytes]) -> Found:
    """In the order given, and by name within a folder."""
    found = Found()
    shared = Counter(Path(a).name for a in set(arguments) if not isinstance(a, bytes))
    for argument in arguments:
        if isinstance(argument, bytes):
            _add(found, Given("bytes", argument), named=True)
        elif argument == STDIN:
            _add(found, Given.stdin(), named=True)
        elif isinstance(argument, str) and _LINK.search(argument) and not os.path.lexists(argument):
            found.inputs.append(Given("link", argument.encode(errors="replace")))
        else:
            path = Path(os.path.abspath(argument))  # noqa: PTH100 - a symbolic link keeps its own name
            base = path.parent.parent if shared[path.name] > 1 else path.parent
            is_folder = os.path.isdir(path)  # noqa: PTH112 - a name may be too long to ask about
            for file, worth_a_look in _walk(path) if is_folder else [(path, True)]:
                name = _display_name(file.relative_to(base).as_posix())
                if worth_a_look:
                    _add(found, Given(name, file), named=not is_folder)
                else:
                    found.skipped.append(name)
    return found


def _display_name(name: str) -> str:
    """A file name need not be valid Unicode, and JSON must be."""
    return os.fsencode(name).decode(errors="replace")


def _walk(folder: Path, above: frozenset[Path] = frozenset()) -> Iterator[tuple[Path, bool]]:
    """Each file, and whether it is worth a look."""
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
        if is_hidden(child.name):
            yield child, False
        elif child.is_dir():
            yield from _walk(child, above | {real})
        else:
            yield child, child.is_file() or not child.exists()  # reading a pipe or a device might never end


def _add(found: Found, given: Given, *, named: bool, depth: int = 0) -> None:
    """A zip file or a mail is a folder. What the user named is never skipped."""
    opens = depth < MAX_PACKED_DEPTH and (named or may_hold_files(given.name))
    files = _files_in(given) if opens else None
    if files is None:
        if named or may_hold_puzzles(given.name, given.start, given.read):
            found.inputs.append(given)
        else:
            found.skipped.append(given.name)
        return
    inputs, skipped = len(found.inputs), len(found.skipped)
    if is_mail(given.start()) and holds_links(given.name, given.read()):
        found.inputs.append(given)
    archives = tuple(
        file.name.removesuffix(MANIFEST) for file in files if PurePosixPath(file.name).name == MANIFEST
    )
    for file in sorted(files, key=lambda file: file.is_aside):
        name = f"{given.name}/{file.name}"
        is_hidden_file = any(is_hidden(part) for part in PurePosixPath(file.name).parts)
        is_wanted = not file.is_aside or (named and len(found.inputs) == inputs)
        if is_hidden_file or file.name.startswith(archives) or not is_wanted:
            found.skipped.append(name)
        else:
            _add(found, Given(name, file.unpack), named=False, depth=depth + 1)
    if named and len(found.inputs) == inputs:
        found.inputs.append(given)  # reading it says that it holds nothing
    elif (len(found.inputs), len(found.skipped)) == (inputs, skipped):
        found.skipped.append(given.name)


def _files_in(given: Given) -> list[PackedFile] | None:
    """None for a file that holds no others."""
    try:
        start = given.start()
        if start.startswith(ZIP):
            # A zip file on disk is never loaded, so only its files are held to the limit of size.
            return zipped_files(lambda: given.content if isinstance(given.content, Path) else given.read())
        if is_mailbox(start):
            return mails(given.read)
        return attached_files(given.read) if is_mail(start) else None
    except InputError:
        return None  # reading it gives the problem
