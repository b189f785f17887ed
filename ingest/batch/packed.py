"""The files inside a zip file, a mail or a mailbox. They are read when wanted, and never written to disk."""

import io
import zipfile
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache, partial
from itertools import islice
from pathlib import Path
from typing import IO, NamedTuple

from ingest.links.lists.sniff import zip_kind
from ingest.model.errors import InputError
from ingest.model.limits import MAX_FILE_BYTES, MAX_PACKED_DEPTH, file_too_large

Unpack = Callable[[], bytes]  # raises InputError

_CHUNK_BYTES = 1_000_000
_HAS_PASSWORD, _UTF8_NAME = 0x1, 0x800


class PackedFile(NamedTuple):
    name: str
    unpack: Unpack
    is_aside: bool = False  # read only if there is nothing else


def read_bounded(file: IO[bytes]) -> bytes:
    """A pipe has no size and may have no end. One large read would reserve all of its memory at once."""
    return b"".join(islice(iter(partial(file.read, _CHUNK_BYTES), b""), MAX_FILE_BYTES // _CHUNK_BYTES + 1))


def zipped_files(source: Callable[[], Path | bytes]) -> list[PackedFile] | None:
    """By name. None for a document that is a zip file inside, and for a damaged one."""
    try:
        package = _open(source)
    except InputError:
        return None
    if zip_kind(package.namelist()) != "folder":
        return None
    members = [member for member in package.infolist() if not member.is_dir()]
    files = [
        PackedFile(name.replace("\\", "/").lstrip("/"), partial(_unzip, source, member))
        for name, member in zip(_names(members), members, strict=True)
    ]
    return sorted(files, key=lambda file: file.name.split("/"))


@lru_cache(maxsize=MAX_PACKED_DEPTH)  # its files are asked for one after another
def _open(source: Callable[[], Path | bytes]) -> zipfile.ZipFile:
    content = source()
    try:
        return zipfile.ZipFile(content if isinstance(content, Path) else io.BytesIO(content))
    except (zipfile.BadZipFile, OSError, ValueError, NotImplementedError) as error:
        raise _damaged() from error


def _names(members: list[zipfile.ZipInfo]) -> list[str]:
    """Windows and macOS write names in their own encoding, without saying which."""
    unmarked = [m.filename for m in members if not (m.flag_bits & _UTF8_NAME or m.filename.isascii())]
    spelled = {}
    if unmarked:
        from ingest.links.lists.text import as_text

        with suppress(InputError, ValueError):
            names = as_text("\n".join(unmarked).encode("cp437")).split("\n")
            spelled = dict(zip(unmarked, names, strict=True))
    return [spelled.get(member.filename, member.filename) for member in members]


def _unzip(source: Callable[[], Path | bytes], member: zipfile.ZipInfo) -> bytes:
    if member.file_size > MAX_FILE_BYTES:
        raise file_too_large()
    if member.flag_bits & _HAS_PASSWORD:
        raise InputError("locked-file", "Its zip file has a password. Unpack that, and give the folder.")
    try:
        with _open(source).open(member) as file:
            return read_bounded(file)
    except NotImplementedError:
        message = "Its zip file uses a rare kind of compression. Unpack that, and give the folder."
        raise InputError("unsupported-file", message) from None
    except MemoryError:
        raise
    except Exception as error:  # each kind of compression has its own
        raise _damaged() from error


def _damaged() -> InputError:
    return InputError("damaged-file", "Its zip file is damaged or cut short. Download it again.")


def attached_files(mail: Unpack) -> list[PackedFile]:
    from ingest.links.lists.mail import attachments

    def unpack(number: int) -> bytes:
        return attachments(mail())[number].data

    return [
        PackedFile(attachment.name, partial(unpack, number), attachment.is_inline_picture)
        for number, attachment in enumerate(attachments(mail()))
    ]


def mails(mailbox: Unpack) -> list[PackedFile]:
    from ingest.links.lists.mail import mails_in

    def unpack(place: slice) -> bytes:
        return _kept(mailbox)[place]

    return [
        PackedFile(f"{n}.eml", partial(unpack, place)) for n, place in enumerate(mails_in(_kept(mailbox)), 1)
    ]


@lru_cache(maxsize=1)
def _kept(mailbox: Unpack) -> bytes:
    return mailbox()
