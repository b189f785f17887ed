"""Arithmetic on boxes."""

from collections.abc import Iterable

from ingest.geometry import Box


def width(box: Box) -> float:
    return box[2] - box[0]


def height(box: Box) -> float:
    return box[3] - box[1]


def centre(box: Box) -> tuple[float, float]:
    return (box[0] + box[2]) / 2, (box[1] + box[3]) / 2


def holds(box: Box, point: tuple[float, float]) -> bool:
    return box[0] <= point[0] <= box[2] and box[1] <= point[1] <= box[3]


def around(boxes: Iterable[Box]) -> Box:
    x0, top, x1, bottom = zip(*boxes, strict=True)
    return min(x0), min(top), max(x1), max(bottom)


def gap_across(a: Box, b: Box) -> float:
    """Negative by as much as they share the same columns of the page."""
    return max(a[0], b[0]) - min(a[2], b[2])


def gap_down(a: Box, b: Box) -> float:
    """Negative by as much as they share the same rows of the page."""
    return max(a[1], b[1]) - min(a[3], b[3])


def distance(a: Box, b: Box) -> float:
    return max(0.0, gap_across(a, b)) + max(0.0, gap_down(a, b))
