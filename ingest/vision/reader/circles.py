"""Rings and discs on cells, edges and vertices."""

from dataclasses import dataclass

import cv2
import numpy as np

from ingest.geometry import Point, touching
from ingest.vision.glyphs import classify
from ingest.vision.reader.flat import Doubles, FlatGrid, Floats, Mask
from ingest.vision.reader.inks import tone_name
from ingest.vision.reader.tones import Tones

# Half a step off the axes, where grid lines and loops run.
_ANGLES = (np.arange(24) + 0.5) * np.pi / 12
_WAVES = np.stack([np.ones(len(_ANGLES)), np.sin(_ANGLES), np.cos(_ANGLES)], axis=1)
_SMALLEST, _LARGEST, _LARGEST_UNRULED = 0.07, 0.5, 0.7  # radii
_RAYS = 6
_MOST_RAYS = 18  # on fewer, a rim may be made of its neighbours
_LEAST_HOLDER = 7  # pixels of radius: a smaller circle has no room for a digit


@dataclass(frozen=True)
class Circle:
    """`y`, `x` and the radii are in pixels of the flat grid."""

    at: Point
    y: float
    x: float
    radius: float
    hollow: float  # the radius inside the rim
    fill: float  # the tone there
    has_rim: bool = False  # darker than its filling
    double: bool = False

    @property
    def color(self) -> str:
        return tone_name(self.fill)

    def disc(self, shape: tuple[int, ...], radius: float) -> tuple[tuple[slice, slice], Mask]:
        """A window of the flat grid, and its pixels within this radius of the centre."""
        top, left = max(int(self.y - radius), 0), max(int(self.x - radius), 0)
        bottom, right = min(int(self.y + radius) + 2, shape[0]), min(int(self.x + radius) + 2, shape[1])
        down, across = np.ogrid[top:bottom, left:right]
        return np.s_[top:bottom, left:right], (down - self.y) ** 2 + (across - self.x) ** 2 <= radius**2


def find_circles(flat: FlatGrid, tones: Tones) -> list[Circle]:
    places, nears = _candidates(flat, tones)
    circles: dict[Point, Circle] = {}
    rays: dict[Point, float] = {}
    if places:
        centres = np.array([flat.pixel(at) for at in places], float)
        fits, roundness = _fit(flat, tones, centres, np.array(nears, float))
        is_wide = np.where(roundness, fits[:, 0] > 0.43 * flat.size, np.array(nears) > 0.4 * flat.size)
        if len(again := np.flatnonzero(is_wide)):  # a bold line close by may make it seem larger
            refits, rounder = _fit(flat, tones, centres[again], np.array(nears)[again] - 3.0)
            better = rounder > roundness[again]
            fits[again[better]], roundness[again[better]] = refits[better], rounder[better]
        for index in np.flatnonzero(roundness).tolist():
            radius, down, across = fits[index].tolist()
            y, x = centres[index].tolist()
            rays[places[index]] = roundness[index]
            circles[places[index]] = _filled(
                tones, Circle(places[index], y + down, x + across, radius, 0, 0), flat
            )
    return [
        circle
        for circle in circles.values()
        if not (
            _is_gap_among(circle, circles, rays[circle.at] < _MOST_RAYS)
            or _part_of_something(flat, tones, circle)
        )
    ]


def _is_gap_among(circle: Circle, circles: dict[Point, Circle], is_partial: bool) -> bool:
    """The paper that four large rings leave between them, or one and the shape in the next cell."""
    around = (circles.get(cell) for cell in touching(circle.at))
    count = sum(
        np.hypot(other.y - circle.y, other.x - circle.x) < other.radius + circle.radius < 2 * other.radius
        for other in around
        if other
    )
    return bool(count == 4 or (count and is_partial and circle.color == "white"))


def _candidates(flat: FlatGrid, tones: Tones) -> tuple[list[Point], list[int]]:
    """Places with ink all round them, and at what radius; the largest radius of a place comes last."""
    largest = _LARGEST_UNRULED if flat.lattice.ruling == "none" else _LARGEST
    radii = np.arange(flat.px(_SMALLEST) + 1, flat.px(largest), 2)
    slack = 2 * flat.px(0.03) + 1
    inked = cv2.dilate((tones.ink > 0.1 + 4 * tones.noise).view(np.uint8), np.ones((slack, slack), np.uint8))
    width, half, edge = inked.shape[1], flat.size // 2, flat.margin * flat.size
    down, across = np.indices((2 * flat.rows + 1, 2 * flat.cols + 1)).reshape(2, -1)
    centres = (down * half + edge) * width + across * half + edge
    offsets = np.round(np.outer(np.sin(_ANGLES), radii)) * width + np.round(np.outer(np.cos(_ANGLES), radii))
    all_round = inked.ravel()[centres[:, None, None] + offsets.astype(int)].sum(axis=1) >= len(_ANGLES) - 1
    all_round[:, :-1] &= ~all_round[:, 1:]
    found = np.argwhere(all_round).tolist()
    return [((int(down[i]) - 1) / 2, (int(across[i]) - 1) / 2) for i, _ in found], [
        radii[k] for _, k in found
    ]


def _fit(flat: FlatGrid, tones: Tones, centres: Doubles, nears: Doubles) -> tuple[Doubles, Doubles]:
    """For each candidate the radius and shift of its outer edge, and on how many rays that edge is round."""
    reach = 0.09 * flat.size
    radii = np.maximum(nears[:, None] + np.arange(-1.5 * reach, reach, 0.5), 0)
    rays = _rays(tones.ink, centres, radii)
    on = rays > np.median(rays.max(axis=2), axis=1)[:, None, None] / 2
    falls = on[..., :-1] & ~on[..., 1:]
    seen = falls.any(axis=2)
    nearest = np.where(falls, np.abs(radii[:, None, :-1] - nears[:, None, None] + 1), np.inf).argmin(axis=2)
    edges = np.take_along_axis(radii, nearest, axis=1) + 0.25
    used = seen
    for _ in range(3):
        waves = (used[..., None] * _WAVES).transpose(0, 2, 1)
        fits = np.linalg.solve(waves @ _WAVES + np.eye(3) * 1e-6, waves @ edges[..., None])[..., 0]
        misses = np.where(seen, np.abs(fits @ _WAVES.T - edges), np.inf)
        tolerance = 0.025 * fits[:, :1] + 0.35 * flat.blur + 0.2
        most = np.take_along_axis(np.sort(misses, axis=1), seen.sum(axis=1, keepdims=True) * 3 // 4, axis=1)
        used = seen & (misses <= np.maximum(tolerance, most))
    radius, shift = fits[:, 0] / flat.size, np.hypot(fits[:, 1], fits[:, 2]) / flat.size
    # Where a circle touches a line or its neighbour it has no outer edge of its own.
    needed = np.where(radius > 0.41, 14, np.where(radius > 0.38, 17, 20))
    # A bold line through a small one takes a third of its rays.
    down, across = (np.abs(centres / flat.size % 1 - 0.5) > 0.25).T
    beyond = (centres <= flat.margin * flat.size) | (
        centres >= np.array(tones.ink.shape) - flat.margin * flat.size
    )
    on_one_line = (down != across) | beyond.any(axis=1)
    needed = np.where(on_one_line & (radius > 0.11) & (radius < 0.25) & tones.clean, 14, needed)
    # So do two through a large one.
    needed = np.where(down & across & (radius > 0.24) & (radius < 0.38) & tones.clean, 15, needed)
    rays_on = (misses < tolerance).sum(axis=1)
    return fits, np.where((rays_on >= needed) & (shift < 0.1) & (radius >= _SMALLEST), rays_on, 0.0)


def _filled(tones: Tones, circle: Circle, flat: FlatGrid) -> Circle:
    blur, is_large = flat.blur, circle.radius > min(0.21 * flat.size, 14)
    radii = np.arange(0, circle.radius, 0.5)
    rings = np.sort(_rays(tones.tone, np.array([[circle.y, circle.x]]), radii[None])[0], axis=0)
    profile = rings[len(rings) // 2]
    # Large circles hold numbers, so their own tone shows best between the number and the rim.
    body = profile[len(radii) // 2 : len(radii) * 4 // 5] if is_large else profile[: len(radii) // 2]
    fill = float(np.median(body))
    if is_large and fill > 0.4:
        fill = float(body.max())
    elif not is_large and circle.radius > _LEAST_HOLDER * blur:  # a small one may hold a number too
        outer = profile[len(radii) * 11 // 20 : len(radii) * 4 // 5]
        if fill > 0.3 and outer.max() > 0.92:
            fill = float(outer.max())
    has_rim = bool(profile[len(radii) * 2 // 3 :].min() < fill - 0.15)
    # Beyond a rim, the tone passes through that of a dark filling again.
    inside = len(radii) - int(profile[::-1][: len(radii) // 3 + 1].argmin()) if has_rim else None
    plain = np.flatnonzero(np.abs(profile[:inside] - fill) < 0.08 + 2 * tones.noise)
    hollow = min(float(radii[plain[-1]]) if len(plain) else 0.0, circle.radius - blur) - 0.75 * blur
    # A second ring is dark on every ray, which no number is.
    inner = np.flatnonzero((rings[-3] < fill - 0.25) & (radii < hollow) & (radii > 0.68 * circle.radius))
    if double := has_rim and fill > 0.4 and len(inner) > 0:
        hollow = float(radii[inner[0]]) - 1.5 * blur - 1
    return Circle(circle.at, circle.y, circle.x, circle.radius, hollow, fill, has_rim, double)


def _rays(image: Floats, centres: Doubles, radii: Doubles) -> Floats:
    """The image by centre, angle and radius."""
    ys, xs = (
        (centres[:, axis, None, None] + wave[:, None] * radii[:, None])
        .astype(np.float32)
        .reshape(len(centres), -1)
        for axis, wave in enumerate((np.sin(_ANGLES), np.cos(_ANGLES)))
    )
    sampled = [
        cv2.remap(image, xs[n : n + 30_000], ys[n : n + 30_000], cv2.INTER_LINEAR)
        for n in range(0, len(xs), 30_000)
    ]
    return np.concatenate(sampled, dtype=np.float32).reshape(len(centres), len(_ANGLES), -1)


def _has_corners(tones: Tones, circle: Circle) -> bool:
    """A small square: ink a little beyond the rim at all four slants, and none farther out."""
    slants = np.array([(-1, -1), (-1, 1), (1, -1), (1, 1)]) * circle.radius / np.sqrt(2)
    near, far = (
        tones.ink[tuple(np.rint((circle.y, circle.x) + slants * reach).astype(int).T)] for reach in (1.2, 1.7)
    )
    return bool(circle.radius > 8 and near.min() > 0.3 and far.max() < 0.15)


def _is_only_lines(tones: Tones, circle: Circle) -> bool:
    """The corner of a bold line, or a scrap of one between two circles, and no dot on it."""
    centre = np.array([[circle.y, circle.x]])
    if circle.color == "gray":
        within = _rays(tones.tone, centre, circle.radius * np.array([[0.3, 0.45, 0.6]]))
        return bool(min(np.mean(within < 0.3), np.mean(within > 0.8)) > 0.2)
    y, x, far, half = round(circle.y), round(circle.x), round(2 * circle.radius), round(circle.radius)
    sections = [tones.ink[y + way, x - half : x + half + 1] for way in (-far, far)]
    sections += [tones.ink[y - half : y + half + 1, x + way] for way in (-far, far)]
    widest = max(float(section.sum() / max(section.max(), 0.3)) for section in sections)
    is_vertex = circle.at[0] % 1 == circle.at[1] % 1
    return circle.color == "black" and is_vertex and 2 * circle.radius < 1.45 * widest


def _part_of_something(flat: FlatGrid, tones: Tones, circle: Circle) -> bool:
    """The bowl of a 6, a G, the crown of a tree, the middle of a sun, or the blur where two lines cross."""
    row, col = circle.at
    if circle.radius > 0.3 * flat.size and not (row % 1 or col % 1):
        radii = np.r_[circle.radius - np.arange(4), circle.radius * np.linspace(1.14, 1.24, 4)]
        slanting = _rays(tones.ink, np.array([[circle.y, circle.x]]), radii[None])[0].reshape(4, 6, 2, 4)[
            :, 2:4
        ]
        on_rim, beyond_rim = (slanting[:, :, part].max(axis=2) > 0.1 for part in (0, 1))
        corners = beyond_rim.all(axis=1)
        if circle.fill < 0.4 and circle.radius < 0.45 * flat.size and (corners & np.roll(corners, 1)).any():
            return True  # the end of a ship
        if on_rim.sum() < 6 or (beyond_rim.all() and circle.radius < 0.45 * flat.size):  # a box, or a square
            return True
    if (row % 1 or col % 1) and tones.clean:
        return _has_corners(tones, circle) or (
            circle.radius < 0.2 * flat.size and _is_only_lines(tones, circle)
        )
    if row % 1 or col % 1:
        return (
            tones.shadowed
            and circle.radius < 0.15 * flat.size
            and circle.color != "white"
            and row % 1 == col % 1
        )
    if circle.radius > 0.34 * flat.size:
        return False
    window = flat.window(circle.at, 0.43)
    ink = tones.ink[window]
    down, across = np.ogrid[window]
    down, across = down - circle.y, across - circle.x
    beyond = np.hypot(down, across) - circle.radius
    if circle.fill > 0.4 and circle.radius > 0.15 * flat.size:
        letter = classify([np.asarray(ink * (beyond < 0.08 * flat.size), np.float32)])[0][0]
        if letter.label in "GQDe" and letter.probability > 0.8:
            return True
    rim = np.abs(beyond + 1) < 1
    rim_ink = _rays(tones.ink, np.array([[circle.y, circle.x]]), circle.radius - np.arange(4.0)[None])[0].max(
        axis=1
    )
    if rim_ink.min() < 0.3 * np.median(rim_ink):  # the gap of a C
        return True
    halo = (ink > 0.4) & (beyond > 1 + flat.blur) & (beyond < 0.15 * flat.size)
    if cv2.connectedComponents(halo.view(np.uint8))[0] > _RAYS:
        return True
    _, labels = cv2.connectedComponents((ink > 0.5 * np.median(ink[rim])).view(np.uint8))
    attached = (labels == np.bincount(labels[rim], minlength=2)[1:].argmax() + 1) & (beyond > 1 + flat.blur)
    if attached.sum() < 0.003 * flat.size**2:
        return False
    # A loop runs on out of the cell, and a mirror line sticks out on both sides.
    sides = sum(side.any() for side in (attached[0], attached[-1], attached[:, 0], attached[:, -1]))
    lean = np.hypot((attached * down).sum(), (attached * across).sum()) / attached.sum()
    return bool(sides < 2 and lean > 0.4 * circle.radius)
