"""Broad pale shapes with no rim: discs and squares in cells, and bands that run from centre to centre.

They cover so much of their cells that they would pass for shading or for shadow. So they are read first,
and lifted off the picture.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import product
from math import dist

import cv2
import numpy as np

from ingest.geometry import STEPS, Cell, Grid, between, sides
from ingest.model.board import Mark
from ingest.pages.page import Pixels
from ingest.vision.reader.flat import FlatGrid, Floats, Mask
from ingest.vision.reader.inks import tint_hue

BAND = "band"
_DARKEST, _PALEST = 0.48, 0.93
_LEAST_RADIUS, _LEAST_HALF = 0.3, 0.19  # of a disc or square, and of a band's width
_PEN = 0.19  # no stroke of a digit is wider
_ROUND = np.array([(np.sin(angle), np.cos(angle)) for angle in np.arange(16) * np.pi / 8])
_WAYS = ((0, 1), (1, 0), (1, 1), (1, -1))

Step = tuple[Cell, Cell]


def take_underlays(flat: FlatGrid, grid: Grid) -> tuple[list[Mark], FlatGrid]:
    """Their marks, and the grid as it would be without them."""
    paper = max(float(np.percentile(flat.pixels[::7, ::7], 90)), 1)
    if grid.rows != grid.cols or not (tones := _pale_centres(flat, grid, paper)):
        return [], flat
    pen = np.ones((flat.px(_PEN) | 1,) * 2, np.uint8)
    smooth = cv2.medianBlur(cv2.morphologyEx(flat.pixels, cv2.MORPH_CLOSE, pen), 3)
    marks: list[Mark] = []
    own = np.zeros(smooth.shape, np.float32)  # each shape's tone, where it lies
    for tone in sorted({round(tone / 12) * 12 for tone in tones.values()}):
        cells = [cell for cell in tones if abs(tones[cell] - tone) < 12 and not own[flat.pixel(cell)]]
        if cells:
            exact = float(np.median([tones[cell] for cell in cells]))
            for new, where in _shapes(flat, smooth < (exact + paper) / 2, cells, exact):
                marks += new
                own[where] = exact
    lifted, unseen = _lifted(flat, grid, own, paper) if marks else (flat, [])
    return marks + unseen, lifted


def _pale_centres(flat: FlatGrid, grid: Grid, paper: float) -> dict[Cell, float]:
    """The tones of the cells that are evenly pale round their centres, and show paper in their corners."""
    centres = (np.array(grid.cells) + flat.margin + 0.5) * flat.size

    def sampled(offsets: Floats) -> Floats:
        ys, xs = np.rint(centres[:, None] + offsets * flat.size).astype(int).transpose(2, 0, 1)
        return np.asarray(flat.pixels[ys, xs], np.float32)

    middles = sampled(np.concatenate([_ROUND * radius for radius in (0.08, 0.17, 0.27)]))
    pale = np.sort(np.where((middles > _DARKEST * paper) & (middles < _PALEST * paper), middles, -99), axis=1)
    tones = pale[np.arange(len(pale)), -1 - (pale > 0).sum(axis=1) // 2]  # the median of those that are pale
    is_pale = (np.abs(middles - tones[:, None]) < 6).mean(axis=1) > 0.25
    if not is_pale.any():
        return {}
    # Enlarging leaves a thin light halo along a bold line, which is no paper.
    square = _ROUND / np.abs(_ROUND).max(axis=1, keepdims=True)
    rims = np.median([sampled(square * reach) for reach in (0.415, 0.44, 0.465)], axis=0)
    is_pale &= (rims > (tones[:, None] + paper) / 2).sum(axis=1) >= 2
    return {grid.cells[n]: float(tones[n]) for n in np.flatnonzero(is_pale).tolist()}


def _shapes(
    flat: FlatGrid, pale: Mask, cells: Sequence[Cell], tone: float
) -> Iterator[tuple[list[Mark], Mask]]:
    """Each patch of that tone that plain shapes account for, with their marks."""
    depths = cv2.distanceTransform(pale.view(np.uint8), cv2.DIST_L2, 5)
    halves = {cell: float(depths[flat.window(cell, 0.04)].max()) - 0.5 for cell in cells}
    _, labels, boxes, _ = cv2.connectedComponentsWithStats(pale.view(np.uint8), connectivity=4)
    patches: dict[int, list[Cell]] = {}
    for cell in cells:
        patches.setdefault(int(labels[flat.pixel(cell)]), []).append(cell)
    band_halves = [halves[cell] for group in patches.values() if len(group) > 1 for cell in group]
    for label, group in patches.items():
        x, y, width, height, _ = boxes[label].tolist()
        half = float(np.percentile([halves[cell] for cell in group], 15)) if group[1:] else width / 2 - 0.5
        # A lone disc as wide as the bands is a band of one cell.
        is_band = len(group) > 1 or (bool(band_halves) and abs(half - np.median(band_halves)) < 1.5)
        if not label or not (_LEAST_HALF if is_band else _LEAST_RADIUS) < half / flat.size < 0.47:
            continue
        window = np.s_[y : y + height, x : x + width]
        patch = labels[window] == label
        steps = _steps(flat, pale, group, half)
        if {cell for step in steps for cell in step} != set(group) and len(group) > 1:
            continue
        drawn = _bands(flat, steps, half, patch, (x, y))
        if not steps:  # a large digit may have bitten into it
            cv2.fillConvexPoly(drawn, cv2.convexHull(cv2.findNonZero(patch.view(np.uint8))), (1,))
            patch = drawn > 0
        shape = None if steps else _lone_shape(flat, group[0], patch, (y, x))
        if not (_accounts_for(flat, drawn > 0, patch) if steps else shape):
            continue
        if _has_rim(flat.pixels[window], patch, tone) or _leads_on(flat, pale, group, tone):
            continue
        color = tint_hue(flat, window, patch & (np.abs(flat.pixels[window] - tone) < 6), True) or "gray"
        marks = [
            Mark(kind="path", points=(a, b), color=color, style=BAND)
            if dist(a, b) > 1
            else Mark(kind="line", at=between(a, b), color=color, style=BAND)
            for a, b in steps
        ]
        style = BAND if is_band and shape == "circle" else None
        where = np.zeros_like(pale)
        where[window] = patch | (drawn > 0)
        # Taking the digits out also took off its sharp corners.
        near = cv2.dilate(where.view(np.uint8), np.ones((2 * flat.px(0.09) + 1,) * 2, np.uint8)) > 0
        where |= near & (np.abs(flat.pixels - np.float32(tone)) < 12)
        yield marks or [Mark(kind="symbol", at=group[0], shape=shape, color=color, style=style)], where


def _bands(
    flat: FlatGrid, steps: Sequence[Step], half: float, patch: Mask, corner: tuple[int, int]
) -> Pixels:
    """With round ends, or with square ones as an area has, whichever is more like the patch."""
    rounded, square = np.zeros((2, *patch.shape), np.uint8)
    for step in steps:
        ends = np.array([flat.pixel(cell)[::-1] for cell in step]) - corner
        cv2.line(rounded, ends[0].tolist(), ends[1].tolist(), (1,), round(2 * half))
        first, last = (ends.min(axis=0) - round(half)).tolist(), (ends.max(axis=0) + round(half)).tolist()
        cv2.rectangle(square, first, last, (1,), -1)
    return np.asarray(min(rounded, square, key=lambda drawn: int(((drawn > 0) ^ patch).sum())))


def _steps(flat: FlatGrid, pale: Mask, cells: Sequence[Cell], half: float) -> list[Step]:
    """A dot may hide the middle of one that crosses an edge."""
    steps = []
    for a in cells:
        for way in _WAYS:
            if (b := (a[0] + way[0], a[1] + way[1])) in cells:
                aside = np.array((way[1], -way[0])) / dist(a, b) * 0.8 * half
                middle = np.array(flat.pixel(between(a, b)))
                probes = (middle + aside, middle - aside, *[middle] * all(way))
                if all(pale[round(y), round(x)] for y, x in probes):
                    steps.append((a, b))
    return steps


def _leads_on(flat: FlatGrid, pale: Mask, cells: Sequence[Cell], tone: float) -> bool:
    """Whether a line of that tone, too thin to be part of `pale`, leaves for another cell: as from a bulb."""
    palest = 0.4 * tone + 0.6 * float(np.percentile(flat.pixels[::15, ::15], 80))  # blur thins it
    for (row, col), (down, right) in product(cells, STEPS.values()):
        near, far = (flat.pixel((row + down * share, col + right * share)) for share in (0.57, 0.65))
        if not (pale[near] or pale[far]) and all(0.8 * tone < flat.pixels[at] < palest for at in (near, far)):
            return True
    return False


def _accounts_for(flat: FlatGrid, drawn: Mask, patch: Mask) -> bool:
    """But for sharp corners and dots. A bulb, or a thinner line that leads on, is too much."""
    slack = np.ones((flat.px(0.05) | 1,) * 2, np.uint8)
    beyond = patch & (cv2.dilate(drawn.view(np.uint8), slack) == 0)
    largest = cv2.connectedComponentsWithStats(beyond.view(np.uint8))[2][1:, cv2.CC_STAT_AREA].max(initial=0)
    return bool(largest < 0.025 * flat.size**2 and (drawn & patch).sum() > 0.85 * drawn.sum())


def _lone_shape(flat: FlatGrid, cell: Cell, patch: Mask, corner: tuple[int, int]) -> str | None:
    height, width = patch.shape
    middle = corner[0] + height / 2, corner[1] + width / 2
    if dist(middle, flat.pixel(cell)) > 0.08 * flat.size or abs(height - width) > 0.06 * flat.size:
        return None
    down, across = np.ogrid[-1 : 1 : height * 1j, -1 : 1 : width * 1j]
    disc = np.hypot(down, across) <= 1 + 1 / width
    return "square" if patch.mean() > 0.95 else "circle" if (patch ^ disc).mean() < 0.06 else None


def _has_rim(pixels: Pixels, patch: Mask, tone: float) -> bool:
    within = cv2.erode(patch.view(np.uint8), np.ones((3, 3), np.uint8), borderValue=(0,))
    darkest = cv2.erode(pixels, np.ones((3, 3), np.uint8))
    return bool(np.median(darkest[patch & (within == 0)]) < 0.85 * tone)


def _lifted(flat: FlatGrid, grid: Grid, own: Floats, paper: float) -> tuple[FlatGrid, list[Mark]]:
    """What is darker stays. A grid line that a band hid is drawn on from where it shows, if it does."""
    tone = cv2.dilate(own, np.ones((2 * round(flat.blur) + 3,) * 2, np.uint8))
    share = np.minimum(flat.pixels / np.maximum(tone, 1), 1)
    gone = (tone > 0) & (share > 0.88)
    pixels = np.where(tone > 0, np.where(gone, 1, share) * paper, flat.pixels).astype(np.uint8)
    color = None if flat.color is None else np.where(gone[..., None], pixels[..., None], flat.color)
    # No line is drawn through a white dot.
    dots = (own > 0) & (flat.pixels > (own + paper) / 2)
    gone &= cv2.morphologyEx(dots.view(np.uint8), cv2.MORPH_OPEN, np.ones((5, 5), np.uint8)) == 0
    reach, half, unseen = flat.px(0.07), flat.size // 2, []
    for edge in sorted({side for cell in grid.cells for side in sides(cell)}):
        y, x = flat.pixel(edge) if edge[0] % 1 else flat.pixel(edge)[::-1]
        line, printed, under, hidden = (
            (image if edge[0] % 1 else image.T)[y - reach : y + reach + 1, x - half : x + half]
            for image in (pixels, flat.pixels, own, gone)
        )
        if not hidden[reach].any():
            continue
        # Where the line across it runs, all is dark.
        shows = ~under[reach - 1 : reach + 2].any(axis=0) & (printed.max(axis=0) > 0.9 * paper)
        if shows.any():
            profile = np.percentile(printed[:, shows], 75, axis=1).astype(np.uint8)[:, None]
            np.minimum(line, profile, out=line, where=hidden > 0)
        else:
            unseen.append(Mark(kind="unknown", at=edge))
    return replace(flat, pixels=pixels, color=color), unseen
