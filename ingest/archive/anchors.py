"""Find a grid or a problem again in a later reading of its source."""

import hashlib
from collections import defaultdict
from collections.abc import Mapping, Sequence

from ingest.geometry import Box
from ingest.model.document import Problem, Source

# Two readings of one grid overlap far more than this even when one misses a row; two grids hardly overlap.
_SAME_GRID_OVERLAP = 0.5


def anchor_of(source: Source) -> Source:
    """The name of the input is there for a person; the rest finds the grid again."""
    fields = ("input", "sha256", "page", "bbox", "sheet", "line", "url")
    return Source(**{name: getattr(source, name) for name in fields})


def match(anchors: Mapping[str, Source], places: Sequence[Source]) -> dict[str, int]:
    """Which of one source's places each named anchor belongs to: the best fits first, and one to a place."""
    nearby = defaultdict(list)
    for number, place in enumerate(places):
        nearby[place.page, place.sheet, place.line].append(number)
    fits = [
        (-fit, name, number)
        for name, anchor in anchors.items()
        for number in nearby[anchor.page, anchor.sheet, anchor.line]
        if (fit := _fit(anchor, places[number])) >= _SAME_GRID_OVERLAP
    ]
    found: dict[str, int] = {}
    taken = set()
    for _, name, number in sorted(fits):
        if name not in found and number not in taken:
            found[name] = number
            taken.add(number)
    return found


def _fit(anchor: Source, place: Source) -> float:
    if anchor.bbox and place.bbox:
        return _overlap(anchor.bbox, place.bbox)
    return float(anchor.bbox == place.bbox and anchor.url == place.url)


def covers(one: Source, other: Source) -> bool:
    """Most of the smaller lies within the larger."""
    if not (one.bbox and other.bbox and one.page == other.page):
        return False
    return _shared(one.bbox, other.bbox) > _SAME_GRID_OVERLAP * min(_area(one.bbox), _area(other.bbox))


def problem_id(problem: Problem) -> str:
    return hashlib.sha256(problem.model_dump_json(exclude_none=True).encode()).hexdigest()[:16]


def same_problem(one: Problem, other: Problem) -> bool:
    """Whatever words a later release finds for it."""
    here, there = one.source, other.source
    if (one.code, here.page, here.sheet, here.line, here.url) != (
        other.code,
        there.page,
        there.sheet,
        there.line,
        there.url,
    ):
        return False
    if here.bbox and there.bbox:
        return covers(here, there)
    return (one.label, one.heading) == (other.label, other.heading)


def _overlap(a: Box, b: Box) -> float:
    """Intersection over union."""
    shared = _shared(a, b)
    return shared / (_area(a) + _area(b) - shared) if shared else float(a == b)


def _shared(a: Box, b: Box) -> float:
    return _area((max(a[0], b[0]), max(a[1], b[1]), min(a[2], b[2]), min(a[3], b[3])))


def _area(box: Box) -> float:
    return max(box[2] - box[0], 0) * max(box[3] - box[1], 0)
