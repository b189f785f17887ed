"""The words printed at one grid: its label, points, title, byline, key."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any

from ingest.layout.attach import Side, attach
from ingest.layout.boxes import distance, gap_across, gap_down
from ingest.layout.page_layout import PageLayout, PlacedGrid
from ingest.layout.reader import Phrase
from ingest.layout.section import Section
from ingest.model.claims import Points, Role
from ingest.model.heading import Day


@dataclass
class Captions:
    name: Phrase | None = None  # of its genre
    label: str | None = None
    points: Points | None = None
    role: Role | None = None
    title: str | None = None
    author: str | None = None
    date: Day | None = None
    key: str | None = None
    params: dict[str, Any] = field(default_factory=dict)


def find_captions(pages: Sequence[PageLayout], sections: Sequence[Section]) -> dict[PlacedGrid, Captions]:
    captions = {grid: Captions() for page in pages for grid in page.grids}
    # A table of contents gives the points that the puzzles' own pages may leave out.
    contents = {
        label: points for page in pages if not page.grids for label, points in _contents(page.phrases)
    }
    page_of = {phrase: page for page in pages for phrase in page.phrases}
    bylines_name_genres = any(p.author and p.named for section in sections for p in section.phrases)
    for section in sections:
        for number in sorted({grid.page for grid in section.grids}):
            grids = [grid for grid in section.grids if grid.page == number]
            phrases = [
                p
                for p in section.phrases
                if page_of[p].number == number
                and not (number == section.page and _is_with_heading(p, section))
                and (p.points or not p.line.sideways)
            ]
            if phrases:
                _attach_all(phrases, grids, captions, page_of[phrases[0]], bylines_name_genres)
    for found in captions.values():
        if found.points is None and found.label:
            found.points = contents.get(found.label)
    return captions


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
    if section.heading is None or not section.paragraphs or section.grids[0].page != section.page:
        return False
    rules = (p for p in section.paragraphs if p.topic == "rules" and p.box[1] < section.grids[0].box[1])
    text_top = next(rules, section.paragraphs[0]).box[1]
    return (
        section.heading.line.box[1] - phrase.line.style.size
        < phrase.line.box[1]
        < text_top
        < section.grids[0].box[1]
    )


def _attach_all(
    phrases: Sequence[Phrase],
    grids: Sequence[PlacedGrid],
    captions: dict[PlacedGrid, Captions],
    page: PageLayout,
    bylines_name_genres: bool,
) -> None:
    def attached(
        wanted: Callable[[Phrase], object], usually: Side = "above"
    ) -> list[tuple[Captions, Phrase]]:
        pairs = attach([phrase for phrase in phrases if wanted(phrase)], grids, usually)
        return [(captions[grid], phrase) for grid, phrase in pairs.items()]

    def is_name(phrase: Phrase) -> bool:
        if phrase.author or phrase.key:
            return bool(phrase.named) or (phrase.is_telling and (bylines_name_genres or bool(phrase.key)))
        if phrase.named:
            return not (bylines_name_genres and phrase.labels) and phrase.looks_like_a_name
        models = (other for other in phrases if other.is_plain)
        return phrase.looks_like_a_name and any(_are_alike(phrase, model) for model in models)

    def is_title(phrase: Phrase) -> bool:
        is_display = (
            phrase.line.style.outranks(page.body)
            or phrase.author
            or re.search(r" [-–—] |: ", phrase.line.text)
        )
        is_numbered = len(phrase.labels) == 1 and bool(re.match(r"\S+ [-–—] [^\W\d]", phrase.line.text))
        is_worded = is_numbered or (phrase.is_telling and is_display and not phrase.params)
        return bool(phrase.theme or (is_worded and not is_name(phrase) and not phrase.key))

    # A grid has a label or a word like "Example". A bare number may be a clue, and comes last.
    surest = max((_sureness(phrase) for phrase in phrases if len(phrase.labels) == 1), default=0)
    for found, phrase in attached(
        lambda p: (
            (p.role and not (p.key and p.role == "example"))
            or (len(p.labels) == 1 and _sureness(p) == surest)
        )
    ):
        found.role = phrase.role
        found.label = phrase.labels[0] if phrase.labels else None
        found.points = phrase.points[0] if phrase.points else _points_under(phrase, phrases)
    for found, phrase in attached(
        lambda p: len(p.points) == 1 and not (p.labels or p.is_each) and not _is_under_label(p, phrases)
    ):
        if found.points is None:
            found.points = phrase.points[0]
    for found, phrase in attached(is_name):
        found.name = phrase
    for found, phrase in attached(is_title):
        found.title = phrase.theme or phrase.name
    for found, phrase in attached(
        lambda p: p.author and p.role != "example" and not p.line.text.endswith(":")
    ):
        found.author = phrase.author
    for found, phrase in attached(lambda p: p.date):
        found.date = phrase.date
    for found, phrase in attached(lambda p: p.key and p.role != "example", "below"):
        found.key = phrase.key
    for phrase in phrases:
        if phrase.params:
            nearest = min(grids, key=lambda grid: distance(grid.box, phrase.line.box))
            owner = next(
                (f for f in grids if phrase.labels and captions[f].label == phrase.labels[0]), nearest
            )
            captions[owner].params |= phrase.params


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
