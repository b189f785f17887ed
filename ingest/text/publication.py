"""What a booklet says of itself on its first pages and in its margins."""

import math
import re
from collections.abc import Sequence

from ingest.layout.page_layout import PageLayout
from ingest.layout.section import Section
from ingest.model.document import Publication
from ingest.text.dates import find_dates
from ingest.text.language import fold
from ingest.text.prose import find_rules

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


def read_publication(pages: Sequence[PageLayout], sections: Sequence[Section]) -> Publication:
    if not pages:
        return Publication()
    first = pages[0]
    margins = list(dict.fromkeys(phrase.line.text for page in pages for phrase in page.furniture))
    # On a page of puzzles, a byline or a date is the puzzle's.
    is_cover = not any(
        s.page == first.number and s.grids and find_rules(s.paragraphs)
        for s in sections
        if s.heading and s.heading.named
    )
    front = _texts(first) if is_cover and len(first.grids) < 2 else []
    credits = [paragraph.text for page in pages[1:3] if not page.grids for paragraph in page.paragraphs]

    authors = next(filter(None, map(_AUTHORS.search, front + credits)), None)
    byline = next(
        (p.author for p in first.phrases if front and not (p.named or first.grids) and p.author), None
    )
    # A browser's header has the day on which the page was printed.
    dated = front + [text for text in margins if not re.match(r"\d+/\d+/", text)]
    dates = [text[slice(*date.span())] for text in dated for date, _ in find_dates(fold(text))]
    everything = (text for page in pages for text in _texts(page))
    return Publication(
        title=_title(first, sections) or next((text for text in margins if _could_be_title(text)), None),
        authors=_people(credit) if (credit := authors[1] if authors else byline) else None,
        date=next((date for date in dates if re.search(r"\d{4}", date)), None),
        rights=next((_notice(text) for text in (*margins, *everything) if _RIGHTS.search(text)), None),
    )


def front_texts(pages: Sequence[PageLayout]) -> list[str]:
    """The words of the first page, and the running heads that are in no browser's header."""
    if not pages:
        return []
    return [
        *_texts(pages[0]),
        *(p.line.text for page in pages for p in page.furniture if "/" not in p.line.text),
    ]


def _texts(page: PageLayout) -> list[str]:
    return [
        *(phrase.line.text for phrase in page.phrases),
        *(paragraph.text for paragraph in page.paragraphs),
    ]


def _could_be_title(text: str) -> bool:
    is_blank_to_fill = re.search(r":$|__|□", text)
    is_date = any(date.start() == 0 for date, _ in find_dates(fold(text)))
    return not (is_blank_to_fill or is_date or _RIGHTS.search(text) or _AUTHORS.match(text))


def _title(page: PageLayout, sections: Sequence[Section]) -> str | None:
    """The largest lines of the first page, above any genre's heading or list of puzzles."""
    genres = [s.heading for s in sections if s.page == page.number and s.heading and _is_a_genre(s, sections)]
    listed = [phrase for phrase in page.phrases if phrase.labels and phrase.named]
    end = min((phrase.line.box[1] for phrase in genres + listed), default=math.inf)
    lines = [
        phrase.line
        for phrase in page.phrases
        if phrase.line.style.outranks(page.body) and phrase.line.box[1] < end and not phrase.line.sideways
        if phrase.name
        and not (phrase.points or (phrase.labels and not phrase.is_telling))
        and _could_be_title(phrase.line.text)
    ]
    lines += [line for p in page.paragraphs for line in p.lines if line.style.size > 1.4 * page.body.size]
    # Under the first running text, large lines head its sections.
    top = max(lines, key=lambda line: line.style.size).box[1] if lines else 0
    text = [p.box[1] for p in page.paragraphs if p.box[1] > top and not p.lines[0].style.outranks(page.body)]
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
        if other.heading and other.heading.is_plain
        if other.grids or find_rules(other.paragraphs)
    )


def _people(text: str) -> tuple[str, ...]:
    return tuple(name for part in re.split(r",|;|&|\band\b", text) if (name := part.strip()))


def _notice(text: str) -> str:
    """The sentences from the first that claims a right."""
    sentences = re.split(r"(?<=[.!?]) (?=[A-Z©])", text)
    start = next((n for n, sentence in enumerate(sentences) if _RIGHTS.search(sentence)), 0)
    return " ".join(sentences[start : start + 3])
