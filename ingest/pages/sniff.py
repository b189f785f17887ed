"""Tell a PDF or a picture by its content: names lie."""

import re
from typing import Literal

FileKind = Literal["pdf", "picture"]

_PICTURE = re.compile(
    rb"""
      \x89PNG\r\n\x1a\n | \xff\xd8\xff | GIF8[79]a | II[*+]\x00 | MM\x00[*+] | RIFF....WEBP
    | BM....\x00\x00\x00\x00 | ....ftyp(?:avi[fs]|he[iv][cxms]|m[is]f1) | \x00\x00\x00\x0cjP\x20\x20
    | P[4-6]\s+(?:\#[^\n]*\n\s*)*\d+\s+\d+\s
    """,
    re.VERBOSE | re.DOTALL,
)
_PDF = re.compile(rb"%PDF-\d\.\d")
# A PDF that is packed without compression shows through its zip, tar or RAR file.
_PACKED = re.compile(rb"PK\x03\x04|Rar!\x1a|7z\xbc\xaf|.{257}ustar", re.DOTALL)
# Viewers allow this much before a PDF's header, and mail programs do leave bytes there.
_HEAD = 1024


def file_kind(data: bytes) -> FileKind | None:
    head = data[: _HEAD + 8]
    if _PICTURE.match(head):
        return "picture"
    return "pdf" if _PDF.search(head) and not _PACKED.match(head) else None


def is_web_page(data: bytes) -> bool:
    return re.search(rb"<!doctype\s+html|<(?:html|head|body)[\s>]", data[:_HEAD], re.IGNORECASE) is not None
