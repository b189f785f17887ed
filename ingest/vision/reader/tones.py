"""Tell paper, shading and shadow apart, so that what remains is ink."""

from dataclasses import dataclass, replace
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from ingest.geometry import Cell
from ingest.vision.reader.flat import FlatGrid, Floats, Mask
from ingest.vision.reader.tints import cells_in, tinted_cells

_SAMPLES = 12  # along a cell's side
_OFFSETS = np.linspace(-0.39, 0.39, _SAMPLES)
_DOWN, _ACROSS = (axis.ravel() for axis in np.meshgrid(_OFFSETS, _OFFSETS, indexing="ij"))
_CORNERS = np.hypot(_DOWN, _ACROSS) > 0.49  # clear of the largest circle that a cell holds
_EACH_CORNER = np.array(
    [np.flatnonzero(_CORNERS & (_DOWN * a > 0) & (_ACROSS * b > 0)) for a in (-1, 1) for b in (-1, 1)]
)
_HALVES = {
    "up-right": _ACROSS - _DOWN > 0.1,
    "down-left": _DOWN - _ACROSS > 0.1,
    "up-left": _DOWN + _ACROSS < -0.1,
    "down-right": _DOWN + _ACROSS > 0.1,
}
_RIM = np.maximum(np.abs(_DOWN), np.abs(_ACROSS)) > 0.38
_DIAGONALS = (("up-right", "down-left"), ("up-left", "down-right"))
_SMALLEST_STEP = 0.07  # of light across a line, below which both cells are the same paper


@dataclass(frozen=True)
class Tones:
    """Tones run from 0, black, to 1, paper."""

    tone: Floats  # of each pixel, with shadows lifted
    ground: Floats  # of each cell, margin included
    halves: dict[Cell, dict[str, float]]  # cells in two tones, by the corner that each half fills
    ink: Floats  # how far each pixel stands out from its cell's ground, darker or lighter
    noise: float
    clean: bool  # drawn by a program, not scanned or photographed
    shadowed: bool


def read_tones(flat: FlatGrid) -> Tones:
    inner = np.s_[flat.margin : -flat.margin, flat.margin : -flat.margin]
    if (screened := _screened(flat))[inner].sum() > 2:
        flat = _descreened(flat, screened)
    samples = _cell_samples(flat.pixels, flat.size)
    ground, filled = _grounds(samples)
    # Compression leaves white paper white, and ruffles a tint.
    slack = np.where((ground < 235) & (ground[inner].max() > 253), 3, 1)[..., None]
    plain = np.abs(samples - ground[..., None]) <= slack
    is_stark = ((samples < 3) | (samples > 252)).mean(axis=2) > 0.75
    even = ((plain.mean(axis=2) > 0.4) | (plain[..., _CORNERS].mean(axis=2) > 0.85) | is_stark)[inner]
    light = ground[inner] >= 0.6 * ground[inner].max()
    clean = _is_square_on(flat) and bool(even[light].mean() > 0.6 and _few_tones(flat, ground[inner][light]))
    shadowed, noise, dim = False, 0.0, dict[Cell, float]()
    if clean:
        paper = max(float(ground[inner].max()), 1.0)
        tone = flat.pixels * np.float32(1 / paper)
        # A disc may be but little darker than its cell, whose own tone then shows only in the corners.
        corner = np.median(samples[..., _CORNERS], axis=2)
        is_plain = (np.abs(samples[..., _CORNERS] - corner[..., None]) <= 3).mean(axis=2) > 0.8
        ground = np.where(is_plain & (corner > ground + 8), corner, ground)
        samples, ground = samples / paper, _round_large_shapes(flat, tone, ground / paper)
    else:
        # Blur spreads a large symbol into its cell's corners.
        ground = np.where(filled, cv2.dilate(ground, np.ones((3, 3), np.uint8)), ground)
        ground, lamp = _shading(samples, ground, inner)
        shadowed = bool(np.percentile(lamp[inner], 5) < 0.9 * np.percentile(lamp[inner], 95))
        if shadowed:
            is_light = ground[inner] > 0.45
            dim = dict.fromkeys(cells_in(is_light & (ground[inner] < 0.92)), 1)
            dim |= {at: min(max(tint, 0.55), 0.9) for at, tint in tinted_cells(flat).items() if is_light[at]}
            lamp, ground = np.where(ground > 0.45, lamp * ground, lamp), np.where(ground > 0.45, 1, ground)
        tone = _lift_shadows(flat, ground, lamp, dim)
        for at, tint in dim.items():
            ground[inner][at] = tint
        samples = _cell_samples(tone, flat.size)
        spread = np.diff(np.percentile(samples[inner][light], [55, 85], axis=1), axis=0)
        noise = float(np.median(spread))
    halves = {} if shadowed else _two_tone_cells(samples[inner], 0.04 + 2 * noise)
    ink = _ink(flat, tone, ground, halves)
    tinted = (ground < 0.92) & (ground > 0.3)
    if tinted[inner].sum() > 2 and (screened[inner].sum() > 2 or not clean):
        # A tint is grainier than paper.
        grain = float(
            np.median(np.percentile(_cell_samples(ink, flat.size)[inner][tinted[inner]], 65, axis=1))
        )
        for r, c in np.argwhere(tinted).tolist():
            part = ink[flat.window((r - flat.margin, c - flat.margin))]
            part[:] = np.maximum(part - min(2.5 * grain, 0.3), 0) / (1 - min(2.5 * grain, 0.3))
    return Tones(tone, ground, halves, ink, noise, clean, shadowed)


def _screened(flat: FlatGrid) -> Mask:
    """Cells in halftone: the tone changes everywhere. Fine print has a plain ground between its strokes."""
    rough = cv2.morphologyEx(flat.pixels, cv2.MORPH_GRADIENT, np.ones((5, 5), np.uint8)) > 16
    screened = _cell_samples(rough, flat.size).mean(axis=2) > 0.94
    if screened.any():  # a ring full of fine print has bare paper round it
        screened &= _cell_samples(flat.pixels, flat.size)[..., _CORNERS].min(axis=2) < 250
    return np.asarray(screened)


def _descreened(flat: FlatGrid, screened: Mask) -> FlatGrid:
    pixels = flat.pixels.copy()
    for r, c in np.argwhere(screened).tolist():
        window = flat.window((r - flat.margin, c - flat.margin), 0.47)
        pixels[window] = cv2.GaussianBlur(pixels[window], (0, 0), 0.03 * flat.size)
    return replace(flat, pixels=pixels)


def _cell_samples(image: NDArray[Any], size: int) -> Floats:
    rows, cols = image.shape[0] // size, image.shape[1] // size
    within = np.round((_OFFSETS + 0.5) * size).astype(int)
    picked = image.reshape(rows, size, cols, size)[:, within][:, :, :, within]
    return np.asarray(picked.transpose(0, 2, 1, 3).reshape(rows, cols, -1), np.float32)


def _grounds(samples: Floats) -> tuple[Floats, Mask]:
    """A cell's usual tone, or that of its corners when a disc covers most of it; and where one does."""
    ranked = np.sort(samples, axis=2)
    count = ranked.shape[2]
    middle, upper = ranked[..., count // 2], ranked[..., count * 7 // 10]
    usual = np.where(middle > 0.45 * upper.max(), upper, middle)
    corners = np.sort(samples[..., _CORNERS], axis=2)
    low, high = corners[..., corners.shape[2] // 5], corners[..., corners.shape[2] * 2 // 5]
    # A Kakuro block has white in its corners too, from its diagonal and sums, but it does not fill all four.
    beside = samples[..., _EACH_CORNER]
    dark_disc = np.minimum(high, np.median(beside, axis=3).min(axis=2)) > usual + 0.15 * upper.max()
    lightest = corners[..., -2]
    light_disc = (lightest - low < 0.02 * upper.max()) & (lightest < usual - 0.1 * upper.max())
    rim = corners[..., corners.shape[2] * 7 // 10]
    return np.where(dark_disc, rim, np.where(light_disc, low, usual)), dark_disc


def _round_large_shapes(flat: FlatGrid, tone: Floats, ground: Floats) -> Floats:
    """A square or a broad line may cover all the samples of a cell, and still leave paper round it."""
    size, rim = flat.size, flat.px(0.425)
    near = [size // 2 - rim - 1, size // 2 - rim, size // 2, size // 2, size // 2 + rim, size // 2 + rim + 1]
    picked = tone.reshape(len(ground), size, -1, size)[:, near][..., near].transpose(0, 2, 1, 3)
    paper = picked.reshape(*ground.shape, 3, 2, 3, 2).max(axis=(3, 5)) > 0.96
    corners = paper[..., ::2, ::2].sum(axis=(2, 3))
    sides = paper.sum(axis=(2, 3)) - corners - paper[..., 1, 1]
    facing = paper[..., 1, ::2].all(axis=2) | paper[..., ::2, 1].all(axis=2)
    is_paper = ((corners >= 3) & (sides >= 2)) | (facing & (corners >= 2) & (sides >= 3))
    return np.where(is_paper & (ground < 0.96), np.float32(1), ground)


def _is_square_on(flat: FlatGrid) -> bool:
    """A fax has flat tones too, but seldom lies straight."""
    (x0, y0), (_, y1) = flat.lattice.vertices[0, [0, -1]]
    return bool(
        max(abs(y1 - y0), abs(flat.lattice.vertices[-1, 0, 0] - x0)) < max(0.06 * flat.lattice.pitch, 2)
    )


def _few_tones(flat: FlatGrid, grounds: Floats) -> bool:
    """Print has a few flat tints; light falls off by degrees."""
    is_tint = (grounds < 235) & (grounds.max() > 253)
    counts = np.sort(np.bincount(np.where(is_tint, grounds // 8, grounds).astype(int)))
    return bool(counts[-3 if flat.color is None else -10 :].sum() > 0.9 * grounds.size)


def _shading(samples: Floats, ground: Floats, inner: tuple[slice, slice]) -> tuple[Floats, Floats]:
    """Each cell's tone, and the light on it. Shading changes at a line; a shadow changes anywhere."""
    rows, cols = ground.shape
    squares = samples.reshape(rows, cols, _SAMPLES, _SAMPLES)
    level = np.log(ground + 4)
    index = np.arange(rows * cols).reshape(rows, cols)
    playing = np.zeros((rows, cols), bool)
    playing[inner] = True
    joins: list[tuple[float, float, int, int]] = []
    for near, far, strips in (
        (np.s_[:-1], np.s_[1:], (squares[:, :, -3:], squares[:, :, :3])),
        (np.s_[:, :-1], np.s_[:, 1:], (squares[..., -3:], squares[..., :3])),
    ):
        before, after = (np.log(np.percentile(strip, 75, axis=(2, 3)) + 4) for strip in strips)
        whole, sharp = level[far] - level[near], after[far] - before[near]
        steps = np.where(np.minimum(np.abs(whole), np.abs(sharp)) < _SMALLEST_STEP, 0, whole)
        both = playing[near] & playing[far]
        joins += zip(np.abs(steps[both]), steps[both], index[near][both], index[far][both], strict=True)
    relative = np.zeros(rows * cols)
    group = index.ravel().copy()
    for _, change, a, b in sorted(joins):
        if group[a] != group[b]:
            moved = group == group[b]
            relative[moved] += relative[a] + change - relative[b]
            group[moved] = group[a]
    shades = np.exp(relative.reshape(rows, cols))
    tones = np.where(playing, np.minimum(shades / np.percentile(shades[inner], 85), 1), 1).astype(np.float32)
    return tones, ((ground + 4) / tones - 4).astype(np.float32)


def _lift_shadows(flat: FlatGrid, ground: Floats, lamp: Floats, dim: dict[Cell, float]) -> Floats:
    """`dim` are the cells that are darker than their neighbours, each with the tone that it is to keep."""
    coarse = 8  # samples of the light along a cell's side
    shape = (ground.shape[1] * coarse, ground.shape[0] * coarse)
    small = cv2.resize(flat.pixels, shape, interpolation=cv2.INTER_AREA).astype(np.float32)
    shaded = cv2.resize((ground < 0.93).astype(np.uint8), shape, interpolation=cv2.INTER_NEAREST) > 0
    small[shaded] = cv2.resize(lamp, shape, interpolation=cv2.INTER_NEAREST)[shaded]
    light = cv2.blur(cv2.morphologyEx(small, cv2.MORPH_CLOSE, np.ones((coarse + 1,) * 2, np.uint8)), (3, 3))
    field = cv2.resize(np.maximum(light, 8), flat.pixels.shape[::-1])
    for at, tint in dim.items():
        window = flat.window(at)
        close = cv2.morphologyEx(flat.pixels[window], cv2.MORPH_CLOSE, np.ones((flat.px(0.4),) * 2, np.uint8))
        field[window] = np.maximum(cv2.blur(close, (5, 5)), 8) / tint
    return np.asarray(cv2.GaussianBlur(flat.pixels, (3, 3), 0.7) / field, np.float32)


def _two_tone_cells(samples: Floats, tolerance: float) -> dict[Cell, dict[str, float]]:
    """Kakuro blocks and Shakashaka triangles."""
    cells: dict[Cell, dict[str, float]] = {}
    for names in _DIAGONALS:
        halves = [samples[..., _HALVES[name]] for name in names]
        tones = [np.sort(half, axis=2)[..., half.shape[2] // 2] for half in halves]
        even = [
            (np.abs(h - t[..., None]) < tolerance).mean(axis=2) for h, t in zip(halves, tones, strict=True)
        ]
        split = (np.abs(tones[0] - tones[1]) > 0.15) & (np.minimum(*even) > 0.5) & (np.maximum(*even) > 0.85)
        for r, c in np.argwhere(split).tolist():
            both = {name: float(tone[r, c]) for name, tone in zip(names, tones, strict=True)}
            darker = min(both, key=both.__getitem__)
            # A broad line that bends fills much of one half too, but not along the cell's sides.
            if np.mean(np.abs(samples[r, c, _HALVES[darker] & _RIM] - both[darker]) < 2 * tolerance) > 0.6:
                cells[r, c] = both
    return cells


def _ink(flat: FlatGrid, tone: Floats, ground: Floats, halves: dict[Cell, dict[str, float]]) -> Floats:
    ink = np.maximum(1 - tone, 0, dtype=np.float32)
    for r, c in np.argwhere(ground < 0.97).tolist():
        window = flat.window((r - flat.margin, c - flat.margin))
        ink[window] = contrast(tone[window], float(ground[r, c]))
    down, across = np.indices((flat.size, flat.size))
    for cell, tones in halves.items():
        window = flat.window(cell)
        first = across > down if "up-right" in tones else down + across < flat.size
        ink[window] = np.where(first, *(contrast(tone[window], half) for half in tones.values()))
    return ink


def contrast(tone: Floats, ground: float) -> Floats:
    """Dark grounds carry white ink, light ones black, and grey ones either."""
    darker = (ground - tone) / ground if ground > 0.22 else np.zeros_like(tone)
    lighter = (tone - ground) / max(1 - ground, 0.4) if ground < 0.9 else np.zeros_like(tone)
    return np.clip(np.maximum(darker, lighter), 0, 1).astype(np.float32)
