"""Pills: an arrow's ring, drawn out over two or three cells of a row or column."""

from dataclasses import dataclass
from itertools import product

import cv2
import numpy as np

from ingest.geometry import Cell, Grid, between
from ingest.model.board import Mark
from ingest.vision.reader.circles import Circle
from ingest.vision.reader.flat import FlatGrid, Mask
from ingest.vision.reader.tones import Tones

_NARROWEST, _WIDEST = 0.3, 0.46  # radii
_CAP = np.radians(np.r_[-80:-5:15, 20:81:15])  # off the axis, where a shaft may leave
_INKED = 0.15


@dataclass(frozen=True)
class Pill:
    cells: tuple[Cell, ...]
    radius: int  # of its outer edge, in pixels

    @property
    def mark(self) -> Mark:
        middle = between(self.cells[0], self.cells[-1])
        return Mark(kind="symbol", at=middle, shape="pill", color="white", cells=self.cells)

    def rings(self, flat: FlatGrid) -> list[Circle]:
        """Each of its cells is as a ring to the arrows, and to a given."""
        hollow = self.radius - flat.px(0.09) - flat.blur
        return [Circle(cell, *flat.pixel(cell), self.radius, hollow, 1, True) for cell in self.cells]


def find_pills(flat: FlatGrid, grid: Grid, tones: Tones) -> list[Pill]:
    if not (tones.clean and grid.rows == grid.cols and grid.pairs):
        return []
    radii = np.arange(flat.px(_NARROWEST), flat.px(_WIDEST))
    ends = (np.array(grid.pairs) + flat.margin + 0.5) * flat.size
    ways = (ends[:, 1] - ends[:, 0]) / flat.size
    spots = ends[:, :1] + ways[:, None] * flat.size * np.array([0.1, 0.3, 0.7, 0.9])[:, None]
    asides = ways[:, None, None, ::-1] * np.outer((-1, 1), radii)[..., None]
    ys, xs = np.moveaxis(np.rint(spots[:, None, None] + asides[..., None, :]).astype(int), -1, 0)
    is_side = (tones.ink[ys, xs] > _INKED).all(axis=3)  # by pair, side and radius
    is_walled = is_side.any(axis=2).all(axis=1) & ~is_side.all(axis=2).any(axis=1)
    walled = {grid.pairs[n]: int(radii[is_side[n].any(axis=0)].max()) for n in np.flatnonzero(is_walled)}
    pills = []
    for ((a, b), radius), is_long in product(walled.items(), (False, True)):
        beyond = 2 * b[0] - a[0], 2 * b[1] - a[1]
        cells = (a, b, beyond) if is_long else (a, b)
        is_whole = not is_long or (b, beyond) in walled
        if is_whole and all(_is_end(flat, tones, *end, radius) for end in ((b, a), cells[-2:])):
            pills.append(Pill(cells, radius + 1))
    return pills


def _is_end(flat: FlatGrid, tones: Tones, before: Cell, end: Cell, radius: int) -> bool:
    """Large rings between two bold lines have caps too, but on both sides."""
    beyond = 2 * end[0] - before[0], 2 * end[1] - before[1]
    return _has_cap(flat, tones, before, end, radius) and not _has_cap(flat, tones, beyond, end, radius)


def _has_cap(flat: FlatGrid, tones: Tones, before: Cell, end: Cell, radius: int) -> bool:
    """Half a ring round the far side of the end cell, with paper in it."""
    ahead = np.subtract(end, before)
    rays = np.outer(np.cos(_CAP), ahead) + np.outer(np.sin(_CAP), ahead[::-1])
    depths = np.r_[radius - np.arange(-1, 4), radius - flat.px(0.13)]
    ys, xs = np.moveaxis(np.rint(flat.pixel(end) + rays[:, None] * depths[:, None]).astype(int), -1, 0)
    inked = tones.ink[ys, xs] > _INKED
    return bool(inked[:, :-1].any(axis=1).all() and inked[:, -1].mean() < 0.4)


def covered_by_pills(flat: FlatGrid, pills: list[Pill]) -> Mask:
    covered = np.zeros(flat.pixels.shape, np.uint8)
    for pill in pills:
        start, end = (flat.pixel(pill.cells[n])[::-1] for n in (0, -1))
        cv2.line(covered, start, end, (1,), 2 * round(pill.radius + flat.blur) + 1)
    return covered > 0
