"""Puzzles that a heading or a label announces, and for which no grid was read."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from ingest.layout.page_layout import PlacedGrid
from ingest.layout.section import Section
from ingest.model.claims import Claims, Role
from ingest.text.booklet import BookletWords


@dataclass(frozen=True)
class Announced:
    claims: Claims
    pages: range  # where its grid should be; it is announced on the first


def find_unread(
    words: BookletWords, roles: Mapping[PlacedGrid, Role], claims: Mapping[PlacedGrid, Claims], last_page: int
) -> Iterator[Announced]:
    sections = words.layout.sections
    shown = {(own.genre, own.variants) for own in claims.values()}
    posed = {(own.genre, own.variants) for grid, own in claims.items() if roles[grid] == "puzzle"}
    for n, section in enumerate(sections):
        said = words.of_section[section]
        following = sections[n + 1] if n + 1 < len(sections) else None
        pages = range(section.page, max(section.page + 1, following.page if following else last_page + 1))
        found = [grid for grid in section.grids if grid in roles]
        puzzles = [grid for grid in found if roles[grid] == "puzzle"]
        labels = section.heading.labels if section.heading else ()
        if not found:
            is_shown_elsewhere = (said.genre, said.variants) in shown and not _is_one_of_many(section)
            in_pack = section.parent.grids if section.parent and section.parent.is_pack else ()
            is_shown_elsewhere |= any(claims[grid].genre == said.genre for grid in in_pack if grid in claims)
            is_name = (section.heading and section.heading.named) or _is_set_as_a_genre(section, sections)
            if is_name and _announces(section, said, following) and not is_shown_elsewhere:
                yield from (Announced(replace(said, label=label), pages) for label in labels or [None])
        elif words.holds_mostly == "puzzle" and not puzzles and section.heading:
            is_posed = bool(posed) and section.has_rules and _announces(section, said, following)
            is_another = _is_one_of_many(section) or (said.genre, said.variants) not in posed
            if section.heading.date or (is_posed and is_another):
                yield Announced(said, pages)  # its example or its solution alone was read
        elif 0 < len(puzzles) < len(labels):
            taken = {claims[grid].label for grid in puzzles}
            missing = [label for label in labels if label not in taken]
            names = (
                missing
                if len(missing) == len(labels) - len(puzzles)
                else [None] * (len(labels) - len(puzzles))
            )
            yield from (Announced(replace(said, label=label), pages) for label in names)
        if len(labels) <= 1 and found:
            for page, label in _spare_labels(words, section, claims):
                yield Announced(replace(said, label=label), range(page, page + 1))


def _is_set_as_a_genre(section: Section, sections: Sequence[Section]) -> bool:
    """Instructions on how to take part have headings too, and give orders."""
    heading = section.heading
    if heading is None or heading.date:
        return heading is not None
    models = [other for other in sections if other.grids and other.heading and other.heading.is_telling]
    return (
        any(
            model.heading
            and model.heading.line.style.matches(heading.line.style)
            and model.heading.shape == heading.shape
            for model in models
            if model.page <= section.page or heading.points or heading.labels
        )
        and heading.role is None
    )


def _announces(section: Section, said: Claims, following: Section | None) -> bool:
    """A chapter, a pack and a table of contents leave that to the headings after them."""
    heading = section.heading
    if heading is None or section.is_part or said.genre_basis == "title":
        return False
    has_rules = section.has_rules
    has_own_day = (
        following is not None and following.heading is not None and following.heading.date is not None
    )
    if following and not has_own_day and (following.parent is section or (heading.date and not has_rules)):
        return False
    is_captioned = any(phrase.calls_puzzle and phrase.labels for phrase in section.phrases)
    is_genre = said.genre is not None and (
        has_rules or is_captioned or bool(heading.labels and heading.points)
    )
    return is_genre or (
        heading.date is not None and bool(section.paragraphs) and (heading.named is not None or has_rules)
    )


def _is_one_of_many(section: Section) -> bool:
    """Its day, its number or its points make it another puzzle than those of the same genre elsewhere."""
    heading = section.heading
    is_captioned = any(phrase.calls_puzzle and phrase.labels for phrase in section.phrases)
    is_numbered = (
        heading is not None and bool(heading.labels) and (bool(heading.points) or ":" in heading.line.text)
    )
    return is_captioned or is_numbered or (heading is not None and heading.date is not None)


def _spare_labels(
    words: BookletWords, section: Section, claims: Mapping[PlacedGrid, Claims]
) -> Iterator[tuple[int, str]]:
    """Those left over on a page that labels more puzzles than it has grids."""
    taken = {claims[grid].label for grid in section.grids if grid in claims}
    everywhere = {own.label for own in claims.values()} if len(words.layout.sections) < 3 else taken
    for page in words.layout.pages:
        on_page = set(page.phrases)
        printed = [
            phrase.labels[0]
            for phrase in section.phrases
            if phrase in on_page and len(phrase.labels) == 1 and (phrase.points or phrase.calls_puzzle)
        ]
        grids = [grid for grid in section.grids if grid.page == page.number]
        is_list = len(printed) > 4 and not grids
        if (
            len(printed) > len(grids)
            and not is_list
            and not taken.isdisjoint(printed if grids else taken - {None})
        ):
            yield from ((page.number, label) for label in dict.fromkeys(printed) if label not in everywhere)
