"""Find the lines that may head a genre, and the columns that they divide a page into."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from ingest.geometry import Box
from ingest.layout.attach import fits_better, match
from ingest.layout.boxes import centre, gap_across, gap_down
from ingest.layout.leaves import Figure, Leaf
from ingest.layout.lines import Style
from ingest.layout.phrases import Phrase, looks_like_a_name
from ingest.layout.prose import Paragraph
from ingest.layout.urls import Link
from ingest.layout.vocabulary import DATE


@dataclass(eq=False)
class Panel:
    """A page, or one column of it. Each list runs from the top down."""

    leaf: Leaf
    headings: list[Phrase] = field(default_factory=list)
    phrases: list[Phrase] = field(default_factory=list)  # the headings among them
    paragraphs: list[Paragraph] = field(default_factory=list)
    links: list[Link] = field(default_factory=list)
    figures: list[Figure] = field(default_factory=list)
    captions: dict[Figure, Phrase] = field(default_factory=dict)  # genres named under their grids


def find_panels(leaves: Sequence[Leaf]) -> list[Panel]:
    """In reading order."""
    stand_out = [phrase for leaf in leaves for phrase in leaf.phrases if _stands_out(phrase, leaf)]
    has_display_type = any(phrase.named and not phrase.named.variants for phrase in stand_out)
    plain = {leaf.number: [p for p in leaf.phrases if _is_plain_name(p, leaf)] for leaf in leaves}
    known = [phrase for leaf in leaves for phrase in leaf.phrases if phrase.named and phrase.line.sideways]
    known += [] if has_display_type else [phrase for phrases in plain.values() for phrase in phrases]
    everywhere = list({(phrase.line.style, shape(phrase)): phrase for phrase in known}.values())
    panels = []
    for leaf in leaves:
        models = [*plain[leaf.number], *everywhere]
        headings = [
            phrase
            for phrase in leaf.phrases
            if _stands_out(phrase, leaf) or phrase in plain[leaf.number] or _is_set_like(phrase, models)
        ]
        below = _captions_below(headings, leaf, stand_out)
        for panel in _columns(leaf, [heading for heading in headings if heading not in below.values()]):
            panel.captions = {figure: name for figure, name in below.items() if name in panel.phrases}
            panels.append(panel)
    return panels


def _stands_out(phrase: Phrase, leaf: Leaf) -> bool:
    line = phrase.line
    is_aside = line.text[0] in "([" or (line.text[0].islower() and not phrase.named)
    if line.sideways or is_aside or not line.style.outranks(leaf.body):
        return False
    # Chat shouts in bold too.
    is_shout = line.text.endswith(("!", "?")) and not (phrase.labels or DATE.match(line.text))
    return not (is_shout and line.style.size < 1.15 * leaf.body.size)


def _is_plain_name(phrase: Phrase, leaf: Leaf) -> bool:
    """A genre's name in ordinary type, alone on its line, and no entry of a list."""
    line = phrase.line
    if not phrase.named or line.sideways or _stands_out(phrase, leaf) or not looks_like_a_name(phrase):
        return False
    is_listed = any(
        other.named and other is not phrase and gap_across(line.box, other.line.box) < 0
        and gap_down(line.box, other.line.box) < line.style.size and not (phrase.author or other.author)
        for other in leaf.phrases
    )  # fmt: skip
    return not is_listed


def _is_set_like(phrase: Phrase, models: Sequence[Phrase]) -> bool:
    """An unknown genre shows by being printed as the known ones are."""
    return looks_like_a_name(phrase) and any(
        phrase.line.style.matches(model.line.style) and shape(phrase) == shape(model) for model in models
    )


def shape(phrase: Phrase) -> tuple[bool, ...]:
    return bool(phrase.labels), bool(phrase.author), bool(phrase.key), phrase.line.sideways


def _captions_below(
    headings: Sequence[Phrase], leaf: Leaf, stand_out: Sequence[Phrase]
) -> dict[Figure, Phrase]:
    """Names printed under their grids head nothing."""
    captions: dict[Figure, Phrase] = {}
    for style in dict.fromkeys(heading.line.style for heading in headings if heading.named):
        alike = [h for h in headings if h.is_telling and not h.line.sideways and h.line.style.matches(style)]
        below = match(alike, leaf.figures, "below")
        is_snug = len(below) == len(alike) and all(
            0 < phrase.line.box[3] - figure.box[3] < 3 * style.size + 2 * figure.grid.cell
            and gap_across(phrase.line.box, figure.box) < 0
            and not _leads_text(phrase, leaf)
            for phrase, (figure, _) in below.items()
        )
        # One heading may be stranded at the foot of a page.
        is_stranded = len(alike) == 1 and _is_used_elsewhere(style, leaf, stand_out)
        if is_snug and not is_stranded and fits_better(below, match(alike, leaf.figures, "above")):
            captions |= {
                figure: phrase for phrase, (figure, _) in below.items() if phrase not in captions.values()
            }
    return captions


def _leads_text(phrase: Phrase, leaf: Leaf) -> bool:
    box, size = phrase.line.box, phrase.line.style.size
    return any(-size < p.box[1] - box[3] < 3 * size and gap_across(box, p.box) < 0 for p in leaf.paragraphs)


def _is_used_elsewhere(style: Style, leaf: Leaf, stand_out: Sequence[Phrase]) -> bool:
    return any(p.named and p.line.style.matches(style) and p not in leaf.phrases for p in stand_out)


def _columns(leaf: Leaf, headings: list[Phrase]) -> list[Panel]:
    """Two pages to a sheet, or two columns under one title."""
    gutter = _gutter(leaf, [heading for heading in headings if heading.is_telling])
    panels = [Panel(leaf) for _ in range(4)]

    def panel(box: Box) -> Panel:
        if gutter is None:
            return panels[0]
        x, top = gutter
        if box[3] <= top:
            return panels[0]
        return panels[3 if box[0] < x < box[2] else 1 if box[2] <= x else 2]

    for heading in headings:
        panel(heading.line.box).headings.append(heading)
    for phrase in leaf.phrases:
        panel(phrase.line.box).phrases.append(phrase)
    for paragraph in leaf.paragraphs:
        panel(paragraph.box).paragraphs.append(paragraph)
    for link in leaf.links:
        panel(link.box).links.append(link)
    for figure in sorted(leaf.figures, key=lambda figure: figure.box[1]):
        panel(figure.box).figures.append(figure)
    return panels[:1] if gutter is None else panels


def _gutter(leaf: Leaf, headings: Sequence[Phrase]) -> tuple[float, float] | None:
    """The x and the top of a clear strip with rules or grids, and headings of one rank, on both sides."""
    content = [*(paragraph.box for paragraph in leaf.paragraphs), *(figure.box for figure in leaf.figures)]
    boxes = [*content, *(heading.line.box for heading in headings)]
    for percent in sorted(range(35, 66), key=lambda percent: abs(percent - 50)):
        x = leaf.width * percent / 100
        last_top = max((box[1] for box in content if not box[0] < x < box[2]), default=0)
        top = max((box[3] for box in boxes if box[0] < x < box[2] and box[1] < last_top), default=0)
        sides = [
            [h for h in headings if h.line.box[1] >= top and (centre(h.line.box)[0] < x) == is_left]
            for is_left in (True, False)
        ]
        if all(sides) and not any(figure.box[1] < top for figure in leaf.figures):
            left, right = (max(side, key=lambda heading: heading.line.style.size) for side in sides)
            is_pair = left.line.style.matches(right.line.style) and shape(left) == shape(right)
            if is_pair and _leads_text(left, leaf) and _leads_text(right, leaf):
                return x, top
    return None
