"""The words printed at one grid: its label, points, title, byline, key."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from ingest.layout.attach import Side, attach
from ingest.layout.boxes import distance, gap_across, gap_down
from ingest.layout.leaves import Figure, Leaf
from ingest.layout.phrases import Phrase, Points, looks_like_a_name
from ingest.layout.sections import Section
from ingest.layout.sheet import Role
from ingest.params import stated_params


@dataclass
class Tags:
    name: Phrase | None = None  # of its genre
    label: str | None = None
    points: Points | None = None
    role: Role | None = None
    title: str | None = None
    author: str | None = None
    key: str | None = None
    params: dict[str, int | str] = field(default_factory=dict)


def find_tags(leaves: Sequence[Leaf], sections: Sequence[Section]) -> dict[Figure, Tags]:
    tags = {figure: Tags() for leaf in leaves for figure in leaf.figures}
    # A table of contents gives the points that the puzzles' own pages may leave out.
    contents = {
        label: points for leaf in leaves if not leaf.figures for label, points in _contents(leaf.phrases)
    }
    leaf_of = {phrase: leaf for leaf in leaves for phrase in leaf.phrases}
    bylines_name_genres = any(p.author and p.named for section in sections for p in section.phrases)
    for section in sections:
        for page in sorted({figure.page for figure in section.figures}):
            figures = [figure for figure in section.figures if figure.page == page]
            phrases = [
                p
                for p in section.phrases
                if leaf_of[p].number == page
                and not (page == section.page and _is_with_heading(p, section))
                and (p.points or not p.line.sideways)
            ]
            if phrases:
                _tag(phrases, figures, tags, leaf_of[phrases[0]], bylines_name_genres)
    for found in tags.values():
        if found.points is None and found.label:
            found.points = contents.get(found.label)
    return tags


def _contents(phrases: Sequence[Phrase]) -> list[tuple[str, Points]]:
    entries = []
    for phrase in phrases:
        if len(phrase.labels) == 1 and phrase.named:
            box = phrase.line.box
            row = [
                p for p in phrases if p.points and gap_down(box, p.line.box) < 0 and p.line.box[0] >= box[0]
            ]
            if row:
                entries.append((phrase.labels[0], min(row, key=lambda p: p.line.box[0]).points[0]))
    labels = [label for label, _ in entries]
    return [(label, points) for label, points in entries if labels.count(label) == 1]


def _is_with_heading(phrase: Phrase, section: Section) -> bool:
    """Words that rules part from the grids speak for the whole section."""
    if section.heading is None or not section.paragraphs or section.figures[0].page != section.page:
        return False
    text_top = section.paragraphs[0].box[1]
    return (
        section.heading.line.box[1] - phrase.line.style.size
        < phrase.line.box[1]
        < text_top
        < section.figures[0].box[1]
    )


def _tag(
    phrases: Sequence[Phrase],
    figures: Sequence[Figure],
    tags: dict[Figure, Tags],
    leaf: Leaf,
    bylines_name_genres: bool,
) -> None:
    def attached(wanted: Callable[[Phrase], object], usually: Side = "above") -> list[tuple[Tags, Phrase]]:
        pairs = attach([phrase for phrase in phrases if wanted(phrase)], figures, usually)
        return [(tags[figure], phrase) for figure, phrase in pairs.items()]

    def is_name(phrase: Phrase) -> bool:
        if phrase.author or phrase.key:
            return bool(phrase.named) or (phrase.is_telling and (bylines_name_genres or bool(phrase.key)))
        if phrase.named:
            return not (bylines_name_genres and phrase.labels) and looks_like_a_name(phrase)
        models = (other for other in phrases if other.named and not other.named.variants)
        return looks_like_a_name(phrase) and any(_are_alike(phrase, model) for model in models)

    def is_title(phrase: Phrase) -> bool:
        is_display = (
            phrase.line.style.outranks(leaf.body)
            or phrase.author
            or re.search(r" [-–—] |: ", phrase.line.text)
        )
        is_numbered = len(phrase.labels) == 1 and bool(re.match(r"\S+ [-–—] [^\W\d]", phrase.line.text))
        is_worded = is_numbered or (phrase.is_telling and is_display and not stated_params(phrase.line.text))
        return bool(phrase.theme or (is_worded and not is_name(phrase) and not phrase.key))

    # A grid has a label or a word like "Example". A bare number may be a clue, and comes last.
    surest = max((_sureness(phrase) for phrase in phrases if len(phrase.labels) == 1), default=0)
    for found, phrase in attached(lambda p: p.role or (len(p.labels) == 1 and _sureness(p) == surest)):
        found.role = phrase.role
        found.label = phrase.labels[0] if phrase.labels else None
        found.points = phrase.points[0] if phrase.points else _points_under(phrase, phrases)
    for found, phrase in attached(
        lambda p: len(p.points) == 1 and not p.labels and not _is_under_label(p, phrases)
    ):
        if found.points is None:
            found.points = phrase.points[0]
    for found, phrase in attached(is_name):
        found.name = phrase
    for found, phrase in attached(is_title):
        found.title = phrase.theme or phrase.name
    for found, phrase in attached(lambda p: p.author):
        found.author = phrase.author
    for found, phrase in attached(lambda p: p.key and "example" not in p.name.lower(), "below"):
        found.key = phrase.key
    for phrase in phrases:
        if params := stated_params(
            phrase.line.text if len(phrase.labels) > 1 else phrase.name or phrase.line.text
        ):
            nearest = min(figures, key=lambda figure: distance(figure.box, phrase.line.box))
            owner = next((f for f in figures if phrase.labels and tags[f].label == phrase.labels[0]), nearest)
            tags[owner].params |= params


def _sureness(label: Phrase) -> int:
    text = label.line.text
    return 0 if text.isdecimal() else 2 if re.search(r"[^\W\d]{2}|^\d+\.(?: |$)", text) else 1


def _are_alike(a: Phrase, b: Phrase) -> bool:
    return a.line.style.matches(b.line.style) and not b.author and bool(a.labels) == bool(b.labels)


def _is_under(phrase: Phrase, label: Phrase) -> bool:
    a, b = label.line.box, phrase.line.box
    return gap_across(a, b) < 0 and 0 < b[3] - a[3] < 1.9 * label.line.style.size


def _points_under(label: Phrase, phrases: Sequence[Phrase]) -> Points | None:
    return next((p.points[0] for p in phrases if p.points and not p.labels and _is_under(p, label)), None)


def _is_under_label(phrase: Phrase, phrases: Sequence[Phrase]) -> bool:
    return any(other.labels and not other.points and _is_under(phrase, other) for other in phrases)
