"""What a booklet says of itself on its first pages and in its margins."""

import math
import re
from collections.abc import Sequence

from ingest.layout.leaves import Leaf
from ingest.layout.sections import Section
from ingest.layout.vocabulary import DATE
from ingest.model.document import Publication

_AUTHORS = re.compile(
    r"(?i)(?:^(?:authors?|setters?|constructors?)(?:\(s\))? ?:|^by:?"
    r"|\b(?:puzzles|contest|test|round|book) (?:(?:were|are|is|was) )?"
    r"(?:(?:set|made|written|created|constructed|designed|authored) )?by:?) (.+?)(?:(?<!\b\w)\.(?: |$)|$)"
)
_RIGHTS = re.compile(
    r"(?i)©|\(c\) ?(?:19|20)\d\d|\bcopyright\b|all rights reserved|creative commons|\bCC[ -]BY\b"
)
_LONGEST_TITLE = 3  # lines
_HEADS_TEXT = 1.2  # type sizes from a heading to its text


def read_publication(leaves: Sequence[Leaf], sections: Sequence[Section]) -> Publication:
    if not leaves:
        return Publication()
    first = leaves[0]
    margins = list(dict.fromkeys(phrase.line.text for leaf in leaves for phrase in leaf.furniture))
    # On a page of puzzles, a byline or a date is the puzzle's.
    is_cover = not any(
        s.page == first.number and s.figures and s.rules for s in sections if s.heading and s.heading.named
    )
    front = _texts(first) if is_cover and len(first.figures) < 2 else []
    credits = [paragraph.text for leaf in leaves[1:3] if not leaf.figures for paragraph in leaf.paragraphs]

    authors = next(filter(None, map(_AUTHORS.search, front + credits)), None)
    dates = [date[0] for text in front + margins for date in DATE.finditer(text)]
    everything = (text for leaf in leaves for text in _texts(leaf))
    return Publication(
        title=_title(first, sections) or next((text for text in margins if _could_be_title(text)), None),
        authors=_people(authors[1]) if authors else None,
        date=next((date for date in dates if re.search(r"\d{4}", date)), None),
        rights=next((_notice(text) for text in (*margins, *everything) if _RIGHTS.search(text)), None),
    )


def _texts(leaf: Leaf) -> list[str]:
    return [
        *(phrase.line.text for phrase in leaf.phrases),
        *(paragraph.text for paragraph in leaf.paragraphs),
    ]


def _could_be_title(text: str) -> bool:
    is_blank_to_fill = re.search(r":$|__|□", text)
    return not (is_blank_to_fill or DATE.match(text) or _RIGHTS.search(text) or _AUTHORS.match(text))


def _title(leaf: Leaf, sections: Sequence[Section]) -> str | None:
    """The largest lines of the first page, above any genre's heading or list of puzzles."""
    genres = [s.heading for s in sections if s.page == leaf.number and s.heading and _is_a_genre(s, sections)]
    listed = [phrase for phrase in leaf.phrases if phrase.labels and phrase.named]
    end = min((phrase.line.box[1] for phrase in genres + listed), default=math.inf)
    lines = [
        phrase.line
        for phrase in leaf.phrases
        if phrase.line.style.outranks(leaf.body) and phrase.line.box[1] < end and not phrase.line.sideways
        if phrase.name and not phrase.points and _could_be_title(phrase.line.text)
    ]
    lines += [line for p in leaf.paragraphs for line in p.lines if line.style.size > 1.4 * leaf.body.size]
    # Under the first running text, large lines head its sections.
    top = max(lines, key=lambda line: line.style.size).box[1] if lines else 0
    text = [p.box[1] for p in leaf.paragraphs if p.box[1] > top and not p.lines[0].style.outranks(leaf.body)]
    lines = [
        line
        for line in lines
        if not text or line.box[3] < min(text) - _HEADS_TEXT * line.style.size or line.box[1] == top
    ]
    largest = sorted(lines, key=lambda line: -line.style.size)[:_LONGEST_TITLE]
    kept = [line for line in largest if line.style.size > 0.49 * largest[0].style.size]
    return " – ".join(line.text for line in sorted(kept, key=lambda line: line.box[1])) or None


def _is_a_genre(section: Section, sections: Sequence[Section]) -> bool:
    """It is printed as the headings are that name one."""
    return section.heading is not None and any(
        other.heading.line.style.matches(section.heading.line.style)
        for other in sections
        if other.heading and other.heading.named and not other.heading.named.variants
        if other.figures or other.rules
    )


def _people(text: str) -> tuple[str, ...]:
    return tuple(name for part in re.split(r",|;|&|\band\b", text) if (name := part.strip()))


def _notice(text: str) -> str:
    """The sentences from the first that claims a right."""
    sentences = re.split(r"(?<=[.!?]) (?=[A-Z©])", text)
    start = next((n for n, sentence in enumerate(sentences) if _RIGHTS.search(sentence)), 0)
    return " ".join(sentences[start : start + 3])
