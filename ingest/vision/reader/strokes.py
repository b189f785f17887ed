"""Straight strokes that are not grid lines, and how they leave the ink."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cache
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from ingest.geometry import STEPS, STRAIGHT, Cell, Grid, Point, between
from ingest.vision.reader.circles import Circle
from ingest.vision.reader.flat import Doubles, FlatGrid, Floats, Mask
from ingest.vision.reader.inks import ink_hue

_AXES = {"up": (-1.0, 0.0), "right": (0.0, 1.0), "up-right": (-0.707, 0.707), "up-left": (-0.707, -0.707)}
_WIDEST_DOUBLE = 0.34  # half of it
_PALE = 0.7  # a clue's ink shows against a stroke with less


@dataclass(frozen=True)
class Stroke:
    """A step from centre to centre, a chord across one cell, or a spoke from its centre."""

    a: Point
    b: Point
    half: float  # of its width, in pixels
    ink: float
    color: str | None = None
    style: str | None = None
    double: bool = False

    @property
    def way(self) -> Point:
        (r, c), (r2, c2) = self.a, self.b
        return (r2 > r) - (r2 < r), (c2 > c) - (c2 < c)

    @property
    def is_step(self) -> bool:
        return not any(axis % 1 for axis in (*self.a, *self.b))

    @property
    def is_diagonal(self) -> bool:
        return all(axis % 1 for axis in (*self.a, *self.b))

    @property
    def is_falling(self) -> bool:
        """A diagonal like a Kakuro block's, which has sums close on both sides."""
        return self.is_diagonal and self.way == (1, 1) and not self.style

    @property
    def is_pale(self) -> bool:
        return self.color is not None

    def dashed(self) -> "Stroke":
        return replace(self, style="dotted", half=self.half + 1)

    def halves(self) -> Iterator[tuple[Point, Point]]:
        """Each spoke that it covers, as a cell and a way."""
        back = -self.way[0], -self.way[1]
        if self.is_step:
            yield from ((self.a, self.way), (self.b, back))
        elif self.a[0] % 1 or self.a[1] % 1:
            yield from ((between(self.a, self.b), way) for way in (self.way, back))
        else:
            yield self.a, self.way

    def paint(self, flat: FlatGrid, layer: NDArray[Any], value: float) -> None:
        """A little wider than it is drawn; a broad one with room for square ends and corners."""
        ends = [flat.pixel(end)[::-1] for end in (self.a, self.b)]
        cv2.line(
            layer,
            ends[0],
            ends[1],
            (value,),
            round(2 * self.half + flat.blur) + 2 + (not self.is_falling),
        )
        for end in ends if self.half > 0.06 * flat.size and not self.double else ():
            cv2.circle(layer, end, round(1.42 * self.half + 1 + flat.blur), (value,), -1)


def with_colors(flat: FlatGrid, raw: Floats, strokes: list[Stroke]) -> list[Stroke]:
    """A hairline is pale only for being thin."""
    named = []
    for stroke in strokes:
        a, b = np.array(stroke.a), np.array(stroke.b)
        windows = [flat.window(tuple(a + (b - a) * share), 0.05) for share in (0.15, 0.4, 0.6, 0.85)]
        # What is much darker is a digit on it, whose colour is not the stroke's.
        inks = [np.where(raw[window] > stroke.ink + 0.25, np.float32(0), raw[window]) for window in windows]
        hues = [ink_hue(flat, window, ink) for window, ink in zip(windows, inks, strict=True)]
        hue = max(filter(None, hues), key=hues.count) if sum(map(bool, hues)) > 1 else None
        is_gray = stroke.ink < _PALE and (stroke.half >= 1.5 * flat.blur or stroke.is_step)
        named.append(replace(stroke, color=hue or ("gray" if is_gray else None)))
    return named


def erase(
    flat: FlatGrid, ink: Floats, strokes: list[Stroke], more: Callable[[FlatGrid, Floats, set[Stroke]], None]
) -> None:
    """Take the strokes out of the ink, and leave what is darker. `more` paints their bulbs and heads."""
    before = ink.copy()
    for color in sorted({stroke.color or "" for stroke in strokes}, reverse=True):
        chosen = [stroke for stroke in strokes if (stroke.color or "") == color]
        layer = np.zeros_like(ink)
        for stroke in sorted(chosen, key=lambda stroke: stroke.ink):
            stroke.paint(flat, layer, stroke.ink)
        more(flat, layer, set(chosen))
        band = layer > 0
        seen, own = ink[band], layer[band] + 0.12
        if color not in ("", "gray") and flat.color is not None:  # other inks show best in its own channel
            pixels, full = flat.color[band], seen >= 0.8 * layer[band]
            usual = np.median(pixels[full], axis=0) if full.any() else np.zeros(3)
            seen = np.minimum(1 - pixels[:, usual.argmax()] / np.float32(255), 2 * seen)
            own = np.full_like(seen, 1.15 - usual.max() / 255)
        ink[band] = np.where(
            (own < _PALE + 0.12) & bool(color), np.clip((seen - own) / np.maximum(1 - own, 0.1), 0, 1), 0
        )
    for stroke in strokes:
        if not stroke.is_step and not stroke.is_pale and stroke.half < 0.06 * flat.size:
            window = flat.window(between(stroke.a, stroke.b), 0.36)
            reach = round(stroke.half + flat.blur / 2) + 2
            ink[window] = np.minimum(before[window], closed_across(ink[window], stroke.way, reach))


def closed_across(ink: Floats, way: Point, reach: int) -> Floats:
    """The ink with its gaps filled, where a line that runs this way was wiped through it."""
    kernel = np.zeros((2 * reach + 1,) * 2, np.uint8)
    x, y = int(way[0] * reach), int(-way[1] * reach)
    cv2.line(kernel, (reach - x, reach - y), (reach + x, reach + y), (1,))
    padded = cv2.copyMakeBorder(ink, *(reach,) * 4, cv2.BORDER_CONSTANT, value=(0,))
    return np.asarray(
        cv2.morphologyEx(padded, cv2.MORPH_CLOSE, kernel)[reach:-reach, reach:-reach], np.float32
    )


@cache
def _shares(steps: int) -> Doubles:
    return np.linspace(0, 1, steps)


def across(image: NDArray[Any], ends: Doubles, reach: int, steps: int = 15) -> NDArray[Any]:
    """For each stroke from ends[:, 0] to ends[:, 1] (y, x in pixels), sections across it."""
    (y, x), (down, right) = ends[:, 0].T[..., None], (ends[:, 1] - ends[:, 0]).T[..., None]
    width, length = image.shape[1], np.hypot(down, right)
    shares, offs = _shares(steps), np.arange(-reach, reach + 1)
    along = np.rint(y + down * shares) * width + np.rint(x + right * shares)
    # Across a diagonal, rounding both axes alike would step over every other row of pixels.
    bias = np.where(down * right < 0, -0.25, 0.25)
    aside = np.rint(right / length * offs + 0.25) * width + np.rint(bias - down / length * offs)
    samples = along.astype(np.intp)[:, :, None] + aside.astype(np.intp)[:, None]
    return np.asarray(image.take(samples, mode="clip"))


def _wipe(flat: FlatGrid, ink: Floats, a: Doubles, b: Doubles, half: float) -> None:
    ends = [(round(float(x)), round(float(y))) for y, x in (a, b)]
    cv2.line(ink, ends[0], ends[1], (0.0,), round(2 * half + flat.blur) + 1)


def _half_width(sections: Floats) -> float:
    profile = np.sort(sections, axis=0)[len(sections) // 3]
    offsets = np.abs(np.arange(len(profile)) - len(profile) // 2)
    return float(offsets[profile > 0.3 * profile.max()].max(initial=1))


def double_bridges(
    flat: FlatGrid, grid: Grid, ink: Floats, ruled: Mask, covered: Mask, faint: float
) -> list[Stroke]:
    """The steps of double lines that lead from circle to circle."""
    if not (covered.any() and grid.pairs):
        return []
    centres = (np.array(grid.pairs, float) + flat.margin + 0.5) * flat.size
    ends = centres + (centres[:, ::-1] - centres) * 0.2
    skipped = across(ruled | covered, ends, 0, 21)[..., 0]
    sections = across(ink, ends, flat.px(_WIDEST_DOUBLE), skipped.shape[1])
    doubled = {
        grid.pairs[index]: index for index in np.flatnonzero(_is_double(sections, skipped, faint)).tolist()
    }

    def goes_on(near: Cell, far: Cell) -> bool:
        beyond = 2 * far[0] - near[0], 2 * far[1] - near[1]
        return bool(covered[flat.pixel(far)]) or (min(far, beyond), max(far, beyond)) in doubled

    return [
        Stroke(a, b, _half_width(sections[index][~skipped[index]]), 1, double=True)
        for (a, b), index in doubled.items()
        if goes_on(a, b) and goes_on(b, a)
    ]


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


def axes_through(flat: FlatGrid, circle: Circle, inside: Floats) -> list[str]:
    """The straight lines that cross a circle from rim to rim; `inside` is the ink within it."""
    if circle.hollow < 3:
        return []
    centre = np.array([circle.y, circle.x])
    ends = np.array([centre + np.outer([-1, 1], axis) * (circle.hollow - 1) for axis in _AXES.values()])
    lightest = across(inside, ends, 1).max(axis=2).min(axis=1)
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
    return bool((across(inside, ends, 2).max(axis=2).min(axis=1) > 0.15).any())


def wipe_axis(flat: FlatGrid, ink: Floats, circle: Circle, axis: str) -> None:
    """A mirror line may stick out a little on both sides."""
    centre = np.array([circle.y, circle.x])
    ends = centre + np.outer([-1, 1], _AXES[axis]) * (circle.radius + 0.15 * flat.size)
    _wipe(flat, ink, ends[0], ends[1], 0.05 * flat.size)
