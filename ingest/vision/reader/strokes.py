"""Straight strokes that are not grid lines: loops through cell centres, diagonals, mirror lines."""

from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from ingest.geometry import STEPS, STRAIGHT, Cell, Grid, Point, between
from ingest.vision.reader.circles import Circle
from ingest.vision.reader.flat import Doubles, FlatGrid, Floats, Mask

_AXES = {"up": (-1.0, 0.0), "right": (0.0, 1.0), "up-right": (-0.707, 0.707), "up-left": (-0.707, -0.707)}
_WIDEST = 0.13  # half of a stroke
_WIDEST_DOUBLE = 0.34


def _across(image: NDArray[Any], ends: Doubles, reach: int, steps: int = 15) -> NDArray[Any]:
    """For each stroke from ends[:, 0] to ends[:, 1] (y, x in pixels), sections across it."""
    start, run = ends[:, 0], ends[:, 1] - ends[:, 0]
    normal = run[:, ::-1] * (1, -1) / np.hypot(run[:, :1], run[:, 1:])
    strides = np.array([image.shape[1], 1])
    along = np.rint(start[:, None] + run[:, None] * np.linspace(0, 1, steps)[:, None]) @ strides
    aside = np.rint(normal[:, None] * np.arange(-reach, reach + 1)[:, None]) @ strides
    samples = along.astype(np.intp)[:, :, None] + aside.astype(np.intp)[:, None]
    return np.asarray(image.take(samples, mode="clip"))


def _wipe(flat: FlatGrid, ink: Floats, a: Doubles, b: Doubles, half: float) -> None:
    ends = [(round(float(x)), round(float(y))) for y, x in (a, b)]
    cv2.line(ink, ends[0], ends[1], (0.0,), round(2 * half + flat.blur) + 1)


def _half_width(sections: Floats) -> float:
    profile = np.sort(sections, axis=0)[len(sections) // 3]
    offsets = np.abs(np.arange(len(profile)) - len(profile) // 2)
    return float(offsets[profile > 0.3 * profile.max()].max(initial=1))


def take_lines(
    flat: FlatGrid, grid: Grid, ink: Floats, ruled: Mask, covered: Mask, faint: float
) -> list[Point]:
    """The edges that a loop or path crosses, listed twice for a double line. They are wiped from the ink."""
    if not grid.pairs:
        return []
    centres = (np.array(grid.pairs, float) + flat.margin + 0.5) * flat.size
    ends = centres + (centres[:, ::-1] - centres) * 0.2
    reach, core = flat.px(0.22), flat.px(0.06)
    sections = _across(ink, ends, reach, 21)
    middle = sections[..., reach - core : reach + core + 1].max(axis=2)
    skipped = _across(ruled | covered, ends, 0, 21)[..., 0]
    lightest = np.where(skipped, 1, middle).min(axis=1)
    # A stroke is narrow: beside it the paper shows, which it does not between two large symbols.
    sides = np.where(skipped, 1, np.maximum(sections[..., 0], sections[..., -1])).min(axis=1)
    drawn = (lightest > faint) & (sides < lightest / 2) & ((~skipped).sum(axis=1) >= 2)
    bridges = _double_bridges(flat, grid, ink, ends, skipped, covered, faint)
    lines = []
    for index in sorted({*np.flatnonzero(drawn).tolist(), *bridges}):
        lines += [between(*grid.pairs[index])] * (2 if index in bridges else 1)
        half = bridges.get(index) or min(_half_width(sections[index][~skipped[index]]), _WIDEST * flat.size)
        _wipe(flat, ink, centres[index, 0], centres[index, 1], half + 1)
    return lines


def _double_bridges(
    flat: FlatGrid, grid: Grid, ink: Floats, ends: Doubles, skipped: Mask, covered: Mask, faint: float
) -> dict[int, float]:
    """The pairs of cells that a double line joins on its way from circle to circle, with half its width."""
    if not covered.any():
        return {}
    sections = _across(ink, ends, flat.px(_WIDEST_DOUBLE), skipped.shape[1])
    doubled = {
        grid.pairs[index]: index for index in np.flatnonzero(_is_double(sections, skipped, faint)).tolist()
    }

    def goes_on(near: Cell, far: Cell) -> bool:
        beyond = 2 * far[0] - near[0], 2 * far[1] - near[1]
        return bool(covered[flat.pixel(far)]) or (min(far, beyond), max(far, beyond)) in doubled

    return {
        index: _half_width(sections[index][~skipped[index]])
        for (a, b), index in doubled.items()
        if goes_on(a, b) and goes_on(b, a)
    }


def _is_double(sections: Floats, skipped: Mask, faint: float) -> Mask:
    """Two unbroken strokes, as far to one side of the middle as to the other, with paper between them."""
    reach = sections.shape[2] // 2
    steady = np.where(skipped[..., None], 1, sections).min(axis=1)
    before, after = steady[:, :reach][:, ::-1], steady[:, reach + 1 :]
    lighter = np.minimum(before.max(axis=1), after.max(axis=1))
    starts = [(side > lighter[:, None] / 2).argmax(axis=1) for side in (before, after)]
    is_even = np.abs(starts[0] - starts[1]) <= max(reach // 5, 2)
    gap = np.where(skipped, 0, sections[..., reach]).sum(axis=1) / np.maximum((~skipped).sum(axis=1), 1)
    is_narrow = np.maximum(steady[:, 0], steady[:, -1]) < lighter / 2
    is_seen = (~skipped).sum(axis=1) >= 3
    return np.asarray((lighter > faint) & (gap < lighter / 2) & is_even & is_narrow & is_seen)


def find_triangles(halves: dict[Cell, dict[str, float]]) -> dict[Cell, str]:
    """Half-shaded cells, each with the corner that is filled. Kakuro's blocks are all split the one way."""
    if not any("up-left" in tones for tones in halves.values()):
        return {}
    return {
        cell: min(tones, key=tones.__getitem__) for cell, tones in halves.items() if max(tones.values()) > 0.7
    }


def wipe_slopes(flat: FlatGrid, ink: Floats, triangles: dict[Cell, str]) -> None:
    for cell, corner in triangles.items():
        centre = np.array(flat.pixel(cell), float)
        slope = np.array([1, 1 if corner in ("up-right", "down-left") else -1]) * flat.size / 2
        _wipe(flat, ink, centre - slope, centre + slope, 0.06 * flat.size)


def take_diagonals(
    flat: FlatGrid, grid: Grid, ink: Floats, ruled: Mask, faint: float, halved: list[Cell]
) -> list[Cell]:
    """The cells crossed from top left to bottom right, as Kakuro's are. The diagonals leave the ink."""
    if not grid.cells:
        return []
    centres = (np.array(grid.cells, float) + flat.margin + 0.5) * flat.size
    ends = centres[:, None] + np.array([-0.36, 0.36])[:, None] * flat.size
    reach, core = flat.px(0.1), flat.px(0.05)
    sections = _across(ink, ends, reach)
    skipped = _across(ruled, ends, 1).any(axis=2)
    middle = sections[..., reach - core : reach + core + 1].max(axis=2)
    lightest = np.where(skipped, middle.max(axis=1, keepdims=True), middle).min(axis=1)
    sides = np.median(np.maximum(sections[..., 0], sections[..., -1]), axis=1)
    rising = ends.copy()
    rising[:, :, 1] = ends[:, ::-1, 1]
    crossed = _across(ink, rising, core).max(axis=2).min(axis=1) > faint
    drawn = (lightest > faint) & (sides < lightest / 2) & ~crossed
    cells = []
    for index, cell in enumerate(grid.cells):
        if drawn[index] or cell in halved:
            cells.append(cell)
            corner = flat.size / 2
            _wipe(flat, ink, centres[index] - corner, centres[index] + corner, _half_width(sections[index]))
    return cells


def axes_through(flat: FlatGrid, circle: Circle, inside: Floats) -> list[str]:
    """The straight lines that cross a circle from rim to rim; `inside` is the ink within it."""
    if circle.hollow < 3:
        return []
    centre = np.array([circle.y, circle.x])
    ends = np.array([centre + np.outer([-1, 1], axis) * (circle.hollow - 1) for axis in _AXES.values()])
    lightest = _across(inside, ends, 1).max(axis=2).min(axis=1)
    return [name for name, ink in zip(_AXES, lightest, strict=True) if ink > max(0.15, lightest.max() * 0.7)]


def line_runs_into(circle: Circle, lines: list[Point], inside: Floats) -> bool:
    """Whether a loop is drawn on through the circle, or stops at its rim as a bridge does."""
    steps = [STEPS[way] for way in STRAIGHT]
    ways = [
        (down, right) for down, right in steps if (circle.at[0] + down / 2, circle.at[1] + right / 2) in lines
    ]
    if not ways or circle.hollow < 3:
        return bool(ways)
    centre = np.array([circle.y, circle.x])
    ends = np.array([centre + np.outer([0.3 * circle.hollow, circle.hollow - 1], way) for way in ways])
    return bool((_across(inside, ends, 2).max(axis=2).min(axis=1) > 0.15).any())


def wipe_axis(flat: FlatGrid, ink: Floats, circle: Circle, axis: str) -> None:
    """A mirror line may stick out a little on both sides."""
    centre = np.array([circle.y, circle.x])
    ends = centre + np.outer([-1, 1], _AXES[axis]) * (circle.radius + 0.15 * flat.size)
    _wipe(flat, ink, ends[0], ends[1], 0.05 * flat.size)
