"""Whether a line that stands out starts a section, or is a caption, a byline or a shout in the chat."""

import re
from collections.abc import Sequence

from ingest.layout.boxes import centre, gap_across, gap_down
from ingest.layout.headings import Column
from ingest.layout.reader import Phrase
from ingest.layout.section import Section
from ingest.pages.words import is_unspaced


def opens_section(heading: Phrase, current: Section, column: Column, has_rules: bool) -> bool:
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
        # A pack's own name is no genre's, and the names under it are.
        is_pack = above.named.others if above.named else heading.named or heading.author
        is_chat = not is_pack and _interrupts_chat(heading, above, column)
        is_echo = heading.name == above.name and not (
            current.grids or _has_grid_between(above, heading, column)
        )
        if is_setter or is_chat or is_echo or not (has_rules or style.outranks(above.line.style)):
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
        return not (above.named and _interrupts_chat(heading, above, column))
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
    if above not in column.headings:
        return False
    top, bottom = above.line.box[1], heading.line.box[1]
    before = [paragraph for paragraph in column.paragraphs if top < paragraph.box[1] < bottom]
    has_rules = any(paragraph.reads_like_rules for paragraph in before)
    is_run_in = heading.line.text.endswith(":") and not heading.named
    return bool(before or is_run_in) and not (has_rules or _has_grid_between(above, heading, column))


def _has_grid_between(above: Phrase, heading: Phrase, column: Column) -> bool:
    top = above.line.box[1] if above in column.headings else 0
    return any(top < grid.box[1] < heading.line.box[1] for grid in column.grids)


def has_own_rules(heading: Phrase, columns: Sequence[Column]) -> bool:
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
