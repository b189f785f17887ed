"""Find the lines that may head a genre, and the columns that they divide a page into."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from ingest.geometry import Box
from ingest.layout.attach import fits_better, match
from ingest.layout.boxes import centre, gap_across, gap_down
from ingest.layout.lines import Typeface
from ingest.layout.page_layout import PageLayout, PlacedGrid
from ingest.layout.paragraphs import Paragraph
from ingest.layout.reader import Phrase
from ingest.layout.urls import PrintedLink


@dataclass(eq=False)
class Column:
    """A page, or one column of it. Each list runs from the top down."""

    page: PageLayout
    headings: list[Phrase] = field(default_factory=list)
    phrases: list[Phrase] = field(default_factory=list)  # the headings among them
    paragraphs: list[Paragraph] = field(default_factory=list)
    links: list[PrintedLink] = field(default_factory=list)
    grids: list[PlacedGrid] = field(default_factory=list)
    captions: dict[PlacedGrid, Phrase] = field(default_factory=dict)  # genres named under their grids


def find_columns(pages: Sequence[PageLayout]) -> list[Column]:
    """In reading order."""
    stand_out = [phrase for page in pages for phrase in page.phrases if _stands_out(phrase, page)]
    has_display_type = any(phrase.is_plain for phrase in stand_out)
    plain = {page.number: [p for p in page.phrases if _is_plain_name(p, page)] for page in pages}
    known = [phrase for page in pages for phrase in page.phrases if phrase.is_plain and phrase.line.sideways]
    known += (
        []
        if has_display_type
        else [phrase for phrases in plain.values() for phrase in phrases if _is_sure(phrase)]
    )
    everywhere = list({(phrase.line.style, phrase.shape): phrase for phrase in known}.values())
    columns = []
    for page in pages:
        models = [*filter(_is_sure, plain[page.number]), *everywhere]
        headings = [
            phrase
            for phrase in page.phrases
            if _stands_out(phrase, page) or phrase in plain[page.number] or _is_set_like(phrase, models)
        ]
        below = _captions_below(headings, page, stand_out)
        for column in _columns(page, [heading for heading in headings if heading not in below.values()]):
            column.captions = {grid: name for grid, name in below.items() if name in column.phrases}
            columns.append(column)
    return columns


def _is_sure(phrase: Phrase) -> bool:
    """Many an everyday word is also the name of a genre."""
    return phrase.named is not None and not phrase.named.leftover


def _stands_out(phrase: Phrase, page: PageLayout) -> bool:
    line = phrase.line
    is_aside = line.text[0] in "([" or (line.text[0].islower() and not phrase.named)
    if line.sideways or is_aside or not line.style.outranks(page.body):
        return False
    # Chat shouts in bold too.
    is_shout = line.text.endswith(("!", "?")) and not (phrase.labels or phrase.date)
    return not (is_shout and line.style.size < 1.15 * page.body.size)


def _is_plain_name(phrase: Phrase, page: PageLayout) -> bool:
    """A genre's name in ordinary type, alone on its line, and no entry of a list."""
    line = phrase.line
    if not phrase.named or line.sideways or _stands_out(phrase, page) or not phrase.looks_like_a_name:
        return False
    is_listed = any(
        other.named and other is not phrase and gap_across(line.box, other.line.box) < 0
        and gap_down(line.box, other.line.box) < line.style.size and not (phrase.author or other.author)
        for other in page.phrases
    )  # fmt: skip
    return not is_listed


def _is_set_like(phrase: Phrase, models: Sequence[Phrase]) -> bool:
    """An unknown genre shows by being printed as the known ones are."""
    return phrase.looks_like_a_name and any(
        phrase.line.style.matches(model.line.style) and phrase.shape == model.shape for model in models
    )


def _captions_below(
    headings: Sequence[Phrase], page: PageLayout, stand_out: Sequence[Phrase]
) -> dict[PlacedGrid, Phrase]:
    """Names printed under their grids head nothing."""
    captions: dict[PlacedGrid, Phrase] = {}
    for style in dict.fromkeys(heading.line.style for heading in headings if heading.named):
        alike = [h for h in headings if h.is_telling and not h.line.sideways and h.line.style.matches(style)]
        below = match(alike, page.grids, "below")
        is_snug = len(below) == len(alike) and all(
            0 < phrase.line.box[3] - grid.box[3] < 3 * style.size + 2 * grid.cell
            and gap_across(phrase.line.box, grid.box) < 0
            and not _leads_text(phrase, page)
            for phrase, (grid, _) in below.items()
        )
        # One heading may be stranded at the foot of a page.
        is_stranded = len(alike) == 1 and _is_used_elsewhere(style, page, stand_out)
        if is_snug and not is_stranded and fits_better(below, match(alike, page.grids, "above")):
            captions |= {
                grid: phrase for phrase, (grid, _) in below.items() if phrase not in captions.values()
            }
    return captions


def _leads_text(phrase: Phrase, page: PageLayout) -> bool:
    box, size = phrase.line.box, phrase.line.style.size
    return any(-size < p.box[1] - box[3] < 3 * size and gap_across(box, p.box) < 0 for p in page.paragraphs)


def _is_used_elsewhere(style: Typeface, page: PageLayout, stand_out: Sequence[Phrase]) -> bool:
    return any(p.named and p.line.style.matches(style) and p not in page.phrases for p in stand_out)


def _columns(page: PageLayout, headings: list[Phrase]) -> list[Column]:
    """Two pages to a sheet, or two columns under one title."""
    gutter = _gutter(page, [heading for heading in headings if heading.is_telling])
    columns = [Column(page) for _ in range(4)]

    def column(box: Box) -> Column:
        if gutter is None:
            return columns[0]
        x, top = gutter
        if box[3] <= top:
            return columns[0]
        return columns[3 if box[0] < x < box[2] else 1 if box[2] <= x else 2]

    for heading in headings:
        column(heading.line.box).headings.append(heading)
    for phrase in page.phrases:
        column(phrase.line.box).phrases.append(phrase)
    for paragraph in page.paragraphs:
        column(paragraph.box).paragraphs.append(paragraph)
    for link in page.links:
        column(link.box).links.append(link)
    for grid in sorted(page.grids, key=lambda grid: grid.box[1]):
        column(grid.box).grids.append(grid)
    return columns[:1] if gutter is None else columns


def _gutter(page: PageLayout, headings: Sequence[Phrase]) -> tuple[float, float] | None:
    """The x and the top of a clear strip with rules or grids, and headings of one rank, on both sides."""
    content = [*(paragraph.box for paragraph in page.paragraphs), *(grid.box for grid in page.grids)]
    boxes = [*content, *(heading.line.box for heading in headings)]
    for percent in sorted(range(35, 66), key=lambda percent: abs(percent - 50)):
        x = page.width * percent / 100
        last_top = max((box[1] for box in content if not box[0] < x < box[2]), default=0)
        top = max((box[3] for box in boxes if box[0] < x < box[2] and box[1] < last_top), default=0)
        sides = [
            [h for h in headings if h.line.box[1] >= top and (centre(h.line.box)[0] < x) == is_left]
            for is_left in (True, False)
        ]
        if all(sides) and not any(grid.box[1] < top for grid in page.grids):
            left, right = (max(side, key=lambda heading: heading.line.style.size) for side in sides)
            is_pair = left.line.style.matches(right.line.style) and left.shape == right.shape
            if is_pair and _leads_text(left, page) and _leads_text(right, page):
                return x, top
    return None
