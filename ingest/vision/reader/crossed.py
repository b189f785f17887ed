"""A digit that a thin line runs through, made whole again after that line was wiped."""

from collections import defaultdict
from collections.abc import Collection, Sequence

import numpy as np

from ingest.geometry import Point
from ingest.vision.reader.flat import FlatGrid, Floats
from ingest.vision.reader.strokes import Stroke, closed_across

_THICKEST = 0.06  # half of a line
_OPAQUE = 0.6  # a line with more ink hides what is under it


def mend_crossed(
    flat: FlatGrid, before: Floats, ink: Floats, strokes: Sequence[Stroke], tips: Collection[Point]
) -> None:
    """`ink` is `before` without the strokes, and is changed. The cells of `tips` have arrowheads."""
    ways: dict[Point, list[Point]] = defaultdict(list)
    for stroke in strokes:
        if stroke.half < _THICKEST * flat.size and not (stroke.double or stroke.style or stroke.is_pale):
            for cell, way in stroke.halves():
                ways[cell].append(way)
    for cell in ways.keys() - set(tips):
        window = flat.window(cell, 0.44)
        if _holds_a_digit(flat, ink[flat.window(cell, 0.33)]):
            line = np.max([_line_alone(flat, before[window], way) for way in ways[cell]], axis=0)
            clear = np.clip((before[window] - line) / np.maximum(1 - line, 0.01), 0, 1) * (line < _OPAQUE)
            for way in set(ways[cell]):
                clear = np.where(line > 0.3, closed_across(clear, way, flat.px(0.05)), clear)
            ink[window] = np.where(
                before[window] > ink[window], np.minimum(before[window], clear), ink[window]
            )


def _holds_a_digit(flat: FlatGrid, middle: Floats) -> bool:
    """One large clue, as the two small sums on either side of a Kakuro's diagonal are not."""
    ys, xs = np.nonzero(middle > 0.5)
    near = np.hypot(ys - len(middle) / 2, xs - len(middle) / 2) < 0.17 * flat.size
    return bool(len(ys) and np.ptp(ys) > 0.33 * flat.size and np.ptp(xs) < 0.5 * flat.size and near.any())


def _line_alone(flat: FlatGrid, ink: Floats, way: Point) -> Floats:
    """From the cell's centre outwards, as it is where it has left the digit."""
    down, across = np.indices(ink.shape) - len(ink) // 2
    along = (down * way[0] + across * way[1]) / np.hypot(*way)
    off = (down * way[1] - across * way[0]).astype(int)
    near = np.abs(off) <= 0.08 * flat.size * np.hypot(*way)
    beyond = near & (along > (0.42 if all(way) else 0.35) * flat.size)
    profile = np.zeros(4 * len(ink), np.float32)
    np.maximum.at(profile, off[beyond], ink[beyond])
    return np.where(near & (along >= -1), profile[off], np.float32(0))
