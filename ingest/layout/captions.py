"""What a booklet's words say about each of its grids.

words -> lines -> paragraphs and phrases -> headings -> sections -> a caption for each grid
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace

from ingest.layout.boxes import centre, distance, holds
from ingest.layout.genres import Subject, find_subjects, unknown_genre
from ingest.layout.headings import find_panels
from ingest.layout.leaves import Figure, Leaf, read_leaves
from ingest.layout.naming import named_variants
from ingest.layout.phrases import Phrase
from ingest.layout.prose import find_key_instructions
from ingest.layout.publication import read_publication
from ingest.layout.roles import booklet_role, find_recaps, placed_roles, stated_role
from ingest.layout.sections import Section, find_sections
from ingest.layout.sheet import Description, GridBox, Role, Sheet
from ingest.layout.tags import Tags, find_tags
from ingest.layout.urls import Link
from ingest.model.claims import Claims
from ingest.model.document import Doubt
from ingest.model.names import GenreNames
from ingest.params import stated_params

__all__ = ["Description", "GridBox", "Sheet", "describe"]

_HINT = Doubt(code="hint-grid", message="This grid is printed among the hints, and may be no puzzle.")


def describe(sheets: Sequence[Sheet], names: Sequence[GenreNames]) -> Description:
    leaves = {leaf.number: leaf for leaf in read_leaves(sheets, names)}
    pages = list(leaves.values())
    sections = find_sections(find_panels(pages))
    header = next((phrase for leaf in pages for phrase in leaf.furniture if phrase.named), None)
    subjects = find_subjects(sections, header, names)
    tags = find_tags(pages, sections)
    recaps = find_recaps(sections)
    holds_mostly = booklet_role(pages)

    captions: dict[Figure, Claims] = {}
    for section in sections:
        roles = _roles(section, tags, leaves, section in recaps, holds_mostly)
        drafts = {
            figure: _caption(section, subjects[section], tags[figure], *roles[figure])
            for figure in _in_reading_order(section.figures)
        }
        captions |= _with_links(section, _with_heading_numbers(section, drafts))
    return Description(
        read_publication(pages, sections),
        {leaf.number: tuple(captions[figure] for figure in leaf.figures) for leaf in pages},
        holds_mostly,
        tuple((leaf.number, label) for leaf in pages for label in _gridless(leaf, captions)),
    )


def _gridless(leaf: Leaf, captions: Mapping[Figure, Claims]) -> list[str]:
    """The labels left over on a page that labels more puzzles than it has grids."""
    taken = {captions[figure].label for figure in leaf.figures}
    printed = [
        phrase.labels[0]
        for phrase in leaf.phrases
        if len(phrase.labels) == 1 and (phrase.points or phrase.line.text.lower().startswith("puzzle"))
    ]
    if taken.isdisjoint(printed) or len(printed) <= len(leaf.figures):
        return []
    return [label for label in printed if label not in {caption.label for caption in captions.values()}]


def _in_reading_order(figures: Sequence[Figure]) -> list[Figure]:
    rows: list[list[Figure]] = []
    for figure in figures:
        if (
            rows
            and rows[-1][0].page == figure.page
            and rows[-1][0].box[1] <= figure.box[1] < centre(rows[-1][0].box)[1]
        ):
            rows[-1].append(figure)
        else:
            rows.append([figure])
    return [figure for row in rows for figure in sorted(row, key=lambda figure: figure.box[0])]


def _roles(
    section: Section,
    tags: Mapping[Figure, Tags],
    leaves: Mapping[int, Leaf],
    is_recap: bool,
    holds_mostly: Role,
) -> dict[Figure, tuple[Role, bool]]:
    """Each with whether it is stated in words."""
    everywhere = holds_mostly if holds_mostly == "solution" else None
    stated = {
        figure: role
        for figure in section.figures
        if (role := tags[figure].role or stated_role(section, leaves[figure.page]) or everywhere)
    }
    numbered = [figure for figure in section.figures if tags[figure].label or tags[figure].points is not None]
    placed = placed_roles(section, stated, numbered, holds_mostly == "example")
    usual: Role = "solution" if is_recap else "puzzle"
    return {f: (stated.get(f) or placed.get(f) or usual, f in stated) for f in section.figures}


def _caption(section: Section, subject: Subject, tags: Tags, role: Role, is_stated: bool) -> Claims:
    heading = section.heading
    if tags.name:
        renamed = _renamed(subject, tags.name)
        subject, heading = renamed, heading if renamed.genre == subject.genre else tags.name
    if subject.genre and tags.title:
        subject = subject.with_variants(named_variants(tags.title))
    among_hints = any(s.heading and re.fullmatch("(?i)hints?", s.heading.name) for s in section.lineage())
    key = next((phrase.key for phrase in (section.heading, *section.phrases) if phrase and phrase.key), None)
    is_keyed = role != "puzzle" or (len(section.figures) == 1 and not _keys_an_example(section))
    in_heading = stated_params(" ".join(re.findall(r"[(\[].*|\d.?stars?", heading.name))) if heading else {}
    return Claims(
        genre=subject.genre,
        genre_basis=subject.basis,
        variants=subject.variants,
        heading=heading.line.text if heading else None,
        role=role,
        role_is_stated=is_stated,
        label=tags.label,
        points=tags.points,
        title=tags.title or (heading.theme if heading else None),
        author=tags.author or subject.author or _signature(section),
        rules=subject.rules,
        key_instructions=find_key_instructions(section.paragraphs),
        printed_key=tags.key or (key if is_keyed and len(section.figures) <= 3 else None),
        params=stated_params(subject.rules or "") | in_heading | tags.params,
        doubts=(_HINT,) if among_hints else (),
    )


def _keys_an_example(section: Section) -> bool:
    return any(phrase.key and "example" in phrase.name.lower() for phrase in section.phrases)


def _renamed(subject: Subject, name: Phrase) -> Subject:
    """A grid's own caption or byline has the last word, but takes no variant away."""
    if not name.named:
        genre = unknown_genre(name)
        return subject if genre == subject.genre else Subject(genre, genre and "heading")
    if name.named.genre == subject.genre and (subject.rules or not subject.variants):
        return subject.with_variants(name.named.variants)
    return Subject(name.named.genre, "heading", name.named.variants)


def _signature(section: Section) -> str | None:
    """A byline before the rules, or a bare name between the heading and its text."""
    if not section.heading or not section.phrases or not section.paragraphs:
        return None
    heading, text_top = section.heading.line, section.paragraphs[0].box[1]
    for phrase in section.phrases[:2]:
        line = phrase.line
        if heading.box[1] <= line.box[1] < text_top:
            is_close = 0 < line.box[3] - heading.box[3] < 2 * heading.style.size
            is_name = phrase.is_telling and re.fullmatch(r"(?:[^\W\d][\w.'’-]* ?){1,3}", line.text[:40])
            if phrase.author or (is_close and is_name and not phrase.named and not named_variants(line.text)):
                return phrase.author or line.text
    return None


def _with_heading_numbers(section: Section, captions: dict[Figure, Claims]) -> dict[Figure, Claims]:
    """Labels and points that the heading lists go to its puzzles, if it lists as many as there are."""
    heading = section.heading
    main = [figure for figure, caption in captions.items() if caption.role == "puzzle"]
    if heading is None or not (main or all(caption.role == "solution" for caption in captions.values())):
        return captions
    main = main or list(captions)
    listed = [
        p.points for p in (heading, *section.phrases) if p.points and not (p.labels and p is not heading)
    ]
    points = next((points for points in listed if len(points) == len(main)), ())
    labels = heading.labels if len(heading.labels) == len(main) else ()
    for index, figure in enumerate(main):
        caption = captions[figure]
        place = labels.index(caption.label) if caption.label in labels else index
        captions[figure] = replace(
            caption,
            label=caption.label or (labels[place] if labels else None),
            points=points[place] if caption.points is None and points else caption.points,
        )
    return captions


def _with_links(section: Section, captions: dict[Figure, Claims]) -> dict[Figure, Claims]:
    in_talk = {
        line for paragraph in section.paragraphs if len(paragraph.lines) > 1 for line in paragraph.lines
        if not re.search(r"(?i)penpa|puzz\.link|sudokupad|online|solve it|^\W*link", line.text)
    }  # fmt: skip
    for page, link in section.links:
        if link.line not in in_talk and (figure := _owner(page, link, captions)):
            links = dict.fromkeys((*captions[figure].links, link.url))
            captions[figure] = replace(captions[figure], links=tuple(links))
    return captions


def _owner(page: int, link: Link, captions: Mapping[Figure, Claims]) -> Figure | None:
    for figure in captions:
        if figure.page == page and holds(figure.box, centre(link.box)):
            return figure
    for role in ("example",) if link.example_line else ("puzzle", "example", "solution"):
        if figures := [figure for figure, caption in captions.items() if caption.role == role]:
            here = [figure for figure in figures if figure.page == page]
            if here:
                return min(here, key=lambda figure: distance(figure.box, link.box))
            return figures[0] if len(figures) == 1 else None
    return None
