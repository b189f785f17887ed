"""Divide a booklet at its headings. A heading reaches over later pages until another ends it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from ingest.geometry import Box
from ingest.layout.boxes import centre, gap_across, gap_down
from ingest.layout.headings import Panel, shape
from ingest.layout.leaves import Figure
from ingest.layout.phrases import Phrase
from ingest.layout.prose import Paragraph, find_rules
from ingest.layout.twists import stems
from ingest.layout.urls import Link

_BACK_MATTER = re.compile(r"(?i)(?:answer keys?|hints?)")


@dataclass(eq=False)
class Section:
    page: int
    heading: Phrase | None = None
    parent: "Section | None" = None  # the nearest one under a larger heading
    is_part: bool = False  # "Solutions", "Round 2": it names no genre and may hold several
    phrases: list[Phrase] = field(default_factory=list)
    paragraphs: list[Paragraph] = field(default_factory=list)
    links: list[tuple[int, Link]] = field(default_factory=list)  # with their pages
    figures: list[Figure] = field(default_factory=list)

    @cached_property
    def rules(self) -> str | None:
        """To be asked once the section is complete."""
        return find_rules(self.paragraphs)

    def lineage(self) -> Iterator["Section"]:
        section: Section | None = self
        while section:
            yield section
            section = section.parent


def find_sections(panels: Sequence[Panel]) -> list[Section]:
    sections = [Section(panels[0].leaf.number)] if panels else []
    for index, panel in enumerate(panels):
        carried = sections[-1]
        opened: list[tuple[Box, Section]] = []
        for heading in panel.headings:
            if _opens(heading, sections[-1], panel, _has_own_rules(heading, panels[index : index + 2])):
                parent = _parent(heading, sections[-1])
                sections.append(Section(panel.leaf.number, heading, parent, is_part=not heading.is_telling))
                opened.append((heading.line.box, sections[-1]))
        if not opened and (fresh := _fresh_rules(panel, carried)):
            sections.append(Section(panel.leaf.number, parent=carried.parent))
            opened.append((fresh.box, sections[-1]))

        for paragraph in panel.paragraphs:
            (_governing(paragraph.lines[0].box, opened) or carried).paragraphs.append(paragraph)
        for phrase in panel.phrases:
            if not any(section.heading is phrase for _, section in opened):
                (_governing(phrase.line.box, opened) or carried).phrases.append(phrase)
        for link in panel.links:
            (_governing(link.box, opened) or carried).links.append((panel.leaf.number, link))
        for figure in panel.figures:
            if figure in panel.captions and not opened and not panel.paragraphs:
                caption = panel.captions[figure]
                carried.phrases.remove(caption)
                sections.append(
                    Section(panel.leaf.number, caption, _parent(caption, carried), figures=[figure])
                )
            else:
                (_governing(figure.box, opened) or carried).figures.append(figure)
    return sections


def _opens(heading: Phrase, current: Section, panel: Panel, has_rules: bool) -> bool:
    """Whether a line starts a section, or only captions a grid within the current one."""
    above = current.heading
    style = heading.line.style
    if not heading.is_telling:
        is_plural = re.search(r"(?i)\b(?:solutions|answers|examples|booklet)\b", heading.name)
        if is_plural or _BACK_MATTER.fullmatch(heading.name):
            return True
        if heading.labels or heading.points or heading.author or not re.search(r"[^\W\d]{4}", heading.name):
            return False
        return style.outranks(above.line.style) if above else heading.role is not None and not panel.figures
    is_alike = above is not None and style.matches(above.line.style) and shape(heading) == shape(above)
    if _is_title(heading, panel) and not has_rules and not (is_alike and not _has_byline(heading, panel)):
        return False
    is_front_matter = above is not None and not (above.named or current.figures or above in panel.headings)
    if above is None or current.is_part or is_front_matter:
        return True
    if heading.named:
        # A byline under a heading, "Turf by ...", speaks for its own grid.
        return has_rules or not (heading.author and above.line.style.outranks(style) and above.named)
    if not (has_rules or is_alike) and any(gap_down(heading.line.box, f.box) < 0 for f in panel.figures):
        return False  # a legend beside a grid
    if _BACK_MATTER.fullmatch(heading.name) or is_alike or style.outranks(above.line.style):
        return True
    if has_rules:
        return not _interrupts_chat(heading, above, panel)
    return style.matches(above.line.style)


def _is_title(heading: Phrase, panel: Panel) -> bool:
    is_numbered = re.match(r"\S+ [-–—] \D", heading.line.text) and heading.labels and not heading.named
    return bool(is_numbered) or _has_byline(heading, panel)


def _has_byline(heading: Phrase, panel: Panel) -> bool:
    """With the genre in the byline, the line above it is the puzzle's title."""
    box = heading.line.box
    return not heading.author and any(
        phrase.author
        and phrase.is_telling
        and phrase.line.box[3] > box[1]
        and gap_down(box, phrase.line.box) < 1.5 * heading.line.style.size
        and gap_across(box, phrase.line.box) < 0
        for phrase in panel.phrases
    )


def _interrupts_chat(heading: Phrase, above: Phrase, panel: Panel) -> bool:
    """Bold words between a genre's chat and its rules."""
    if above not in panel.headings or not above.named:
        return False
    top, bottom = above.line.box[1], heading.line.box[1]
    before = [paragraph for paragraph in panel.paragraphs if top < paragraph.box[1] < bottom]
    has_grid = any(top < figure.box[1] < bottom for figure in panel.figures)
    return bool(before) and not has_grid and not any(paragraph.reads_like_rules for paragraph in before)


def _has_own_rules(heading: Phrase, panels: Sequence[Panel]) -> bool:
    """Rules come after it, before any grid or other heading."""
    top = heading.line.box[1] - heading.line.style.size / 2
    for panel in panels:
        later = [
            h.line.box for h in panel.headings if h.is_telling and h.line.box[1] > top + h.line.style.size
        ]
        under = [figure.box for figure in panel.figures if gap_across(figure.box, heading.line.box) < 0]
        end = min((box[1] for box in later + under if box[1] > top), default=None)
        between = [p for p in panel.paragraphs if p.box[1] > top and (end is None or p.box[1] < end)]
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


def _fresh_rules(panel: Panel, current: Section) -> Paragraph | None:
    """Other rules on a later page end a genre, though their heading is a picture or was misread."""
    fresh = next((paragraph for paragraph in panel.paragraphs if paragraph.reads_like_rules), None)
    if fresh and current.figures and (rules := find_rules(current.paragraphs)):
        words = stems(fresh.text)
        if len(words - stems(rules)) > max(3, len(words) / 2):
            return fresh
    return None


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
