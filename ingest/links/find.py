"""Find puzzle links in any text: a list, prose, Markdown, HTML, JSON, a mail or a PDF's words."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from ingest.links.address import Kind, holds_a_file, kind_of
from ingest.links.mend import mend_text, mend_url
from ingest.links.puzzlink import Layouts, is_whole
from ingest.links.rejoin import count_pieces
from ingest.model.limits import MAX_LINK_CHARS

# A run of a link's characters. A scheme starts a new one, unless Penpa is asked to import what follows.
_RUN = r"(?:[A-GI-Za-gi-z0-9%+/=&?#:.@_~*$…-]++|(?<=[?#&]p=)h|[hH](?!(?i:ttps?://)))*+"
_WORD = re.compile(rf"[A-Za-z0-9?#]{_RUN}")
_START = re.compile(r"(?:https?(?::|%)|[\w-]++(?:\.[\w-]++)++[/?]|[?#]?m=(?:solve|edit)&)", re.I | re.ASCII)
_LABEL = re.compile(r"[\w#.]{1,30}(?:[:=]/*|//)", re.ASCII)
# Spaces that may have been `+`, then perhaps a wrap with a mail's quote marks, then more of the link.
_NEXT_PIECE = re.compile(
    rf"(?P<spaces> *+)(?P<wrap>\t*\n[ \t>]*)?(?P<piece>(?![hH](?i:ttps?://))(?=[\w%+/=&?#.@-]){_RUN})?",
    re.ASCII,
)
_PENPA_HOME = re.compile(r"penpa|pedit|\.github\.io|[?#]m=")
_STRAY = re.compile(r"""(?!https?:)[^\s<>"'\]),;|]{1,9}[0-9a-z]""")
_REST_OF_FILE = re.compile(
    r"(?:[-\w%+/.,#]| (?=[-0-9+/.#]))*+", re.ASCII
)  # it has commas and may have spaces
_PUNCTUATION = ".?:*_~"
_MAX_PIECES = 3_000
_MAX_PLUSES = 8  # in a row


@dataclass(frozen=True)
class FoundLink:
    url: str  # mended
    line: int  # where it starts, from 1


def find_links(text: str, layouts: Layouts | None = None) -> list[FoundLink]:
    """Puzzle links and short links, in order. With `layouts`, a wrapped puzz.link address is joined too."""
    return [link for link in find_addresses(text, layouts) if kind_of(link.url)]


def find_addresses(text: str, layouts: Layouts | None = None) -> list[FoundLink]:
    """Those links, and any other address that has a line to itself and so was meant as one."""
    links: list[FoundLink] = []
    for link in _scan(mend_text(text), layouts or {}):
        # An anchor's text often repeats its address, in whole or in part.
        if links and links[-1].line == link.line:
            if shows(link.url, links[-1].url):
                continue
            if shows(links[-1].url, link.url):
                links.pop()
        links.append(link)
    return links


def _scan(text: str, layouts: Layouts) -> Iterator[FoundLink]:
    position = counted = 0
    line = 1
    while word := _WORD.search(text, position):
        start, position = word.span()
        if not _START.match(word[0]):
            label = _LABEL.match(word[0])  # `link:puzz.link/...`, or what is left of a scheme
            if label and _START.match(word[0], label.end()):
                position = start + label.end()
                continue
            if "/" not in word[0] or not kind_of(
                word[0]
            ):  # a copy of Penpa on somebody's own disk has no host
                continue
        line += text.count("\n", counted, start)
        counted = start
        url, position = _whole_link(text, word, layouts)
        if kind_of(url) or ("/" in url and _has_own_line(text, start, position)):
            yield FoundLink(url, line)


def _whole_link(text: str, word: re.Match[str], layouts: Layouts) -> tuple[str, int]:
    url, end = mend_url(word[0]), word.end()
    if holds_a_file(url) and (rest := _REST_OF_FILE.match(text, end)):
        return url + rest[0], rest.end()
    kind = kind_of(url)
    # A narrow column can break a Penpa link before anything shows what it is.
    if not kind and _PENPA_HOME.search(url, 0, 100):
        ahead = "".join(piece for piece, _ in islice(_following(text, word, Kind.PENPA), 3))
        kind = Kind.PENPA if kind_of(url + ahead) is Kind.PENPA else None
    if kind and kind is not Kind.SHORT and len(url) <= MAX_LINK_CHARS:
        pieces, ends = zip((word[0], end), *_following(text, word, kind), strict=True)
        if len(pieces) > 1 and (count := count_pieces(pieces, kind, layouts)) > 1:
            url, end = mend_url("".join(pieces[:count])), ends[count - 1]
    if kind is not Kind.PUZZLINK:
        return url.rstrip(_PUNCTUATION), end
    # A body may end early, so a foreign character inside one must not pass for its end.
    if layouts and (stray := _STRAY.match(text, end)) and not is_whole(url, layouts):
        url, end = url + stray[0], stray.end()
    return url.rstrip(_PUNCTUATION.replace(".", "")), end  # a final dot may be a clue


def _following(text: str, word: re.Match[str], kind: Kind) -> Iterator[tuple[str, int]]:
    """What may continue a link, each piece with the place where it ends."""
    position, spaced = word.end(), False
    for _ in range(_MAX_PIECES):
        found = _NEXT_PIECE.match(text, position)
        if not found or found.end() - word.start() > MAX_LINK_CHARS:
            return
        piece = found["piece"] or ""
        if _START.match(piece) and kind_of(piece) and (position > word.end() or kind_of(word[0])):
            piece = ""  # the next link
        # Spaces before a wrap are only padding, unless the link has shown that it has them for `+`.
        spaced |= bool(found["spaces"] and not (found["wrap"] and piece))
        if spaced and kind is Kind.PUZZLINK and not re.match("[0-9a-f]{3}", piece):
            return
        if spaced:
            yield from (("+", end + 1) for end in range(*found.span("spaces"))[:_MAX_PLUSES])
        if not piece:
            return
        position = found.end()
        yield piece, position


def _has_own_line(text: str, start: int, end: int) -> bool:
    before, after = text[max(0, start - 20) : start], text[end : end + 20]
    return not (before.rpartition("\n")[2] + after.partition("\n")[0]).strip(" \t<>\"'-*")


def shows(shown: str, address: str) -> bool:
    """Whether one is the other, or the start of it where that can't be another puzzle."""
    cut = "…" in shown or shown.endswith("...") or kind_of(shown) in (Kind.PENPA, Kind.SUDOKUPAD)
    shown, address = (re.sub(r"^https?://", "", url) for url in (shown, address))
    return address.startswith(re.sub(r"….*|\.\.\.$", "", shown)) if cut else shown == address
