"""Arrowheads that stand on the rim of a ring, as in Eels."""

import cv2
import numpy as np

from ingest.geometry import STEPS, STRAIGHT
from ingest.model.board import Mark
from ingest.vision.reader.circles import Circle
from ingest.vision.reader.flat import FlatGrid, Floats
from ingest.vision.reader.strokes import across

_LONGEST, _WIDEST = 0.3, 0.2  # in cells, and half of it


def take_barbs(flat: FlatGrid, drawn: Floats, ink: Floats, circles: list[Circle]) -> list[Mark]:
    """`drawn` is all the ink. They are wiped from `ink`."""
    rings = [
        c for c in circles if c.has_rim and c.radius > 0.3 * flat.size and not (c.at[0] % 1 or c.at[1] % 1)
    ]
    if not rings:
        return []
    ways = np.array([STEPS[way] for way in STRAIGHT])
    length, half = flat.px(_LONGEST), flat.px(_WIDEST)
    ends = np.array([(c.y, c.x) + ways[:, None] * (c.radius + 2 + np.array([[0], [length]])) for c in rings])
    sections = across(drawn, ends.reshape(-1, 2, 2), half, length + 1)
    marks, spoilt = [], []
    for index in np.flatnonzero(sections[:, :2].max(axis=2).min(axis=1) > 0.3).tolist():
        ring, way = divmod(index, len(STRAIGHT))
        if color := _barb(sections[index], flat):
            marks.append(
                Mark(kind="symbol", at=rings[ring].at, shape="arrow", color=color, direction=STRAIGHT[way])
            )
            aside = ways[way, ::-1] * half
            corners = [ends[ring, way, 0] - ways[way] * 2 + side * aside for side in (-1, 1)]
            corners += [ends[ring, way, 1] + side * aside / 3 for side in (1, -1)]
            cv2.fillConvexPoly(ink, np.rint(corners)[:, ::-1].astype(np.int32), (0.0,))
        elif (sections[index] > 0.3).sum(axis=1)[2:5].min() > 0.05 * flat.size:
            spoilt.append(Mark(kind="unknown", at=rings[ring].at))
    # Where rings have heads, one that can't be read would be wiped with the line that it stands on.
    return marks + spoilt if len(marks) > len(spoilt) else marks


def _barb(sections: Floats, flat: FlatGrid) -> str | None:
    """The colour of a head that tapers evenly to a point. A grid line may run across it."""
    is_clear = sections[:, [0, -1]].max(axis=1) < 0.15
    steps = np.flatnonzero(is_clear & (sections.max(axis=1) > 0.3))
    if len(steps) < 4 or steps[0] > 4 or not 0.08 * flat.size < steps[-1] < len(sections) - 2:
        return None
    inked, half = sections[steps] > 0.3, sections.shape[1] // 2
    before, after = half - inked.argmax(axis=1), half - inked[:, ::-1].argmax(axis=1)
    widths = before + after + 1
    slope, base = np.polyfit(steps, widths, 1)
    slack = max(2, 0.05 * flat.size)
    is_even = np.abs(before - after).max() <= slack and np.abs(widths - base - slope * steps).max() <= slack
    if not (is_even and slope < -0.6 and base > 0.12 * flat.size and widths[-1] < base / 2):
        return None
    return "black" if sections[steps[:2], half - 1 : half + 2].min() > 0.6 else "white"
