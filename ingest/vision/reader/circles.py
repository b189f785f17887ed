"""Rings and discs on cells, edges and vertices."""

from dataclasses import dataclass

import cv2
import numpy as np

from ingest.model.geometry import Point
from ingest.vision.reader.plate import Floats, Mask, Plate
from ingest.vision.reader.tones import Tones

# Half a step off the axes, where grid lines and loops run.
_ANGLES = (np.arange(24) + 0.5) * np.pi / 12
_WAVES = np.stack([np.ones(len(_ANGLES)), np.sin(_ANGLES), np.cos(_ANGLES)], axis=1)
_SMALLEST, _LARGEST, _LARGEST_UNRULED = 0.07, 0.5, 0.7  # radii


@dataclass(frozen=True)
class Circle:
    """`y`, `x` and the radii are in pixels of the plate."""

    at: Point
    y: float
    x: float
    radius: float
    hollow: float  # the radius inside the rim
    fill: float  # the tone there

    @property
    def color(self) -> str:
        return "black" if self.fill < 0.4 else "gray" if self.fill < 0.88 else "white"

    def disc(self, shape: tuple[int, ...], radius: float) -> tuple[tuple[slice, slice], Mask]:
        """A window of the plate, and its pixels within this radius of the centre."""
        top, left = max(int(self.y - radius), 0), max(int(self.x - radius), 0)
        bottom, right = min(int(self.y + radius) + 2, shape[0]), min(int(self.x + radius) + 2, shape[1])
        down, across = np.ogrid[top:bottom, left:right]
        return np.s_[top:bottom, left:right], (down - self.y) ** 2 + (across - self.x) ** 2 <= radius**2


def find_circles(plate: Plate, tones: Tones) -> list[Circle]:
    faint = 0.1 + 4 * tones.noise
    largest = _LARGEST_UNRULED if plate.lattice.ruling == "none" else _LARGEST
    radii = np.arange(plate.px(_SMALLEST) - 1, plate.px(largest), 2)
    slack = 2 * plate.px(0.03) + 1
    inked = cv2.dilate((tones.ink > faint).view(np.uint8), np.ones((slack, slack), np.uint8))
    width, half = inked.shape[1], plate.size // 2
    down, across = np.indices((2 * plate.rows + 1, 2 * plate.cols + 1)).reshape(2, -1)
    centres = (down * half + plate.margin * plate.size) * width + across * half + plate.margin * plate.size
    offsets = np.round(np.outer(np.sin(_ANGLES), radii)) * width + np.round(np.outer(np.cos(_ANGLES), radii))
    all_round = inked.ravel()[centres[:, None, None] + offsets.astype(int)].sum(axis=1) >= len(_ANGLES) - 1
    circles = []
    for index in np.flatnonzero(all_round.any(axis=1)).tolist():
        at = ((int(down[index]) - 1) / 2, (int(across[index]) - 1) / 2)
        hits = np.flatnonzero(all_round[index])
        bands = np.split(hits, np.flatnonzero(np.diff(hits) > 1) + 1)
        fits = (_fit(plate, tones, at, float(radii[band[-1]])) for band in bands[::-1])
        if circle := next(filter(None, fits), None):
            circles.append(circle)
    return circles


def _fit(plate: Plate, tones: Tones, at: Point, near: float) -> Circle | None:
    """The circle whose outer edge is near this radius, if that edge is truly round."""
    y, x = plate.pixel(at)
    reach = 0.09 * plate.size
    radii = np.arange(max(near - 1.5 * reach, 0), near + reach, 0.5)
    rays = _rays(tones.ink, y, x, radii)
    strength = float(np.median(rays.max(axis=1)))
    on = rays > strength / 2
    falls = on[:, :-1] & ~on[:, 1:]
    seen = falls.any(axis=1)
    if seen.sum() < 14:
        return None
    edges = radii[np.where(falls, np.abs(radii[:-1] - near + 1), np.inf).argmin(axis=1)] + 0.25
    used = seen
    for _ in range(3):
        waves = _WAVES[used]
        radius, down, across = fit = np.linalg.solve(
            waves.T @ waves + np.eye(3) * 1e-6, waves.T @ edges[used]
        )
        misses = np.abs(_WAVES @ fit - edges)
        tolerance = 0.025 * radius + 0.35 * plate.blur + 0.2
        used = seen & (misses <= max(tolerance, float(np.sort(misses[seen])[seen.sum() * 3 // 4])))
    # Where a circle touches a line or its neighbour it has no outer edge of its own.
    needed = 14 if radius > 0.41 * plate.size else 20
    if (seen & (misses < tolerance)).sum() < needed or np.hypot(down, across) > 0.1 * plate.size:
        return None
    if radius < _SMALLEST * plate.size:
        return None
    return _filled(tones, Circle(at, y + down, x + across, radius, 0, 0), plate.blur)


def _filled(tones: Tones, circle: Circle, blur: float) -> Circle:
    radii = np.arange(0, circle.radius, 0.5)
    rings = np.sort(_rays(tones.tone, circle.y, circle.x, radii), axis=0)
    profile = rings[len(rings) // 2]
    # Large circles hold numbers, so their own tone shows best between the number and the rim.
    body = (
        profile[len(radii) // 2 : len(radii) * 4 // 5] if circle.radius > 14 else profile[: len(radii) // 2]
    )
    fill = float(np.median(body))
    if circle.radius > 14 and fill > 0.4:
        fill = float(body.max())
    plain = np.flatnonzero(np.abs(profile - fill) < 0.08 + 2 * tones.noise)
    hollow = min(float(radii[plain[-1]]) if len(plain) else 0.0, circle.radius - blur) - 0.75 * blur
    return Circle(circle.at, circle.y, circle.x, circle.radius, hollow, fill)


def _rays(image: Floats, y: float, x: float, radii: np.ndarray) -> Floats:  # type: ignore[type-arg]
    xs = (x + np.cos(_ANGLES)[:, None] * radii).astype(np.float32)
    ys = (y + np.sin(_ANGLES)[:, None] * radii).astype(np.float32)
    return np.asarray(cv2.remap(image, xs, ys, cv2.INTER_LINEAR), np.float32)
