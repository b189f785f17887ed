"""A grid cut from its page and laid flat, every cell the same whole number of pixels."""

from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np
from numpy.typing import NDArray

from ingest.geometry import Box, Point
from ingest.pages.page import Pixels
from ingest.vision.lattice import Lattice

Floats = NDArray[np.float32]
Doubles = NDArray[np.float64]
Mask = NDArray[np.bool_]
Window = tuple[slice, slice]

# Enough pixels for a corner clue, and no more than that needs.
_SMALLEST_CELL, _LARGEST_CELL = 44, 60


@dataclass(frozen=True)
class FlatGrid:
    """`margin` rows and columns of cells surround the playing area."""

    pixels: Pixels
    origins: tuple[Floats, Floats]  # x and y on the page of each pixel
    lattice: Lattice
    size: int
    margin: int
    color: Pixels | None = None  # the same in red, green and blue, if the grid has any

    @property
    def rows(self) -> int:
        return self.lattice.rows

    @property
    def cols(self) -> int:
        return self.lattice.cols

    @cached_property
    def zoom(self) -> float:
        return self.size / self.lattice.pitch

    @property
    def blur(self) -> float:
        """How wide the finest detail of the page is here."""
        return max(self.zoom, 1.0)

    @cached_property
    def paper_color(self) -> Doubles:
        pixels = self.pixels[::6, ::6]
        if self.color is None:
            return np.full(3, 255.0)
        lightest = self.color[::6, ::6][pixels >= np.percentile(pixels, 80)]
        return np.asarray(np.maximum(np.median(lightest, axis=0), 1), float)

    def px(self, cells: float) -> int:
        return max(round(cells * self.size), 1)

    def pixel(self, at: Point) -> tuple[int, int]:
        """y, x."""
        return round((at[0] + self.margin + 0.5) * self.size), round((at[1] + self.margin + 0.5) * self.size)

    def point(self, y: float, x: float) -> Point:
        return y / self.size - self.margin - 0.5, x / self.size - self.margin - 0.5

    def window(self, at: Point, reach: float = 0.5) -> Window:
        y, x = self.pixel(at)
        half = self.px(reach)
        return slice(max(y - half, 0), y + half), slice(max(x - half, 0), x + half)

    def on_page(self, y: float, x: float) -> tuple[float, float]:
        """x, y."""
        place = min(int(y), len(self.pixels) - 1), min(int(x), self.pixels.shape[1] - 1)
        return float(self.origins[0][place]), float(self.origins[1][place])

    def page_box(self, box: Box) -> Box:
        xs, ys = zip(*(self.on_page(y, x) for x in box[::2] for y in box[1::2]), strict=True)
        return min(xs), min(ys), max(xs), max(ys)


def flatten(
    page: Pixels, lattice: Lattice, margin: int = 1, size: int | None = None, color: Pixels | None = None
) -> FlatGrid:
    """`color` is the page in red, green and blue."""
    size = size or int(np.clip(round(lattice.pitch / 2) * 2, _SMALLEST_CELL, _LARGEST_CELL))
    reach = (margin + 0.5) * lattice.pitch
    x0, top, x1, bottom = lattice.box
    left, above = max(int(x0 - reach), 0), max(int(top - reach), 0)
    window = np.s_[above : int(bottom + reach) + 1, left : int(x1 + reach) + 1]
    # Sampling alone would step over hairlines, so average first.
    shrink = max(round(lattice.pitch / size + 0.15), 1)
    vertices = ((lattice.vertices - (left, above) + 0.5) / shrink - 0.5).astype(np.float32)
    down, across = (np.arange((n + 2 * margin) * size) / size - margin for n in (lattice.rows, lattice.cols))
    xs, ys = _page_points(vertices, down, across)

    def straight(crop: Pixels, method: int) -> Pixels:
        paper = (int(np.percentile(crop[::8, ::8], 90)),) * 3
        if shrink > 1:
            whole = crop[: len(crop) // shrink * shrink, : crop.shape[1] // shrink * shrink]
            crop = np.asarray(cv2.resize(whole, None, None, 1 / shrink, 1 / shrink, cv2.INTER_AREA))
        return np.asarray(cv2.remap(crop, xs, ys, method, None, cv2.BORDER_CONSTANT, paper), np.uint8)

    inside = np.s_[max(int(top), 0) : int(bottom) + 1 : 3, max(int(x0), 0) : int(x1) + 1 : 3]
    tinted = (
        straight(color[window], cv2.INTER_LINEAR) if color is not None and _has_color(color[inside]) else None
    )
    pixels = straight(page[window], cv2.INTER_LINEAR)
    if lattice.pitch < size * 0.8:
        # Sharper, but without the light halo beside a line, which would part a tint from its border.
        lightest = cv2.dilate(pixels, np.ones((3, 3), np.uint8))
        pixels = np.minimum(straight(page[window], cv2.INTER_CUBIC), lightest, dtype=np.uint8)
    for origins, start in ((xs, left), (ys, above)):  # in place, as they are large
        if shrink > 1:
            origins *= shrink
        origins += start + (shrink - 1) / 2
    return FlatGrid(pixels, (xs, ys), lattice, size, margin, tinted)


def _has_color(pixels: Pixels) -> bool:
    red, green, blue = np.moveaxis(pixels, 2, 0).astype(np.int16)
    return bool(np.count_nonzero(np.abs(red - green) + np.abs(green - blue) > 24) > 8)


def locate(lattice: Lattice, at: Point) -> tuple[float, float]:
    """x, y on the page."""
    xs, ys = _page_points(lattice.vertices, np.array([at[0] + 0.5]), np.array([at[1] + 0.5]))
    return float(xs[0, 0]), float(ys[0, 0])


def _page_points(vertices: Floats, down: Doubles, across: Doubles) -> list[Floats]:
    """x and y of these lattice positions, carried straight on beyond the outline."""
    rows, cols = _blend(down, vertices.shape[0] - 1), _blend(across, vertices.shape[1] - 1)
    return [rows @ np.ascontiguousarray(vertices[..., axis], np.float32) @ cols.T for axis in (0, 1)]


def _blend(positions: Doubles, cells: int) -> Floats:
    inside = np.clip(positions, 0, cells)
    weights = np.maximum(1 - np.abs(inside[:, None] - np.arange(cells + 1)), 0)
    beyond = (positions - inside) / cells
    weights[:, 0] -= beyond
    weights[:, -1] += beyond
    return np.asarray(weights, np.float32)
