"""A sheet sorted into paragraphs, short phrases and the header or footer that every page repeats."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import median

from ingest.layout.boxes import centre, distance, width
from ingest.layout.lines import Line, Style, find_lines, levelled
from ingest.layout.naming import name_genre
from ingest.layout.phrases import Phrase, read_phrase
from ingest.layout.prose import Paragraph, split_prose
from ingest.layout.sheet import GridBox, Sheet
from ingest.layout.urls import Link, find_links
from ingest.model.geometry import Box
from ingest.model.names import GenreNames

_MARGIN = 0.11  # of the page's height


@dataclass(frozen=True, eq=False)
class Figure:
    """A grid, with where its caption is to go."""

    page: int
    index: int
    grid: GridBox

    @property
    def box(self) -> Box:
        return self.grid.box

    @property
    def cell(self) -> float:
        return width(self.box) / max(1, self.grid.cols)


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
        [part for line in _without_clues(sheet) for part in _split_run_in(line, names)] for sheet in sheets
    ]
    prose = [[line for paragraph in split_prose(lines)[0] for line in paragraph.lines] for lines in pages]
    usual = _usual_style([line for lines in prose for line in lines] or [line for ls in pages for line in ls])
    furniture = _furniture(sheets, pages, usual)
    leaves = []
    for sheet, lines, running in zip(sheets, pages, prose, strict=True):
        paragraphs, short = split_prose([line for line in lines if line not in furniture])
        leaves.append(
            Leaf(
                sheet.number,
                sheet.width,
                _usual_style(running) if len(running) > 1 else usual,
                paragraphs,
                [read_phrase(line, names) for line in short],
                [read_phrase(line, names) for line in lines if line in furniture],
                [link for link in find_links(lines, sheet.links) if link.line not in furniture],
                [Figure(sheet.number, index, grid) for index, grid in enumerate(sheet.grids)],
            )
        )
    return leaves


def _usual_style(lines: Sequence[Line]) -> Style:
    words = [word for line in lines for word in line.words]
    return Style(
        median([word.size for word in words] or [1]), 2 * sum(word.bold for word in words) > len(words)
    )


def _without_clues(sheet: Sheet) -> list[Line]:
    """Bare numbers are outside clues or page numbers, unless one stands alone at a grid's top."""
    lines = find_lines(sheet)
    bare = {line for line in lines if not re.search(r"[^\W\d]{2}|\w[.#)★☆~–-]|[A-Z]\d|#|\d [★☆]", line.text)}
    labels = set()
    for grid in sheet.grids:
        cell = width(grid.box) / max(1, grid.cols)
        near = [line for line in bare if distance(line.box, grid.box) < 2 * max(cell, line.style.size)]
        above = [line for line in near if centre(line.box)[1] < grid.box[1] + cell]
        # A neighbour's number may be near as well, but clues come in crowds.
        if len(above) == 1 and len(near) <= 2 and above[0].text.isdecimal():
            labels.add(above[0])
    return [line for line in lines if line not in bare or line in labels]


def _split_run_in(line: Line, names: Sequence[GenreNames]) -> list[Line]:
    """A bold "Akari:" at the start of its rules is a heading."""
    end = next((n for n, word in enumerate(line.words) if not word.bold), 0)
    if 0 < end <= 5 and len(line.words) - end >= 5 and line.words[end - 1].text.endswith((":", ".")):
        heading = Line.of(line.words[:end])
        if name_genre(heading.text, names) and "rules" not in heading.text.lower():
            return [heading, Line.of(line.words[end:])]
    return [line]


def _furniture(sheets: Sequence[Sheet], pages: Sequence[list[Line]], body: Style) -> set[Line]:
    """The same words in the same margin of page after page. A heading may do that for a while too."""
    repeats: dict[tuple[str, bool], dict[int, Line]] = defaultdict(dict)
    for sheet, lines in zip(sheets, pages, strict=True):
        for line in lines:
            y = centre(line.box)[1] / max(1, sheet.height)
            is_caption = any(distance(line.box, grid.box) < 1.5 * line.style.size for grid in sheet.grids)
            if not _MARGIN < y < 1 - _MARGIN and not is_caption:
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
        is_heading = first.style.outranks(body) and (has_rival or len(copies) < len(sheets) - 1)
        if not is_heading and not first.text.endswith("."):
            furniture.update(copies.values())
    return furniture
