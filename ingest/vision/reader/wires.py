"""Small drawings of level and upright strokes, as in Curve Data."""

from collections.abc import Iterator
from itertools import pairwise, product

import cv2
import numpy as np

from ingest.geometry import Point
from ingest.model.board import Mark
from ingest.model.figures import FigureStroke, figure_style
from ingest.vision.reader.findings import Findings
from ingest.vision.reader.flat import FlatGrid, Floats, Mask
from ingest.vision.reader.pieces import Piece

_THICKEST = 0.09  # in cells


def without_wires(
    flat: FlatGrid, ink: Floats, glyphs: dict[Point, list[Piece]], found: Findings
) -> dict[Point, list[Piece]]:
    """Some look like an L or a 1, so a grid has them only if all its clues are such, and not all legible."""
    drawn = {at: group for at, group in glyphs.items() if group and group[0].label != "?"}
    are_legible = (
        g.clarity > 0.9 and (g.label.isalnum() or len(group) == 1) for group in drawn.values() for g in group
    )
    if len(drawn) < 2 or all(are_legible):
        return glyphs
    marks = []
    for at, group in drawn.items():
        whole = sum(group[1:], group[0])
        style = _style(flat, Piece(whole.left, whole.top, ink[whole.window]))
        if not style or at[0] % 1 or at[1] % 1:
            return glyphs
        marks.append(Mark(kind="symbol", at=at, shape="figure", style=style))
    if len({mark.style for mark in marks}) < 2:  # copies of one are a sign
        return glyphs
    found.marks += marks
    return {at: group for at, group in glyphs.items() if at not in drawn}


def _style(flat: FlatGrid, piece: Piece) -> str | None:
    inked = piece.ink > 0.5 * piece.ink.max()
    rim = sum(np.count_nonzero(np.diff(np.pad(inked, 1), axis=axis)) for axis in (0, 1))
    pen = round(2 * np.count_nonzero(inked) / rim + 0.3)
    if piece.extent < 0.4 * flat.size or pen > _THICKEST * flat.size:
        return None
    ys, xs = _stops(inked, pen), _stops(np.ascontiguousarray(inked.T), pen)
    strokes = list(_strokes(inked, ys, xs))
    redrawn = np.zeros(inked.shape, np.uint8)
    for (r, c), way in strokes:
        end = (xs[c + 1], ys[r]) if way == "right" else (xs[c], ys[r + 1])
        cv2.rectangle(redrawn, (xs[c], ys[r]), end, (1,), -1)
    redrawn = np.asarray(cv2.dilate(redrawn, np.ones((pen + 3 | 1,) * 2, np.uint8)), np.uint8)
    return figure_style(strokes) if strokes and not (inked & (redrawn == 0)).any() else None


def _stops(inked: Mask, pen: int) -> list[int]:
    """The heights at which a level stroke runs or an upright one ends."""
    padded = np.pad(inked, pen + 2).view(np.uint8)
    level = cv2.morphologyEx(padded, cv2.MORPH_OPEN, np.ones((1, 2 * pen + 1), np.uint8))
    upright = cv2.morphologyEx(padded, cv2.MORPH_OPEN, np.ones((2 * pen + 1, 1), np.uint8))
    heights = [y + (h - 1) / 2 for _, y, _, h in _boxes(np.asarray(level, np.uint8))]
    for _, y, _, h in _boxes(np.asarray(upright, np.uint8)):
        heights += [y + (pen - 1) / 2, y + h - 1 - (pen - 1) / 2]
    ranked = np.sort(heights) - pen - 2
    groups = np.split(ranked, np.flatnonzero(np.diff(ranked) > pen + 0.5) + 1) if heights else []
    return [int(np.clip(round(group.mean()), 0, len(inked) - 1)) for group in groups]


def _boxes(bars: np.ndarray) -> list[tuple[int, ...]]:
    return [tuple(box[:4]) for box in cv2.connectedComponentsWithStats(bars)[2][1:].tolist()]


def _strokes(inked: Mask, ys: list[int], xs: list[int]) -> Iterator[FigureStroke]:
    for (r, y), (c, (left, right)) in product(enumerate(ys), enumerate(pairwise(xs))):
        if inked[max(y - 1, 0) : y + 2, left : right + 1].any(axis=0).all():
            yield (r, c), "right"
    for (r, (top, bottom)), (c, x) in product(enumerate(pairwise(ys)), enumerate(xs)):
        if inked[top : bottom + 1, max(x - 1, 0) : x + 2].any(axis=1).all():
            yield (r, c), "down"
