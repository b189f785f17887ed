"""A mail's words and its attachments."""

import re
from collections.abc import Iterator
from email import message_from_bytes, policy
from email.message import EmailMessage
from itertools import pairwise
from typing import NamedTuple, cast

_NEXT_MAIL = re.compile(rb"^From \S+ .*\d\d:\d\d.*\n(?=[\w-]+:)", re.MULTILINE)


class Attachment(NamedTuple):
    name: str
    data: bytes
    is_inline_picture: bool  # a logo as often as a puzzle


def mail_text(data: bytes) -> str:
    """Plain text and HTML both, since either may have a link that the other only names.

    Only links are wanted of it, and they are the same in any mail's encoding.
    """
    return "\n\n".join(_content(part).decode(errors="replace") for part in _parts(data) if _is_body(part))


def attachments(data: bytes) -> list[Attachment]:
    return [
        Attachment(
            part.get_filename() or f"attachment-{number}.{part.get_content_subtype()}",
            _content(part),
            part.get_content_maintype() == "image" and not part.is_attachment() and "Content-ID" in part,
        )
        for number, part in enumerate((part for part in _parts(data) if not _is_body(part)), 1)
    ]


def mails_in(mailbox: bytes) -> list[slice]:
    """Where each mail of an mbox file is."""
    ends = [*((found.start(), found.end()) for found in _NEXT_MAIL.finditer(mailbox)), (len(mailbox), 0)]
    return [slice(start, stop) for (_, start), (stop, _) in pairwise(ends)]


def _parts(data: bytes) -> Iterator[EmailMessage]:
    mail = message_from_bytes(data.removeprefix(b"\xef\xbb\xbf"), policy=policy.default)
    return (part for part in mail.walk() if not part.is_multipart())


def _is_body(part: EmailMessage) -> bool:
    return part.get_content_maintype() == "text" and not part.get_filename()


def _content(part: EmailMessage) -> bytes:
    return cast(bytes, part.get_payload(decode=True))
