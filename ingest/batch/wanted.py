"""Which of the files in a folder are read. The others are skipped, with a note."""

from collections.abc import Callable
from pathlib import PurePosixPath

from ingest.links.lists.sniff import is_mail
from ingest.model.errors import InputError
from ingest.pages.sniff import file_kind

# These are taken by name, so that a damaged one is a problem and is not passed over.
_BY_NAME = {
    ".pdf", ".png", ".jpg", ".jpeg", ".tif", ".tiff", ".webp", ".gif", ".bmp", ".heic", ".heif", ".xlsx",
}  # fmt: skip
_ZIPS = {".zip", ".cbz"}
_MAIL = {".eml", ".mbox", ".mht", ".mhtml"}
_TEXTS = {".txt", ".text", ".csv", ".tsv", ".md", ".htm", ".html", ".jsonl", ".url", ""}
_DOCUMENTS = {".xls", ".xlsm", ".ods", ".docx", ".odt"}
_SIGNS_OF_A_LINK = (b"://", b"/p?", b"m=solve", b"m=edit")


def is_hidden(name: str) -> bool:
    return name.startswith((".", "~$")) or name == "__MACOSX"


def may_hold_files(name: str) -> bool:
    return _suffix(name) in {*_ZIPS, *_MAIL, ""}


def may_hold_puzzles(name: str, start: Callable[[], bytes], whole: Callable[[], bytes]) -> bool:
    """One that can't be read may, and reading it then gives the problem."""
    suffix = _suffix(name)
    if suffix in _BY_NAME | _ZIPS:
        return True
    try:
        head = start()
        if file_kind(head):
            return True
        if suffix in _DOCUMENTS | _MAIL or (suffix in _TEXTS and is_mail(head)):
            return holds_links(name, whole())
        if suffix == ".json":
            return _is_chat(head) and holds_links(name, whole())
        if suffix in _TEXTS:
            text = whole().replace(b"\0", b"")  # UTF-16 is half zeros
            return any(sign in text for sign in _SIGNS_OF_A_LINK)
    except InputError:
        return True
    return False


def holds_links(name: str, data: bytes) -> bool:
    from ingest.links.address import kind_of
    from ingest.links.lists.files import list_links

    return any(link.error or kind_of(link.url) for link in list_links(name, data, {}))


def _is_chat(head: bytes) -> bool:
    from ingest.links.lists.prose import is_chat

    return is_chat(head.decode("ascii", "ignore"))


def _suffix(name: str) -> str:
    return PurePosixPath(name).suffix.lower()
