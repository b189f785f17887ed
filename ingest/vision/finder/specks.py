"""The connected pieces of a mask of the thumbnail, measured in pixels of the image."""

from dataclasses import dataclass, replace
from functools import cached_property

import cv2
import numpy as np
from numpy.typing import NDArray

from ingest.geometry import Box
from ingest.pages.page import Pixels
from ingest.vision.finder.image import Flags, Floats, SearchImage

Ints = NDArray[np.int32]


@dataclass(frozen=True, eq=False)
class Specks:
    image: SearchImage
    stats: Ints  # left, top, width, height and area in the thumbnail
    ink_sums: Ints  # the integral of the image's ink

    @cached_property
    def sizes(self) -> Floats:
        return (self.stats[:, 2:4] * self.image.shrink).astype(np.float32)

    @cached_property
    def centres(self) -> Floats:
        return (self.stats[:, :2] * self.image.shrink + self.sizes / 2 - 0.5).astype(np.float32)

    def boxes(self) -> list[Box]:
        """The largest first."""
        stats = (
            self.stats[np.argsort(-self.stats[:, 2] * self.stats[:, 3], kind="stable")] * self.image.shrink
        )
        return [(x, y, x + width, y + height) for x, y, width, height, _ in stats.tolist()]

    def where(self, wanted: Flags) -> "Specks":
        return replace(self, stats=self.stats[wanted])

    def inside(self, box: Box) -> Flags:
        x, y = self.centres.T
        return np.asarray((x >= box[0]) & (x <= box[2]) & (y >= box[1]) & (y <= box[3]))

    def outside(self, boxes: list[Box]) -> "Specks":
        free = np.ones(len(self.stats), bool)
        for box in boxes:
            free &= ~self.inside(box)
        return self.where(free)

    def alone(self, beside: float, above: float, least: int = 0) -> Flags:
        """Those with little other ink within so many times their height, or `least` of the thumbnail."""
        left, top, width, height, _ = self.stats.T
        dx, dy = (np.ceil(np.maximum(share * height, least)).astype(np.int32) for share in (beside, above))
        near = self._sum(left - dx, top - dy, left + width + dx, top + height + dy)
        return np.asarray(near < 1.15 * self._sum(left, top, left + width, top + height))

    def in_words(self) -> Flags:
        """Those that stand shoulder to shoulder on one baseline, three or more in a row."""
        baselines = (self.stats[:, 1] + self.stats[:, 3]) // 3
        order = np.lexsort((self.stats[:, 0], baselines))
        left, _, width, height, area = self.stats[order].T
        low = np.minimum(height[1:], height[:-1])
        joined = (np.diff(baselines[order]) == 0) & (np.diff(left) - width[:-1] < 0.5 * low) & (low >= 5)
        joined &= low < max(self.image.thumbnail.shape) / 30
        joined &= np.maximum(height[1:], height[:-1]) < 1.7 * low
        # A dotted line is a row of solid specks too, but they are all of one size.
        dot = (area > 0.65 * width * height) & (np.abs(width - height) <= 1)
        joined &= ~(dot[1:] & dot[:-1] & (np.abs(np.diff(height)) <= 1))
        words = np.cumsum(np.r_[True, ~joined])[: len(order)]
        lengths = np.zeros(len(order), int)
        lengths[order] = np.bincount(words)[words]
        return lengths >= 3

    def area_in(self, box: Box) -> int:
        """Of those whose centres lie in the box, in pixels of the thumbnail."""
        return int(self.stats[self.inside(box), 4].sum())

    def inked_in_the_middle(self) -> Flags:
        left, top, width, height, _ = self.stats.T
        thumbnail = self.image.thumbnail
        around = thumbnail[np.maximum(top - 1, 0), np.maximum(left - 1, 0)].astype(np.int16)
        return np.asarray(around - thumbnail[top + height // 2, left + width // 2] > self.image.faintest)

    def _sum(self, x0: Ints, top: Ints, x1: Ints, bottom: Ints) -> Ints:
        sums = self.ink_sums
        x0, x1 = np.clip([x0, x1], 0, sums.shape[1] - 1)
        top, bottom = np.clip([top, bottom], 0, sums.shape[0] - 1)
        return np.asarray(sums[bottom, x1] - sums[top, x1] - sums[bottom, x0] + sums[top, x0])


def specks_of(image: SearchImage) -> Specks:
    # The default algorithm takes more than twice as long to measure the same pieces.
    stats = cv2.connectedComponentsWithStatsWithAlgorithm(image.ink, 8, cv2.CV_32S, cv2.CCL_BBDT)[2][1:]
    return Specks(image, np.asarray(stats, np.int32), np.asarray(cv2.integral(image.ink), np.int32))


def blots(image: SearchImage, ink: Pixels, gap: int) -> list[Box]:
    """The boxes of ink that is joined across gaps of so many pixels of the thumbnail, the largest first."""
    joined = cv2.dilate(ink, np.ones((gap + 1, gap + 1), np.uint8))[::2, ::2]
    contours = cv2.findContours(np.ascontiguousarray(joined), cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)[0]
    outer = [cv2.boundingRect(c) for c in contours if len(c) >= 4 and cv2.contourArea(c, oriented=True) < 0]
    scale = 2 * image.shrink
    outer.sort(key=lambda box: -box[2] * box[3])
    return [
        (x * scale, y * scale, (x + width) * scale, (y + height) * scale) for x, y, width, height in outer
    ]
