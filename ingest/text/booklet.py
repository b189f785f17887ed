"""What a booklet's words claim of each of its grids."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from ingest.layout.booklet import BookletLayout, lay_out
from ingest.layout.captions import Captions
from ingest.layout.page import PageWords
from ingest.layout.page_layout import PageLayout, PlacedGrid
from ingest.layout.reader import Phrase
from ingest.layout.section import Section
from ingest.model.claims import Claims, Role
from ingest.model.document import Doubt, Publication
from ingest.model.heading import Named
from ingest.params import stated_params
from ingest.text.dates import as_iso, find_dates, known_months
from ingest.text.language import any_of, fold
from ingest.text.names import Names
from ingest.text.prose import find_key_instructions
from ingest.text.publication import front_texts, read_publication
from ingest.text.reader import WordReader
from ingest.text.subjects import Subject, find_subjects, pack_subjects

_HINT = Doubt(code="hint-grid", message="This grid is printed among the hints, and may be no puzzle.")


@dataclass(frozen=True)
class BookletWords:
    layout: BookletLayout
    publication: Publication
    holds_mostly: Role  # as its title says
    of_section: dict[Section, Claims]  # of any grid that it has, or should have
    of_grid: dict[PlacedGrid, Claims]


def read_booklet_words(words: Sequence[PageWords], reader: WordReader) -> BookletWords:
    layout = lay_out(words, reader)
    pages = {page.number: page for page in layout.pages}
    subjects = find_subjects(layout, reader.names)
    publication = read_publication(layout.pages, layout.sections)
    holds_mostly = _holds_mostly(layout.pages)
    calendar = _Calendar(layout, publication)
    of_section, of_grid = {}, {}
    for section in layout.sections:
        subject = subjects[section]
        of_section[section] = _claims(section, subject, Captions(), None, calendar, reader.names)
        in_pack = pack_subjects(section, subjects, reader.names)
        for grid in section.grids:
            captions, page = layout.captions[grid], pages[grid.page]
            role = _stated_role(section, page, captions) or (
                "solution" if holds_mostly == "solution" else None
            )
            of_grid[grid] = _claims(
                section, in_pack.get(grid, subject), captions, role, calendar, reader.names
            )
    return BookletWords(layout, publication, holds_mostly, of_section, of_grid)


class _Calendar:
    """The year may stand only on the cover, or in other headings. A booklet of one day dates its puzzles."""

    def __init__(self, layout: BookletLayout, publication: Publication) -> None:
        days = [s.heading.date for s in layout.sections if s.heading and s.heading.date]
        cover = fold(" | ".join(front_texts(layout.pages)))
        self.months = [(day.year, day.month) for day in days if day.year] or known_months(cover)
        is_one_day = not days and len({day for _, day in find_dates(cover)}) == 1
        self.usual = next((day for _, day in find_dates(fold(publication.date or "")) if is_one_day), None)
        self.scanned = {page.number for page in layout.pages if page.is_scanned}


def _claims(
    section: Section,
    subject: Subject,
    captions: Captions,
    role: Role | None,
    calendar: _Calendar,
    names: Names,
) -> Claims:
    heading = section.heading
    if captions.name:
        renamed = _renamed(subject, captions.name, names)
        subject, heading = renamed, heading if renamed.genre == subject.genre else captions.name
    if captions.title:
        subject = subject.adding(names.name_variants(captions.title))
    named, day = subject.named, captions.date or subject.date or calendar.usual
    among_hints = any(
        s.heading and re.fullmatch(any_of("hints"), fold(s.heading.name)) for s in section.lineage()
    )
    in_heading = stated_params(" ".join(re.findall(r"[(\[].*|\d.?stars?", heading.name))) if heading else {}
    return Claims(
        genre=subject.genre,
        genre_basis=subject.basis if named else None,
        variants=named.variants if named else (),
        leftover=named.leftover if named else None,
        own_name=named.own_name if named else None,
        heading=heading.line.text if heading else None,
        role=role,
        label=captions.label,
        points=captions.points,
        title=captions.title or (heading.theme if heading else None),
        author=captions.author or subject.author,
        date=as_iso(day, calendar.months) if day else None,
        rules=subject.rules,
        is_scanned=section.page in calendar.scanned,
        key_instructions=find_key_instructions(section.paragraphs),
        printed_key=captions.key,
        params=stated_params(subject.rules or "") | in_heading | captions.params,
        doubts=(_HINT,) if among_hints else (),
    )


def _renamed(subject: Subject, name: Phrase, names: Names) -> Subject:
    """A grid's own caption or byline has the last word, but takes no variant away."""
    named: Named | None = name.named or names.name_other_genre(name.name)
    is_same = named is not None and named.genre == subject.genre
    if (
        named
        and subject.named
        and is_same
        and (subject.rules or not subject.named.variants or not name.named)
    ):
        return subject.adding(named.variants, named.leftover)
    return Subject(named, "heading", date=subject.date)


def _stated_role(section: Section, page: PageLayout, captions: Captions) -> Role | None:
    """What a grid's caption, the headings over its section, or the running head call it."""
    if captions.role:
        return captions.role
    for holder in section.lineage():
        heading = holder.heading
        # Fresh rules are past the solutions to the genre before them.
        is_over = holder is section or (holder.is_part and not section.has_rules)
        if heading and heading.role and is_over and not (heading.role == "example" and holder.has_rules):
            return heading.role
    return next((phrase.role for phrase in page.furniture if phrase.role == "solution"), None)


def _holds_mostly(pages: Sequence[PageLayout]) -> Role:
    """What the first page says the whole booklet holds."""
    instructions = re.compile(any_of("instructions"))
    for page in pages[:1]:
        titles = [phrase for phrase in page.phrases if phrase.line.style.size > 1.4 * page.body.size]
        if not page.grids and any(phrase.role == "solution" for phrase in titles):
            return "solution"
        texts = [p.line.text for p in (*page.phrases, *page.furniture) if p.line.style.outranks(page.body)]
        texts += [p.line.text for p in page.furniture]
        texts += [p.line.text for p in page.phrases if instructions.fullmatch(fold(p.line.text))]
        says_so = any(instructions.search(fold(text)) for text in texts) or any(
            re.search(rf"\bthis {instructions.pattern}", fold(paragraph.text))
            for front in pages[:3]
            for paragraph in front.paragraphs
        )
        is_mixed = any(
            phrase.points and len(phrase.labels) == 1
            for later in pages
            if later.grids
            for phrase in later.phrases
            if not phrase.is_telling
        )
        if says_so and not is_mixed:
            return "example"
    return "puzzle"
