"""A sheet sorted into paragraphs, short phrases and the header or footer that every page repeats."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import median

from ingest.geometry import Box
from ingest.layout.boxes import centre, distance, gap_across, gap_down
from ingest.layout.lines import Line, Style, find_lines, levelled
from ingest.layout.naming import name_genre
from ingest.layout.phrases import Phrase, read_phrase
from ingest.layout.prose import Paragraph, split_prose
from ingest.layout.sheet import GridBox, Sheet
from ingest.layout.urls import Link, find_links
from ingest.model.names import GenreNames
from ingest.params import stated_params

_MARGIN = 0.11  # of the page's height
_WORDED = re.compile(r"[^\W\d]{2}|\w[.#)★☆~–-]|[A-Z]\d|#|\d [★☆]|\S{12}")
_NUMBERED = re.compile(r"(?i)^\d+\.|\d ?(?:points?|pts)\b|^(?:puzzle|example) ?\d*$")


@dataclass(frozen=True, eq=False)
class Figure:
    """A grid, with where its caption is to go."""

    page: int
    index: int
    grid: GridBox

    @property
    def box(self) -> Box:
        return self.grid.box


@dataclass(frozen=True, eq=False)
class Leaf:
    number: int
    width: float
    body: Style  # of its running text
    paragraphs: list[Paragraph]
    phrases: list[Phrase]
    furniture: list[Phrase]
    links: list[Link]
    figures: list[Figure]


def read_leaves(sheets: Sequence[Sheet], names: Sequence[GenreNames]) -> list[Leaf]:
    sheets = [levelled(sheet) for sheet in sorted(sheets, key=lambda sheet: sheet.number)]
    pages = [
        [part for line in _without_clues(sheet, names) for part in _split_run_in(line, names)]
        for sheet in sheets
    ]
    prose = [[line for paragraph in split_prose(lines)[0] for line in paragraph.lines] for lines in pages]
    usual = _usual_style([line for lines in prose for line in lines] or [line for ls in pages for line in ls])
    furniture = _furniture(sheets, pages, usual, names)
    leaves = []
    for sheet, lines, running in zip(sheets, pages, prose, strict=True):
        paragraphs, short = split_prose([line for line in lines if line not in furniture])
        links = [link for link in find_links(lines, sheet.links) if link.line not in furniture]
        # "Example (Penpa)" captions a link, not the grid next to it.
        short = [line for line in short if not any(link.example_line is line for link in links)]
        body = _usual_style(running) if len(running) > 1 else usual
        leaves.append(
            Leaf(
                sheet.number,
                sheet.width,
                body,
                paragraphs,
                _phrases(short, body, names),
                [read_phrase(line, names) for line in lines if line in furniture],
                links,
                [Figure(sheet.number, index, grid) for index, grid in enumerate(sheet.grids)],
            )
        )
    return leaves


def _usual_style(lines: Sequence[Line]) -> Style:
    words = [word for line in lines for word in line.words]
    return Style(
        median([word.size for word in words] or [1]), 2 * sum(word.bold for word in words) > len(words)
    )


def _without_clues(sheet: Sheet, names: Sequence[GenreNames]) -> list[Line]:
    """Bare numbers are outside clues, which come in crowds, or labels, or the page's number."""
    lines = find_lines(sheet)
    bare = {line for line in lines if not _WORDED.search(line.text) or _is_misread_clue(line, sheet, names)}
    near = [
        line
        for line in bare
        if any(distance(line.box, grid.box) < 3 * max(grid.cell, line.style.size) for grid in sheet.grids)
    ]
    labels = {line for line in near if _MARGIN / 2 < centre(line.box)[1] / sheet.height < 1 - _MARGIN}
    if len(labels) > len(sheet.grids) or not all(line.text.isdecimal() for line in labels):
        labels = set()
    return [line for line in lines if line not in bare or line in labels]


def _is_misread_clue(line: Line, sheet: Sheet, names: Sequence[GenreNames]) -> bool:
    """OCR runs a row of clues together, into something that is neither a word nor a label."""
    return (
        any(
            line.style.size > 0.6 * grid.cell and distance(line.box, grid.box) < 0.7 * grid.cell
            for grid in sheet.grids
        )
        and not re.search(r"[a-z]{3}|[A-Z]{5}|[★☆#]|^\(|^(?:[A-Z]\.?)?\d+\.[\d.]*$", line.text)
        and not stated_params(line.text)
        and not name_genre(line.text, names)
    )


def _phrases(lines: Sequence[Line], body: Style, names: Sequence[GenreNames]) -> list[Phrase]:
    """A heading may wrap, and "Killer" must stay with "Sudoku"."""
    phrases: list[Phrase] = []
    for line in lines:
        phrase = read_phrase(line, names)
        # With the byline under it, "Side by Side" is a title.
        for n, above in list(enumerate(phrases))[-3:] if phrase.author else ():
            if (
                above.author
                and above.labels
                and not above.named
                and not phrase.labels
                and _is_just_under(line, above.line)
            ):
                phrases[n] = read_phrase(above.line, names, may_name_author=False)
        first = next(
            (p for p in phrases[-3:] if line.style.size > 1.15 * body.size and _wraps(p, phrase)), None
        )
        if first:
            phrases[phrases.index(first)] = read_phrase(Line.of([*first.line.words, *line.words]), names)
        else:
            phrases.append(phrase)
    return phrases


def _is_just_under(line: Line, above: Line) -> bool:
    return gap_across(above.box, line.box) < 0 and gap_down(above.box, line.box) < above.style.size


def _wraps(first: Phrase, second: Phrase) -> bool:
    a, b = first.line, second.line
    return (
        not (a.sideways or b.sideways or first.points or first.author or (first.named and second.named))
        and not (second.labels or second.points or second.author or second.role or second.key)
        and a.style.bold == b.style.bold
        and abs(a.style.size - b.style.size) < 0.04 * a.style.size
        and gap_across(a.box, b.box) < 0
        and gap_down(a.box, b.box) < 0.45 * a.style.size
    )


def _split_run_in(line: Line, names: Sequence[GenreNames]) -> list[Line]:
    """A bold "Akari:" at the start of its rules is a heading."""
    end = next((n for n, word in enumerate(line.words) if not word.bold), 0)
    if 0 < end <= 5 and len(line.words) - end >= 5 and line.words[end - 1].text.endswith((":", ".")):
        heading = Line.of(line.words[:end])
        if name_genre(heading.text, names) and "rules" not in heading.text.lower():
            return [heading, Line.of(line.words[end:])]
    return [line]


def _furniture(
    sheets: Sequence[Sheet], pages: Sequence[list[Line]], body: Style, names: Sequence[GenreNames]
) -> set[Line]:
    """The same words in the same margin of page after page. A heading may do that for a while too."""
    repeats: dict[tuple[str, bool], dict[int, Line]] = defaultdict(dict)
    for sheet, lines in zip(sheets, pages, strict=True):
        for line in lines:
            y = centre(line.box)[1] / max(1, sheet.height)
            is_caption = any(distance(line.box, grid.box) < 1.5 * line.style.size for grid in sheet.grids)
            if not _MARGIN < y < 1 - _MARGIN and not is_caption and not _NUMBERED.search(line.text):
                text = re.sub(r"(?i)\bpage \d+", "page", line.text)
                repeats[text, y < 0.5][sheet.number] = line
    furniture: set[Line] = set()
    for copies in repeats.values():
        first = next(iter(copies.values()))
        if len(copies) < max(2, len(sheets) / 3) or len(first.words) > 14:
            continue
        has_rival = any(
            line.style.matches(first.style) and distance(line.box, first.box) == 0
            for sheet, lines in zip(sheets, pages, strict=True)
            if sheet.number not in copies
            for line in lines
        )
        named = name_genre(first.text, names)
        could_head = first.style.outranks(body) or (named is not None and not named.variants)
        is_heading = could_head and (has_rival or len(copies) < len(sheets) - 1)
        if not is_heading and not first.text.endswith("."):
            furniture.update(copies.values())
    return furniture
