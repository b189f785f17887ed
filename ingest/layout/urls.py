"""The links on a page: its annotations, and addresses that are only printed."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace

from ingest.geometry import Box
from ingest.layout.boxes import centre, gap_across, holds
from ingest.layout.lines import Line, find_lines
from ingest.layout.page import PageWords
from ingest.pages.words import PageLink

URL = re.compile(r"https?://\S+|\b(?:[a-z\d-]{1,63}\.){1,4}[a-z]{2,6}/[\w?#]\S*")
_WRAPPED = re.compile(r"[\w%+/=&#?.:-]+")
_DEEP = re.compile(r"(?i)https?://[^/]+/.")  # a site's front page is no puzzle
_LONG_ENOUGH_TO_WRAP = 50


@dataclass(frozen=True)
class PrintedLink:
    url: str
    box: Box
    line: Line | None  # that it is printed in
    example_line: Line | None = None  # that says it leads to the example


def find_links(
    lines: Sequence[Line], annotations: Sequence[PageLink], is_example: Callable[[str], bool]
) -> list[PrintedLink]:
    links = [
        PrintedLink(
            link.url, link.box, next((line for line in lines if holds(line.box, centre(link.box))), None)
        )
        for link in annotations
        if _DEEP.match(link.url)
    ]
    # An annotation holds the whole address, where the print may be cut short.
    links += [
        link
        for link in _printed(lines)
        if not any(holds(other.box, centre(link.box)) for other in annotations)
    ]
    links = [replace(link, example_line=_example_line(link, lines, is_example)) for link in links]
    return sorted(links, key=lambda link: (link.box[1], link.box[0]))


def printed_text(page: PageWords) -> str:
    """The page's lines, less the words under an annotation: that holds the whole address."""
    words = [word for word in page.words if not any(holds(a.box, centre(word.box)) for a in page.links)]
    return "\n".join(line.text for line in find_lines(replace(page, words=tuple(words))))


def _example_line(link: PrintedLink, lines: Sequence[Line], is_example: Callable[[str], bool]) -> Line | None:
    """The link's own line, or one like "Example:" that heads a list of links."""
    if link.line is None:
        return None
    reach = 3.5 * link.line.style.size
    heads = [line for line in lines if line.text.endswith(":") and 0 < link.box[1] - line.box[1] < reach]
    says = (line for line in (link.line, *heads[-1:]) if is_example(URL.sub("", line.text)))
    return next(says, None)


def _printed(lines: Sequence[Line]) -> Iterator[PrintedLink]:
    for index, line in enumerate(lines):
        for word in line.words:
            if (match := URL.search(word.text)) and not re.fullmatch(r"https?://[^/]+/?", match[0]):
                url = match[0] + (_tail(line, lines[index + 1 :]) if word is line.words[-1] else "")
                url = url.rstrip('.,;)]>"”')
                yield PrintedLink(url if url.startswith("http") else f"https://{url}", word.box, line)


def _tail(line: Line, later: Sequence[Line]) -> str:
    """The rest of a long address, on the lines below."""
    tail = ""
    for below in later:
        if len(line.text) < _LONG_ENOUGH_TO_WRAP or below.box[1] - line.box[3] > 0.7 * line.style.size:
            break
        if gap_across(line.box, below.box) < 0:
            if not _WRAPPED.fullmatch(below.text) or below.text.istitle() or below.text.startswith("http"):
                break
            tail, line = tail + below.text, below
    return tail
