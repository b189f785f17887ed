"""A worn digit held against the clear ones of its grid. One typeface wears alike all over a page."""

import math
from collections.abc import Mapping
from functools import cache
from statistics import median
from typing import NamedTuple

import cv2
import numpy as np

from ingest.geometry import Point
from ingest.pages.page import Pixels
from ingest.vision.audit.aspects import index_of
from ingest.vision.audit.network import CELL, Floats

# In pixels of the flat picture:
_HALF_HEIGHT, _HALF_WIDTH = 11, 9  # of a digit with some paper round it
_SHIFT = 4  # by which two copies may be out of register
_CORE = 24  # so many lie in the strokes of any digit

_USUAL = 0.5  # of black: the ink of print, where no digit shows it


class Likeness(NamedTuple):
    by_digit: dict[str, float]  # the correlation with its most similar copy
    strength: float  # of the ink, as a share of the clear digits' round it

    @property
    def best(self) -> tuple[str, float]:
        return max(self.by_digit.items(), key=lambda pair: pair[1], default=("", 0))

    def lead(self, digit: str) -> float:
        rivals = (score for other, score in self.by_digit.items() if other != digit)
        return self.by_digit.get(digit, 0) - max(rivals, default=0)


class Copies:
    def __init__(self, picture: Pixels, digits: Mapping[Point, str]) -> None:
        """`digits` are those that were read clearly."""
        # Red print shows in green light, and green in red. Under a lamp, blue is mostly noise.
        smooth = cv2.GaussianBlur(picture[..., :2], (5, 5), 0.7)
        paper = cv2.morphologyEx(smooth, cv2.MORPH_CLOSE, np.ones((9, 9), np.uint8))
        self._ink = 1 - (smooth / np.maximum(cv2.blur(paper, (3, 3)), 20, dtype=np.float32)).min(axis=2)
        self._digits = digits
        self._middle = cache(self._find_middle)
        self._strengths = {at: self._darkness(self._middle(at)) for at in digits}

    def likeness(self, at: Point, only: str | None = None) -> Likeness:
        by_digit: dict[str, float] = {}
        for other, digit in self._digits.items():
            if other != at and only in (None, digit):
                by_digit[digit] = max(by_digit.get(digit, 0), self.correlation(at, other))
        return Likeness(by_digit, self.strength(at))

    def correlation(self, at: Point, other: Point) -> float:
        around, model = self._cut(self._middle(at), 2), self._cut(self._middle(other))
        return float(cv2.matchTemplate(around, model, cv2.TM_CCOEFF_NORMED).max())

    def strength(self, at: Point) -> float:
        """Against the nearest digits, since focus and glare drift across a photo."""
        near = sorted(self._digits.keys() - {at}, key=lambda other: (math.dist(other, at), other))
        usual = median([self._strengths[other] for other in near[:5]] or [_USUAL])
        return self._darkness(self._middle(at)) / max(usual, 0.01)

    def _find_middle(self, at: Point) -> tuple[int, int]:
        """Of the ink in this cell."""
        y, x = (index * CELL // 2 + CELL // 4 for index in index_of(at))
        ink = self._cut((y, x), 1)
        moments = cv2.moments(np.maximum(ink - 0.4 * ink[3:-3, 3:-3].max(), 0))
        if not moments["m00"]:
            return y, x
        down, across = (moments[name] / moments["m00"] for name in ("m01", "m10"))
        shift = np.clip(np.rint((down - _HALF_HEIGHT - 1, across - _HALF_WIDTH - 1)), -_SHIFT, _SHIFT)
        return y + int(shift[0]), x + int(shift[1])

    def _cut(self, middle: tuple[int, int], more: int = 0) -> Floats:
        (y, x), down, across = middle, _HALF_HEIGHT + more, _HALF_WIDTH + more
        return np.asarray(self._ink[y - down : y + down + 1, x - across : x + across + 1], np.float32)

    def _darkness(self, middle: tuple[int, int]) -> float:
        return float(np.sort(self._cut(middle, -2), axis=None)[-_CORE])
