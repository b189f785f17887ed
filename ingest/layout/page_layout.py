"""A page sorted into paragraphs, short phrases and its furniture: the running head and the footer."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from statistics import median

from ingest.geometry import Box
from ingest.layout.boxes import centre, distance, gap_across, gap_down, width
from ingest.layout.lines import Line, Typeface, find_lines, levelled
from ingest.layout.page import PageWords
from ingest.layout.paragraphs import Paragraph, split_prose
from ingest.layout.reader import Phrase, Reader
from ingest.layout.urls import PrintedLink, find_links
from ingest.pages.words import is_unspaced

_MARGIN, _EDGE = 0.11, 0.045  # of the page's height
_WORDED = re.compile(r"[^\W\d]{2}|\w[.#)★☆~–-]|[A-Z]\d|#|\d [★☆]|\S{12}|\d/\d\d?/\d")
_PRINT_DATE = re.compile(r"\d{1,4}[./-]\d{1,2}[./-]\d{1,4}\b")


@dataclass(frozen=True, eq=False)
class PlacedGrid:
    page: int
    box: Box
    rows: int
    cols: int
    cell: float


@dataclass(frozen=True, eq=False)
class PageLayout:
    number: int
    width: float
    body: Typeface  # of its running text
    paragraphs: list[Paragraph]
    phrases: list[Phrase]
    furniture: list[Phrase]
    links: list[PrintedLink]
    grids: list[PlacedGrid]
    is_scanned: bool


def lay_out_pages(pages: Sequence[PageWords], reader: Reader) -> list[PageLayout]:
    pages = [levelled(page) for page in sorted(pages, key=lambda page: page.number)]
    lines = [
        [part for line in _without_clues(page, reader) for part in _split_line(line, reader)]
        for page in pages
    ]
    prose = [[line for p in split_prose(on_page, reader)[0] for line in p.lines] for on_page in lines]
    usual = _usual_style([line for ls in prose for line in ls] or [line for ls in lines for line in ls])
    furniture = _furniture(pages, lines, usual, reader)
    layouts = []
    for page, on_page, running in zip(pages, lines, prose, strict=True):
        paragraphs, short = split_prose([line for line in on_page if line not in furniture], reader)
        links = find_links(on_page, page.links, reader.mentions_example)
        links = [link for link in links if link.line not in furniture]
        # "Example (Penpa)" captions a link, not the grid next to it.
        short = [line for line in short if not any(link.example_line is line for link in links)]
        body = _usual_style(running) if len(running) > 1 else usual
        margin = max((line.box[2] for line in running), default=page.width)
        layouts.append(
            PageLayout(
                page.number,
                page.width,
                body,
                paragraphs,
                _phrases(short, body, margin, reader),
                [Phrase.of(line, reader) for line in on_page if line in furniture],
                links,
                [PlacedGrid(page.number, grid.box, grid.rows, grid.cols, grid.cell) for grid in page.grids],
                page.is_scanned,
            )
        )
    return layouts


def _usual_style(lines: Sequence[Line]) -> Typeface:
    words = [word for line in lines for word in line.words]
    return Typeface(
        median([word.size for word in words] or [1]), 2 * sum(word.bold for word in words) > len(words)
    )


def _without_clues(page: PageWords, reader: Reader) -> list[Line]:
    """Bare numbers are outside clues, which come in crowds, or labels, or the page's number."""
    lines = find_lines(page)
    bare = {
        line
        for line in lines
        if not (_WORDED.search(line.text) or is_unspaced(line.text)) or _is_misread_clue(line, page, reader)
    }
    near = [
        line
        for line in bare
        if any(distance(line.box, grid.box) < 3 * max(grid.cell, line.style.size) for grid in page.grids)
    ]
    labels = {line for line in near if _MARGIN / 2 < centre(line.box)[1] / page.height < 1 - _MARGIN}
    if len(labels) > len(page.grids) or not all(line.text.isdecimal() for line in labels):
        labels = set()
    return [line for line in lines if line not in bare or line in labels]


def _is_misread_clue(line: Line, page: PageWords, reader: Reader) -> bool:
    """OCR runs a row of clues together, into something that is neither a word nor a label."""
    is_close = any(
        line.style.size > 0.6 * grid.cell and distance(line.box, grid.box) < 0.7 * grid.cell
        for grid in page.grids
    )
    worded = r"[a-z]{3}|[A-Z]{5}|[★☆#]|^\(|^(?:[A-Z]\.?)?\d+\.[\d.]*$"
    if not is_close or is_unspaced(line.text) or re.search(worded, line.text):
        return False
    says = reader.heading(line.text)
    return not (says.params or says.named)


def _split_line(line: Line, reader: Reader) -> Iterator[Line]:
    words, starts = line.words, [0]
    bold = next((n for n, word in enumerate(words) if not word.bold), 0)
    if words[0].text[0].isupper() and reader.starts_caption(words[0].text) and not line.text.endswith("."):
        # Captions of neighbouring grids may all but touch: "Puzzle 1 (3 points) Puzzle 2 (5 points)".
        starts = [n for n, word in enumerate(words) if word.text == words[0].text]
    elif 0 < bold <= 5 and len(words) - bold >= 5 and words[bold - 1].text.endswith((":", ".")):
        # A bold "Akari:" at the start of its rules is a heading.
        starts += [bold] * reader.heads_rules(Line.of(words[:bold]).text, Line.of(words[bold:]).text)
    for start, end in zip(starts, [*starts[1:], len(words)], strict=True):
        yield Line.of(words[start:end]) if len(starts) > 1 else line


def _phrases(lines: Sequence[Line], body: Typeface, margin: float, reader: Reader) -> list[Phrase]:
    """A heading may wrap, and "Killer" must stay with "Sudoku"."""
    phrases: list[Phrase] = []
    for line in lines:
        phrase = Phrase.of(line, reader)
        # With the byline under it, "Side by Side" is a title.
        for n, above in list(enumerate(phrases))[-3:] if phrase.author and not phrase.labels else ():
            if above.author and above.labels and not above.named and _is_just_under(line, above.line):
                phrases[n] = Phrase.of(above.line, reader, may_name_author=False)
        if first := next((p for p in phrases[-3:] if _wraps(p, phrase, body, margin)), None):
            phrases[phrases.index(first)] = Phrase.of(Line.of([*first.line.words, *line.words]), reader)
        else:
            phrases.append(phrase)
    return phrases


def _is_just_under(line: Line, above: Line) -> bool:
    return gap_across(above.box, line.box) < 0 and gap_down(above.box, line.box) < above.style.size


def _wraps(first: Phrase, second: Phrase, body: Typeface, margin: float) -> bool:
    a, b = first.line, second.line
    is_next = (
        not (a.sideways or b.sideways)
        and a.style.bold == b.style.bold
        and abs(a.style.size - b.style.size) < 0.04 * a.style.size
        and gap_across(a.box, b.box) < 0
        and gap_down(a.box, b.box) < 0.6 * a.style.size
    )
    if not is_next or not b.style.outranks(body) or second.date:
        return False
    if re.search(r"[(\[][^)\]]*$", a.text) or (first.named and b.text.startswith("[")):
        return True
    if len(a.words) > 5 and a.box[2] + width(b.words[0].box) + a.style.size > margin:
        return True
    return (
        b.style.size > 1.15 * body.size
        and gap_down(a.box, b.box) < 0.45 * a.style.size
        and not (first.points or first.author or first.date or (first.named and second.named))
        and not (second.labels or second.points or second.author or second.role or second.key)
    )


def _furniture(
    pages: Sequence[PageWords], lines: Sequence[list[Line]], body: Typeface, reader: Reader
) -> set[Line]:
    """The same words in the same margin of page after page. A heading may do that for a while too."""
    repeats: dict[tuple[str, bool], dict[int, Line]] = defaultdict(dict)
    furniture: set[Line] = set()
    for page, on_page in zip(pages, lines, strict=True):
        furniture.update(_browser_header(page, on_page))
        for line in on_page:
            y = centre(line.box)[1] / max(1, page.height)
            if _MARGIN < y < 1 - _MARGIN or any(
                distance(line.box, g.box) < 1.5 * line.style.size for g in page.grids
            ):
                continue
            says = reader.heading(line.text)
            if not (
                says.points or re.match(r"\d+\.", line.text) or _is_bare_caption(says.name, line, reader)
            ):
                # Its number changes from page to page.
                text = re.sub(r"\b\d{1,3}\b", "", line.text) if not (says.labels or says.date) else line.text
                repeats[text, y < 0.5][page.number] = line
    for (_, is_at_top), copies in repeats.items():
        first = next(iter(copies.values()))
        if len(copies) < max(2, len(pages) / 3) or len(first.words) > 14:
            continue
        has_rival = any(
            line.style.matches(first.style) and distance(line.box, first.box) == 0
            for page, on_page in zip(pages, lines, strict=True)
            if page.number not in copies
            for line in on_page
        )
        could_head = first.style.outranks(body) or Phrase.of(first, reader).is_plain
        is_renumbered = first.style.outranks(body) and len({line.text for line in copies.values()}) > 1
        is_heading = is_renumbered or (could_head and (has_rival or len(copies) < len(pages) - 1))
        is_footer = not is_at_top and len(copies) > 2 and not has_rival
        if (is_footer or not is_heading) and not first.text.endswith("."):
            furniture.update(copies.values())
    return furniture


def _is_bare_caption(name: str, line: Line, reader: Reader) -> bool:
    return len(line.words) <= 2 and len(name.split()) <= 1 and reader.starts_caption(line.words[0].text)


def _browser_header(page: PageWords, lines: Sequence[Line]) -> list[Line]:
    """A browser prints the day in a top corner of the page, and the page's title level with it."""
    top = [line for line in lines if line.box[3] < _EDGE * page.height]
    return top if any(_PRINT_DATE.match(line.text) for line in top) else []
