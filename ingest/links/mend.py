"""Undo what mail, chat, web pages and trackers do to a link."""

import html
import re
from urllib.parse import unquote

from ingest.links.address import Kind, kind_of

_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u202a-\u202e\u2060\ufeff]|<wbr ?/?>")
_ENTITY = re.compile(r"&(?:amp;)*(#[0-9]{1,7}|#x[0-9a-fA-F]{1,6}|[a-z]{2,8});")
_BACKSLASHED = re.compile(r"\\{1,8}(?:u00([2-7][0-9a-fA-F])|([/&#_+=.?%-]))")  # JSON, Markdown, shells
_QUOTED_PRINTABLE = re.compile(r"\bm=3D(?:solve|edit)|load=3DN|Transfer-Encoding: quoted-printable", re.I)
_LIGATURES = {"ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl", "ﬃ": "ffi", "ﬄ": "ffl", "\u2010": "-", "\u2011": "-"}
_TYPESET = re.compile("|".join(_LIGATURES))

_WRAPPED = re.compile(r"(?:^|[?&]\w{1,20}=)(https?%(?:25)*3A[^&]*)", re.IGNORECASE)
_ESCAPED_SIZE = re.compile(r"\?[\w-]+%(?:25)*2F", re.IGNORECASE)
_ESCAPED_GAP = re.compile(r"%(?:25)*(?:(20)|0[AD])", re.IGNORECASE)
# In a puzz.link body `%` can be data, but never before a capital.
_ESCAPED_DIGIT = re.compile(r"%(?:2[BDEF]|3[AD])")
_TRACKER = re.compile(r"[?&](?:utm_\w+|fbclid|gclid|igshid|mc_[ce]id|ref_src)=[^&#]*$")
_MAX_LAYERS = 4
_MAIL_START = 50_000


def mend_text(text: str) -> str:
    """The text without the escapes of the format that it came in. Every line keeps its number."""
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    if _QUOTED_PRINTABLE.search(text, 0, _MAIL_START):
        text = text.replace("=\n", "\n").replace("=3D", "=")
    if not text.isascii() or "<wbr" in text:
        text = _TYPESET.sub(lambda found: _LIGATURES[found[0]], _INVISIBLE.sub("", text))
    text = _ENTITY.sub(lambda found: html.unescape(f"&{found[1]};").strip("\n"), text)
    return _BACKSLASHED.sub(lambda found: found[2] or chr(int(found[1], 16)), text)


def mend_url(url: str) -> str:
    """The link itself: out of any redirect address, and without percent-encoding or trackers."""
    if "%" in url:
        url = _unescape(url)
    for _ in range(_MAX_LAYERS):
        if not (tracker := _TRACKER.search(url, max(0, len(url) - 500))):
            break
        url = url[: tracker.start()]
    return url


def _unescape(url: str) -> str:
    for _ in range(_MAX_LAYERS):
        if inner := _WRAPPED.search(url):
            url = unquote(inner[1])
        elif kind_of(url) is Kind.PUZZLINK and not _ESCAPED_SIZE.search(url):
            return _ESCAPED_DIGIT.sub(lambda escape: unquote(escape[0]), url)
        elif kind_of(url) is Kind.SHORT or "/scf" in url:
            return url
        else:
            url = unquote(_ESCAPED_GAP.sub(lambda gap: "+" if gap[1] else "", url))
    return url
