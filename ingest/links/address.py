"""Tell from its address alone what kind of link something is."""

import re
from enum import Enum, auto
from functools import lru_cache

SHORTENERS = frozenset(
    {
        "bit.ly", "cutt.ly", "git.io", "goo.gl", "is.gd", "ow.ly", "preview.tinyurl.com", "rb.gy",
        "shorturl.at", "t.co", "t.ly", "tiny.cc", "tiny.one", "tinypuz.com", "tinyurl.com", "v.gd",
    }
)  # fmt: skip


class Kind(Enum):
    PENPA = auto()
    PUZZLINK = auto()
    SUDOKUPAD = auto()  # f-puzzles too
    SHORT = auto()


_HOST = re.compile(r"(?:https?://)?(?:www\.)?([^/?#]*)", re.IGNORECASE)
_SUDOKU_HOSTS = re.compile(
    r"(?:\w+\.)?(?:sudokupad\.app|f-puzzles\.com)|(?:app|test)\.crackingthecryptic\.com"
)
# Penpa and puzz.link have many mirrors, so they are known by the shape of the address.
_PENPA = re.compile(r"(?:^|[?#&])m=(?:solve|edit)&|(?:penpa|pedit).{0,200}?[?#&][mp]=|[?#]p=[\w+/]{60}", re.I)
_PUZZLINK = re.compile(
    r"(?:^|/)(?:p|p\.html|rules\.html)\?(?:type=\w+&)?[\w-]+/(?:v:[^/]*/)?(?:[a-z]*/)?[0-9]+/[0-9]"
    r"|(?:puzz\.link|pzv\.jp|pzprxs\.vercel\.app)/p(?:\.html)?\?"
)
_SAVED_FILE = re.compile(r"[?&]pzprv3(?:\.[0-9])?/")
_TINYURL_ALIAS = re.compile(
    r"(?:https?://)?(?:(?:www\.)?f-puzzles\.com/?\?id=|preview\.tinyurl\.com/)([\w-]+)", re.I
)
_SUDOKU_DATA = re.compile(r"[/=](?:fpuzzles|fpuz|scl|ctc)N4|[?&]load=N4")


def host_of(url: str) -> str:
    host = _HOST.match(url)
    return host[1].lower() if host else ""


def holds_a_file(url: str) -> bool:
    """Whether a puzz.link address has a saved file in place of the usual body."""
    return _SAVED_FILE.search(url, 0, 200) is not None


def tinyurl_behind(url: str) -> str | None:
    """The TinyURL link that this address is another name for."""
    alias = _TINYURL_ALIAS.match(url)
    return f"https://tinyurl.com/{alias[1]}" if alias else None


@lru_cache(maxsize=1)  # each step asks again
def kind_of(url: str) -> Kind | None:
    head, host = url[:600], host_of(url)
    if tinyurl_behind(head) and host not in SHORTENERS:
        return Kind.SHORT
    if host in SHORTENERS or _SUDOKU_HOSTS.fullmatch(host):
        has_path = head.lower().partition(host)[2].strip("/?#")
        return None if not has_path else Kind.SHORT if host in SHORTENERS else Kind.SUDOKUPAD
    if _PUZZLINK.search(head) or holds_a_file(head):  # also where Penpa is asked to import it
        return Kind.PUZZLINK
    if _PENPA.search(head):
        return Kind.PENPA
    return Kind.SUDOKUPAD if _SUDOKU_DATA.search(head) else None
