"""Divide a booklet at its headings. A heading reaches over later pages until another ends it."""

import math
from collections.abc import Sequence

from ingest.geometry import Box
from ingest.layout.boxes import centre, gap_across, gap_down
from ingest.layout.headings import Column
from ingest.layout.openings import has_own_rules, opens_section
from ingest.layout.paragraphs import Paragraph
from ingest.layout.reader import Phrase, Reader
from ingest.layout.section import Section


def find_sections(columns: Sequence[Column], reader: Reader) -> list[Section]:
    sections = [Section(columns[0].page.number)] if columns else []
    for index, column in enumerate(columns):
        carried, was_empty = sections[-1], sections[-1].is_empty
        opened: list[tuple[Box, Section]] = []
        for heading in column.headings:
            if opens_section(
                heading, sections[-1], column, has_own_rules(heading, columns[index : index + 2])
            ):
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


def _parent(heading: Phrase, current: Section) -> Section | None:
    for section in current.lineage():
        if section.heading is None:
            continue
        style = section.heading.line.style
        # "Solutions" and a pack hold the names that follow them, even in type of their own size.
        holds_names = section.is_part or (section.is_pack and not heading.date)
        is_open = holds_names and heading.is_telling and not heading.line.style.outranks(style)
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
