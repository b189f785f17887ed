"""Find the ink that looks like lines of text, without reading it."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import cast

import cv2
import numpy as np
from numpy.typing import NDArray

from ingest.geometry import Box
from ingest.pages.page import Pixels

Boxes = NDArray[np.int32]  # rows of x, y, width, height

_INK = 190  # light enough to keep the hairlines of a blurred serif
_SMALLEST_LETTER = 6  # pixels; nothing smaller can be read
_MOST_BLOTS = 30_000  # beyond these it is a halftone, not type


@dataclass(frozen=True, eq=False)
class TextLine:
    letters: Boxes  # left to right
    slope: float

    @property
    def left(self) -> int:
        return int(self.letters[0, 0])

    @property
    def right(self) -> int:
        return int((self.letters[:, 0] + self.letters[:, 2]).max())

    def levelled(self) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
        """Each letter's top and bottom, as if it stood at the line's left end."""
        x, y, width, height = self.letters.T.astype(np.float64)
        top = y - (x + width / 2 - self.left) * self.slope
        return top, top + height

    @cached_property
    def baseline(self) -> float:
        """At the line's left end."""
        return float(np.percentile(self.levelled()[1], 40))

    @cached_property
    def height(self) -> float:
        """Of a capital. Brackets and tails hang below the baseline, and must not count."""
        tops, bottoms = self.levelled()
        standing = bottoms - self.baseline < 0.12 * (self.baseline - tops)
        return max(
            _SMALLEST_LETTER,
            float(self.baseline - np.percentile(tops[standing] if standing.any() else tops, 3)),
        )

    @property
    def is_wordy(self) -> bool:
        """Letters stand shoulder to shoulder for longer than the digits of any clue."""
        x, _, width, height = self.letters.T
        gaps = x[1:] - np.maximum.accumulate(x + width)[:-1]
        words = np.split(np.arange(len(x)), np.flatnonzero(gaps > 0.3 * self.height) + 1)
        # A row of dashes, dots or squares has letters that are all alike.
        varied = np.ptp(width) > 0.2 * self.height or np.ptp(height) > 0.2 * self.height
        # Blur may run letters together.
        return bool(varied) and any(len(w) >= 4 or width[w].sum() > 2.5 * self.height for w in words)


def even_paper(pixels: Pixels) -> Pixels:
    """White paper everywhere, under shadows and tinted boxes too."""
    height, width = pixels.shape
    small = cv2.resize(pixels, (max(1, width // 4), max(1, height // 4)), interpolation=cv2.INTER_AREA)
    paper = cv2.morphologyEx(small, cv2.MORPH_CLOSE, np.ones((7, 7), np.uint8))
    # A heading may be white on a dark bar.
    dark = cv2.medianBlur(small, 21) < 0.45 * np.percentile(small, 80)
    bars = cv2.morphologyEx(dark.astype(np.uint8), cv2.MORPH_OPEN, np.ones((7, 61), np.uint8))
    level = cv2.divide(
        pixels, cv2.resize(cv2.max(paper, np.full_like(paper, 120)), (width, height)), scale=255
    )
    if bars.any():
        inside = cv2.resize(bars, (width, height), interpolation=cv2.INTER_NEAREST) > 0
        level[inside] = cv2.multiply(~pixels, np.full_like(pixels, 2), scale=0.7)[inside]
    return cast(Pixels, level)


def find_blots(paper: Pixels, skip: Sequence[Box] = ()) -> Boxes:
    """Connected ink that is small enough for a letter, outside the boxes to skip."""
    ink = (paper < _INK).view(np.uint8)
    # The default algorithm takes more than twice as long to measure the same blots.
    _, _, stats, centres = cv2.connectedComponentsWithStatsWithAlgorithm(ink, 8, cv2.CV_32S, cv2.CCL_BBDT)
    width, height, area = stats[:, 2], stats[:, 3], stats[:, 4]
    keep = (area >= 6) & (area > 0.12 * width * height)
    keep &= np.maximum(width, height) < max(150, max(paper.shape) / 12)
    keep[0] = False
    x, y = centres.T
    for x0, top, x1, bottom in skip:
        keep &= (x < x0) | (x > x1) | (y < top) | (y > bottom)
    return stats[keep, :4][:_MOST_BLOTS].astype(np.int32)


def find_lines(blots: Boxes) -> list[TextLine]:
    """Blots that stand side by side, from the top down. The slope is the page's."""
    rows = [row[np.argsort(row[:, 0], kind="stable")] for row in _rows(blots)]
    slopes = [_slope(row) if len(row) >= 12 else None for row in rows]
    usual = float(np.median([s for s in slopes if s is not None] or [0]))
    lines = [TextLine(row, usual if s is None else s) for row, s in zip(rows, slopes, strict=True)]
    return sorted(lines, key=lambda line: (int(line.letters[0, 1]), line.left))


def _rows(blots: Boxes) -> list[Boxes]:
    is_letter = blots[:, 3] >= _SMALLEST_LETTER
    if not is_letter.any():
        return []
    # Each letter reaches sideways along its waist, far enough to cross a space.
    size = (blots[:, :2] + blots[:, 2:]).max(axis=0) // 2 + 1
    waists = np.zeros(size[::-1], np.uint8)
    for x, y, width, height in blots.tolist():
        is_dash = width > 2 * height
        if height >= _SMALLEST_LETTER or is_dash:
            reach = min(width, 6 * height) * 0.6 if height < _SMALLEST_LETTER else 0.8 * height
            rows = slice(int(y + 0.3 * height) // 2, int(y + 0.7 * height) // 2 + 1)
            waists[rows, max(0, int(x - reach)) // 2 : int(x + width + reach) // 2 + 1] = 1
    letters = blots[is_letter]
    middles = (letters[:, :2] + letters[:, 2:] // 2) // 2
    row_of = cv2.connectedComponents(waists)[1][middles[:, 1], middles[:, 0]]
    order = np.argsort(row_of, kind="stable")
    return np.split(letters[order], np.flatnonzero(np.diff(row_of[order])) + 1)


def _slope(row: Boxes) -> float:
    """The median slope between letters half a line apart: tails and capitals cancel out."""
    half = len(row) // 2
    x = row[:, 0] + row[:, 2] / 2
    run = np.maximum(x[-half:] - x[:half], 1)
    rises = [edge[-half:] - edge[:half] for edge in (row[:, 1], row[:, 1] + row[:, 3])]
    return float(np.clip(np.median(np.concatenate([rise / run for rise in rises])), -0.2, 0.2))


def cut_out(paper: Pixels, line: TextLine, capital: int) -> tuple[Pixels, NDArray[np.float64]]:
    """The line level, with capitals of this height, and the matrix from its pixels to the page's."""
    tops, bottoms = line.levelled()
    unit = line.height / capital
    top, bottom = tops.min() - 0.2 * line.height, bottoms.max() + 0.2 * line.height
    side = 0.5 * line.height  # room for a full stop or a colon
    angle = math.atan(line.slope)
    cos, sin = math.cos(angle) * unit, math.sin(angle) * unit
    matrix = np.array([[cos, -sin, line.left - side], [sin, cos, top - side * line.slope]])
    size = math.ceil((line.right - line.left + 2 * side) / cos), math.ceil((bottom - top) / unit)
    flags = cv2.INTER_CUBIC | cv2.WARP_INVERSE_MAP
    return cast(Pixels, cv2.warpAffine(paper, matrix, size, flags=flags, borderValue=(255,))), matrix
