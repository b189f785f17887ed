"""Divide a booklet at its headings. A heading reaches over later pages until another ends it."""

import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from ingest.geometry import Box
from ingest.layout.boxes import centre, gap_across, gap_down
from ingest.layout.headings import Column
from ingest.layout.page_layout import PlacedGrid
from ingest.layout.paragraphs import Paragraph
from ingest.layout.reader import Phrase, Reader
from ingest.layout.urls import PrintedLink
from ingest.pages.words import is_unspaced


@dataclass(eq=False)
class Section:
    page: int
    heading: Phrase | None = None
    parent: "Section | None" = None  # the nearest one under a larger heading
    is_part: bool = False  # "Solutions", "Round 2": it names no genre and may hold several
    phrases: list[Phrase] = field(default_factory=list)
    opening: list[Phrase] = field(default_factory=list)  # those of them before its text and its grids
    paragraphs: list[Paragraph] = field(default_factory=list)
    links: list[tuple[int, PrintedLink]] = field(default_factory=list)  # with their pages
    grids: list[PlacedGrid] = field(default_factory=list)

    @property
    def is_empty(self) -> bool:
        return not (self.phrases or self.paragraphs or self.grids)

    @property
    def has_rules(self) -> bool:
        return any(paragraph.reads_like_rules for paragraph in self.paragraphs)

    def lineage(self) -> Iterator["Section"]:
        section: Section | None = self
        while section:
            yield section
            section = section.parent


def find_sections(columns: Sequence[Column], reader: Reader) -> list[Section]:
    sections = [Section(columns[0].page.number)] if columns else []
    for index, column in enumerate(columns):
        carried, was_empty = sections[-1], sections[-1].is_empty
        opened: list[tuple[Box, Section]] = []
        for heading in column.headings:
            if _opens(heading, sections[-1], column, _has_own_rules(heading, columns[index : index + 2])):
                parent = _parent(heading, sections[-1])
                sections.append(Section(column.page.number, heading, parent, is_part=not heading.is_telling))
                opened.append((heading.line.box, sections[-1]))
        if not opened and (fresh := _fresh_rules(column, carried, reader)):
            sections.append(Section(column.page.number, parent=carried.parent))
            opened.append((fresh.box, sections[-1]))

        for paragraph in column.paragraphs:
            (_governing(paragraph.lines[0].box, opened) or carried).paragraphs.append(paragraph)
        for phrase in column.phrases:
            if not any(section.heading is phrase for _, section in opened):
                (_governing(phrase.line.box, opened) or carried).phrases.append(phrase)
        for link in column.links:
            (_governing(link.box, opened) or carried).links.append((column.page.number, link))
        for grid in column.grids:
            if grid in column.captions and not opened and not column.paragraphs:
                caption = column.captions[grid]
                carried.phrases.remove(caption)
                sections.append(Section(column.page.number, caption, _parent(caption, carried), grids=[grid]))
            else:
                (_governing(grid.box, opened) or carried).grids.append(grid)
        for section in (*([carried] if was_empty else []), *(section for _, section in opened)):
            boxes = [*(p.box for p in section.paragraphs), *(grid.box for grid in section.grids)]
            top = min((box[1] for box in boxes), default=math.inf)
            section.opening = [p for p in section.phrases if section.heading and p.line.box[1] < top]
    return sections


def _opens(heading: Phrase, current: Section, column: Column, has_rules: bool) -> bool:
    """Whether a line starts a section, or only captions a grid within the current one."""
    above = current.heading
    style = heading.line.style
    is_alike = above is not None and style.matches(above.line.style) and heading.shape == above.shape
    if heading.heads_many or (heading.date and (heading.is_telling or is_alike)):
        return True
    if not heading.is_telling:
        if (
            heading.labels
            or heading.points
            or heading.author
            or not (re.search(r"[^\W\d]{4}", heading.name) or is_unspaced(heading.name))
        ):
            return False
        return (above is not None and style.outranks(above.line.style)) or _tops_page(heading, column)
    if above and above.date and not heading.labels:
        # Where headings have dates, a bold line without one is the setter or part of the chat.
        is_setter = not heading.named and _is_next_line(heading, current, column)
        is_chat = above.named and not above.named.others and _interrupts_chat(heading, above, column)
        if is_setter or is_chat or not (has_rules or style.outranks(above.line.style)):
            return False
    if _is_title(heading, column) and not has_rules and not (is_alike and not _has_byline(heading, column)):
        return False
    is_front_matter = above is not None and not (above.named or current.grids or above in column.headings)
    if above is None or current.is_part or is_front_matter:
        return True
    if heading.named:
        # A byline under a heading, "Turf by ...", speaks for its own grid.
        return has_rules or not (heading.author and above.line.style.outranks(style) and above.named)
    if not (has_rules or is_alike) and any(gap_down(heading.line.box, f.box) < 0 for f in column.grids):
        return False  # a legend beside a grid
    if is_alike or style.outranks(above.line.style):
        return True
    if has_rules:
        return not _interrupts_chat(heading, above, column)
    return style.matches(above.line.style)


def _tops_page(heading: Phrase, column: Column) -> bool:
    """One word such as "Solution" speaks for all the grids, unless it is the caption of the nearest."""
    others = [phrase for phrase in column.phrases if phrase.role and phrase is not heading]
    is_above_all = all(heading.line.box[3] <= grid.box[1] for grid in column.grids)
    is_caption = any(
        gap_down(heading.line.box, grid.box) < 2 * heading.line.style.size for grid in column.grids
    )
    return heading.role is not None and not (column.grids and (others or is_caption or not is_above_all))


def _is_next_line(heading: Phrase, current: Section, column: Column) -> bool:
    """Straight after the current heading, which may be stranded at the foot of the page before."""
    above = current.heading
    if above is None or above not in column.headings:
        return current.is_empty
    top, bottom = above.line.box[3], heading.line.box[1]
    boxes = [
        *(p.box for p in column.paragraphs),
        *(p.line.box for p in column.phrases),
        *(g.box for g in column.grids),
    ]
    return not any(top < centre(box)[1] < bottom for box in boxes)


def _is_title(heading: Phrase, column: Column) -> bool:
    is_numbered = re.match(r"\S+ [-–—] \D", heading.line.text) and heading.labels and not heading.named
    return bool(is_numbered) or _has_byline(heading, column)


def _has_byline(heading: Phrase, column: Column) -> bool:
    """With the genre in the byline, the line above it is the puzzle's title."""
    box = heading.line.box
    return not heading.author and any(
        phrase.author
        and phrase.is_telling
        and phrase.line.box[3] > box[1]
        and gap_down(box, phrase.line.box) < 1.5 * heading.line.style.size
        and gap_across(box, phrase.line.box) < 0
        for phrase in column.phrases
    )


def _interrupts_chat(heading: Phrase, above: Phrase, column: Column) -> bool:
    """Bold words between a genre's chat and its rules."""
    if above not in column.headings or not above.named:
        return False
    top, bottom = above.line.box[1], heading.line.box[1]
    before = [paragraph for paragraph in column.paragraphs if top < paragraph.box[1] < bottom]
    has_grid = any(top < grid.box[1] < bottom for grid in column.grids)
    return bool(before) and not has_grid and not any(paragraph.reads_like_rules for paragraph in before)


def _has_own_rules(heading: Phrase, columns: Sequence[Column]) -> bool:
    """Rules come after it, before any grid or other heading."""
    top = heading.line.box[1] - heading.line.style.size / 2
    for column in columns:
        later = [
            h.line.box for h in column.headings if h.is_telling and h.line.box[1] > top + h.line.style.size
        ]
        under = [grid.box for grid in column.grids if gap_across(grid.box, heading.line.box) < 0]
        end = min((box[1] for box in later + under if box[1] > top), default=None)
        between = [p for p in column.paragraphs if p.box[1] > top and (end is None or p.box[1] < end)]
        if any(paragraph.reads_like_rules for paragraph in between):
            return True
        if end is not None:
            break
        top = -1
    return False


def _parent(heading: Phrase, current: Section) -> Section | None:
    for section in current.lineage():
        if section.heading is None:
            continue
        style = section.heading.line.style
        # "Solutions" holds the names that follow it, even in type of its own size.
        is_open = section.is_part and heading.is_telling and not heading.line.style.outranks(style)
        if is_open or style.outranks(heading.line.style):
            return section
    return None


def _fresh_rules(column: Column, current: Section, reader: Reader) -> Paragraph | None:
    """Other rules on a later page end a genre, though their heading is a picture or was misread."""
    fresh = next((paragraph for paragraph in column.paragraphs if paragraph.reads_like_rules), None)
    rules = " ".join(paragraph.text for paragraph in current.paragraphs if paragraph.reads_like_rules)
    return fresh if fresh and current.grids and rules and reader.are_other_rules(fresh.text, rules) else None


def _governing(box: Box, opened: Sequence[tuple[Box, Section]]) -> Section | None:
    """The section whose heading is nearest above this box, or beside it."""

    def is_before(heading: Box) -> bool:
        if gap_across(heading, box) < 0:
            return heading[1] < centre(box)[1]
        return centre(heading)[1] < box[3]

    before = [(heading, section) for heading, section in opened if is_before(heading)]
    if not before:
        return None
    for heading, section in before:
        if section.heading and section.heading.line.sideways and box[1] < centre(heading)[1]:
            return section
    nearest = min((heading for heading, _ in before), key=lambda heading: abs(centre(heading)[1] - box[1]))
    # Headings side by side share the page's width, though their grids may not start level.
    row = [
        (heading, section)
        for heading, section in before
        if gap_down(heading, nearest) < 0
        or (gap_across(heading, box) < 0 < gap_across(nearest, box) and _is_abreast(heading, nearest, box))
    ]

    def remoteness(entry: tuple[Box, Section]) -> tuple[bool, bool, float]:
        heading, section = entry
        return section.is_part, heading[0] > box[2], gap_across(heading, box)

    return min(row, key=remoteness)[1]


def _is_abreast(heading: Box, other: Box, box: Box) -> bool:
    """The other heading tops a neighbouring column, and this one is right over the box."""
    return gap_across(heading, other) > 0 and box[1] - heading[3] < 4 * (heading[3] - heading[1])
