"""A page made ready for the search: levelled, with its paper, its noise and its ink measured."""

from dataclasses import dataclass, replace
from functools import cached_property

import cv2
import numpy as np
from cv2.typing import MatLike
from numpy.typing import NDArray

from ingest.geometry import Box
from ingest.pages.page import Pixels

Floats = NDArray[np.float32]
Flags = NDArray[np.bool_]
Window = tuple[slice, slice]  # rows and columns of pixels

MIN_PITCH = 9  # pixels; no clue can be read in a smaller cell
THUMBNAIL_SIDE = 1200  # the longer side of the reduced copy is at most this
MAX_SKEW = 12.0  # degrees
CURLED = 3  # the degree of a polynomial that follows curled paper


@dataclass(frozen=True, eq=False)
class SearchImage:
    pixels: Pixels
    thumbnail: Pixels  # a reduced copy
    shrink: int  # pixels to one of the thumbnail
    paper: float  # the grey of bare paper
    noise: float  # the grain of bare paper, in greys
    flat: bool  # evenly lit, as a rendered page or a scan is and a photo is not
    page_shape: tuple[int, ...]
    to_page: Floats  # the 2 by 3 map from these pixels back to the page's

    @property
    def faintest(self) -> float:
        """The least contrast, in greys, that is ink and not grain."""
        return 7 + 3 * self.noise

    @property
    def bend(self) -> int:
        """The degree of the polynomial that a lattice may follow: paper curls under a camera."""
        return 1 if self.flat else CURLED

    @property
    def border(self) -> int:
        """How to paint what lies off the page, so that no line appears at its edge."""
        return cv2.BORDER_CONSTANT if self.flat else cv2.BORDER_REPLICATE

    @cached_property
    def ink(self) -> Pixels:
        """Where the thumbnail is darker than what lies just beside it: strokes, and the rims of fills."""
        lighter = cv2.dilate(self.thumbnail, np.ones((5, 5), np.uint8))
        return darker(self.thumbnail, lighter, self.faintest + 2 * self.noise)

    def on_page(self, points: Floats) -> Floats:
        return (points @ self.to_page[:, :2].T + self.to_page[:, 2]).astype(np.float32)

    def inset(self, points: Floats) -> Floats:
        """How far inside the page's edge each point lies, in pixels."""
        height, width = self.page_shape
        on_page = self.on_page(points)
        x, y = on_page[..., 0], on_page[..., 1]
        return np.minimum(np.minimum(x, width - 1 - x), np.minimum(y, height - 1 - y))

    def thumbnail_window(self, box: Box) -> Window:
        x0, top, x1, bottom = (side / self.shrink for side in box)
        return window(self.thumbnail, (x0, top, x1, bottom))

    def box_on_page(self, box: Box) -> Box:
        x0, top, x1, bottom = box
        corners = self.on_page(np.array([[x0, top], [x1, top], [x0, bottom], [x1, bottom]], np.float32))
        (x0, top), (x1, bottom) = corners.min(axis=0).tolist(), corners.max(axis=0).tolist()
        return x0, top, x1, bottom


def window(pixels: Pixels, box: Box, margin: int = 0) -> Window:
    """The part of a picture under a box; never empty."""
    height, width = pixels.shape
    x0, top, x1, bottom = map(int, box)
    return (
        slice(min(max(top - margin, 0), height - 1), max(min(bottom + margin + 1, height), 1)),
        slice(min(max(x0 - margin, 0), width - 1), max(min(x1 + margin + 1, width), 1)),
    )


def darker(pixels: MatLike, than: MatLike, by: float) -> Pixels:
    """255 where one picture is darker than another by more than some greys."""
    difference = cv2.subtract(than, pixels)
    return np.asarray(cv2.threshold(difference, by, 255, cv2.THRESH_BINARY)[1], np.uint8)


def prepare(pixels: Pixels) -> SearchImage:
    pixels = np.ascontiguousarray(pixels)
    shrink = min(-(-max(pixels.shape) // THUMBNAIL_SIDE), min(pixels.shape))
    thumbnail = _reduced(pixels, shrink)
    paper, noise, flat = _paper(thumbnail)
    image = SearchImage(
        pixels, thumbnail, shrink, paper, noise, flat, pixels.shape, np.eye(2, 3, dtype=np.float32)
    )
    skew = _skew(image.ink)
    return _levelled(image, skew) if abs(skew) > (0.15 if flat else 1) else image


def _reduced(pixels: Pixels, shrink: int) -> Pixels:
    height, width = pixels.shape[0] // shrink, pixels.shape[1] // shrink
    whole = pixels[: height * shrink, : width * shrink]
    return np.asarray(cv2.resize(whole, (width, height), interpolation=cv2.INTER_AREA), np.uint8)


def _paper(thumbnail: Pixels) -> tuple[float, float, bool]:
    """The paper's grey and grain, and whether one grey holds for the whole page."""
    sample = thumbnail[::5, ::5]
    paper = float(np.percentile(sample, 90))
    beside = thumbnail[::5, 2::5].astype(np.int16)
    noise = float(np.percentile(np.abs(sample[:, : beside.shape[1]] - beside), 40)) * 1.5
    # Print has few greys. Under a lamp the paper itself runs through many.
    counts = np.bincount(sample.ravel(), minlength=256)[int(paper / 3) :]
    total, reach = counts.sum(), int(1 + 1.5 * noise)
    for _ in range(2 if noise else 4):
        commonest = int(np.convolve(counts, np.ones(2 * reach + 1), "same").argmax())
        counts[max(commonest - reach, 0) : commonest + reach + 1] = 0
    return paper, noise, bool(counts.sum() < 0.28 * total)


def _skew(ink: Pixels) -> float:
    """The turn, in degrees, that best lines the ink up in rows and columns."""
    found = cv2.findNonZero(ink)
    if found is None:
        return 0.0
    points = found.reshape(-1, 2)
    picks = np.random.default_rng(0).integers(len(points), size=2000)
    x, y = points[picks].T.astype(np.float32) + 0.5

    def best(degrees: NDArray[np.float64], bin_width: float) -> float:
        reach = int(2 * max(ink.shape) / bin_width) + 4
        slopes = np.tan(np.radians(degrees)).astype(np.float32)[:, None]
        starts = (np.arange(len(degrees)) * reach + reach // 4)[:, None]
        sharpness = np.zeros(len(degrees))
        for across in (y - slopes * x, x + slopes * y):
            bins = np.floor(across / bin_width).astype(np.intp) + starts
            counts = np.bincount(bins.ravel(), minlength=len(degrees) * reach).reshape(len(degrees), reach)
            sharpness += np.einsum("ij,ij->i", counts, counts)
        # Most pages are level, and chance must not turn one of those.
        return float(degrees[(sharpness * np.where(np.abs(degrees) < 0.01, 1.03, 1)).argmax()])

    rough = best(np.arange(-MAX_SKEW, MAX_SKEW + 0.1, 0.75), 3)
    return best(rough + np.arange(-5, 6) / 10, 1)


def _levelled(image: SearchImage, degrees: float) -> SearchImage:
    height, width = image.pixels.shape
    turn = cv2.getRotationMatrix2D((0, 0), degrees, 1)
    corners = np.array([[0, 0], [width, 0], [0, height], [width, height]]) @ turn[:, :2].T
    turn[:, 2] = -corners.min(axis=0)
    across, down = np.ptp(corners, axis=0).astype(int)
    turned = cv2.warpAffine(
        image.pixels, turn, (across, down), borderMode=image.border, borderValue=(image.paper,)
    )
    pixels = np.asarray(turned, np.uint8)
    to_page = np.asarray(cv2.invertAffineTransform(turn), np.float32)
    return replace(image, pixels=pixels, thumbnail=_reduced(pixels, image.shrink), to_page=to_page)
