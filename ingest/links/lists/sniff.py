"""Tell workbooks, documents, zip files and mail by their content."""

import re
from collections.abc import Collection
from typing import Literal

ZipKind = Literal["xlsx", "docx", "opendocument", "other-document", "folder"]

ZIP = b"PK\x03\x04"
OLD_OFFICE = b"\xd0\xcf\x11\xe0"

_MAILBOX = re.compile(rb"From \S+ .*\d\d:\d\d.*\n[\w-]+:")
_HEADERS = re.compile(rb"(?:\xef\xbb\xbf)?(?:[\w-]+:.*\n(?:[ \t].*\n)*+)++")
_OF_MAIL = re.compile(rb"^(?:mime-version|message-id|received|content-transfer-encoding):", re.I | re.M)
_MAIL_HEAD = 100_000


def zip_kind(names: Collection[str]) -> ZipKind:
    if "[Content_Types].xml" in names:
        if "xl/workbook.xml" in names:
            return "xlsx"
        return "docx" if any(name.startswith("word/") for name in names) else "other-document"
    if "mimetype" in names or "META-INF/manifest.xml" in names:
        return "opendocument" if "content.xml" in names else "other-document"
    return "folder"


def is_mail(data: bytes) -> bool:
    headers = _HEADERS.match(data, 0, _MAIL_HEAD)
    return bool(headers and _OF_MAIL.search(headers[0]))


def is_mailbox(data: bytes) -> bool:
    return _MAILBOX.match(data, 0, _MAIL_HEAD) is not None
