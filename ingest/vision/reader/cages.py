"""Cages: outlines, most often dashed, that run just inside their cells."""

from dataclasses import replace
from itertools import product

import cv2
import numpy as np

from ingest.geometry import STRAIGHT, Cell, Grid, between, step
from ingest.model.board import Mark
from ingest.vision.reader.cage_sums import cage_sums
from ingest.vision.reader.flat import FlatGrid, Floats, Mask
from ingest.vision.reader.pieces import Piece, cut_pieces
from ingest.vision.reader.tones import Tones

_NEAREST, _DEEPEST = 0.02, 0.2  # from a cell's side
_LEAST_FENCED = 0.74  # of a cage's sides: its sum may hide one


def take_cages(flat: FlatGrid, grid: Grid, tones: Tones, covered: Mask) -> tuple[list[Mark], Tones]:
    """The cages, and the grid without their outlines."""
    faint, first = 0.15 + 3 * tones.noise, flat.px(_NEAREST)
    whole = _strips(flat, np.where(covered, np.float32(0), tones.ink) if covered.any() else tones.ink)
    # Only what paper parts from the grid's own line.
    masses = whole.mean(axis=4)
    apart = np.minimum.accumulate(masses, axis=3) < 0.7 * masses
    if tones.clean and flat.lattice.ruling == "solid":  # or that has gaps, which the line has not
        apart |= (whole.min(axis=4) < 0.3 * masses) & (masses > 0.2)
    strips = whole[..., first:, :]
    clear = flat.px(0.05) + round(flat.blur) - 1
    if (apart & (masses > 0.3 * faint))[1:-1, 1:-1, :, first:-clear].any(axis=3).sum() < 4:
        return [], tones
    peaks = strips.max(axis=4)
    on = strips > np.maximum(peaks[..., None] / 2, faint)
    duty, breaks = on.mean(axis=4), (on[..., 1:] != on[..., :-1]).sum(axis=4)
    mass = masses[..., first:]
    thin = (mass[..., clear:] < 0.4 * mass[..., :-clear]) & apart[..., first:-clear]
    dashed = thin & ((duty > 0.25) & (breaks >= 3))[..., :-clear]
    kinds = (dashed, True), (thin & (duty > 0.9)[..., :-clear], False)
    for votes, is_dashed in sorted(kinds, key=lambda kind: -int(kind[0][1:-1, 1:-1].any(axis=3).sum())):
        counts = (votes * mass[..., :-clear])[1:-1, 1:-1].sum(axis=(0, 1, 2))
        inset = int(counts.argmax())
        # Each outline is rounded to pixels in its own way, and may keep clear of a bold line.
        slack = flat.px(0.035)
        depths = slice(max(inset - slack, 0), inset + slack + 1)
        sure = votes[..., depths].any(axis=3)
        if sure[1:-1, 1:-1].sum() < 3:
            continue
        level = float(np.percentile(peaks[..., :-clear][..., depths].max(axis=3)[sure], 35))
        near = (strips[..., depths, :] * apart[..., first:, None][..., depths, :]).max(axis=3) > level / 2
        thirds = np.stack([part.any(axis=3) for part in np.array_split(near, 3, axis=3)])
        fenced = sure | (thirds.all(axis=0) & (near.mean(axis=3) > 0.3))
        # A sum stands in the way of the top and left sides, where they start.
        fenced[..., [0, 2]] |= (thirds[2] & (near[..., -near.shape[3] // 2 :].mean(axis=3) > 0.25))[
            ..., [0, 2]
        ]
        cages = [cells for cells in _fenced_in(fenced, sure) if any(cell in grid for cell in cells)]
        if cages and (is_dashed or any(len(cells) > 1 for cells in cages)):
            ink = _wiped(
                flat,
                tones.ink,
                cages,
                *_outlines(flat, cages, whole, first + inset),
                level,
                is_dashed=is_dashed,
            )
            grounds = np.kron(tones.ground, np.ones((flat.size,) * 2, np.float32))
            bare = replace(tones, ink=ink, tone=np.where(ink < tones.ink, grounds * (1 - ink), tones.tone))
            return [Mark(kind="cage", cells=tuple(cells)) for cells in cages], bare
    return [], tones


def _strips(flat: FlatGrid, ink: Floats) -> Floats:
    """By row, column, side in the order of STRAIGHT, depth and place along that side."""
    size = flat.size
    tiles = ink.reshape(ink.shape[0] // size, size, -1, size).transpose(0, 2, 1, 3)
    last, along = flat.px(_DEEPEST + 0.06), slice(flat.px(0.2), flat.px(0.8))
    inward, backward = slice(1, last), slice(size - 1, size - last, -1)
    turned = tiles.swapaxes(2, 3)
    return np.stack([side[..., depth, along] for side in (tiles, turned) for depth in (inward, backward)], 2)


def _fenced_in(fenced: Mask, sure: Mask) -> list[list[Cell]]:
    """The flags go by row, column and side, with the margin's cells."""
    sheet = Grid(*fenced.shape[:2])
    walls = {between((r, c), step((r, c), STRAIGHT[side])) for r, c, side in np.argwhere(fenced).tolist()}
    cages = []
    for area in sheet.areas(sheet.cells, walls):
        cells = set(area)
        sides = list(product(area, range(4)))
        outline = [(*cell, k) for cell, k in sides if step(cell, STRAIGHT[k]) not in cells]
        if (
            np.mean([fenced[side] for side in outline]) >= _LEAST_FENCED
            and np.mean([sure[side] for side in outline]) >= 0.45
        ):
            cages.append(sorted((r - 1, c - 1) for r, c in area))
    return cages


def _outlines(flat: FlatGrid, cages: list[list[Cell]], strips: Floats, inset: int) -> tuple[Mask, Mask]:
    """Where the outlines run, and where the grid's own lines do. Each side is measured for itself."""
    size, slack = flat.size, flat.px(0.015) + round(flat.blur)
    band, lines = np.zeros((2, *flat.pixels.shape), bool)
    floors = np.percentile(strips, 20, axis=4)[..., : inset + 2]
    gaps = (floors <= floors.min(axis=3, keepdims=True) + 0.1).argmax(axis=3) + 1
    # A sum stands where a top or left side starts.
    whole, ends = (part.mean(axis=4) for part in (strips, strips[..., -strips.shape[4] // 3 :]))
    beyond_gap = np.arange(strips.shape[3]) >= gaps[..., None] - 1
    depths, end_depths = (
        (m * beyond_gap)[..., : inset + flat.px(0.05) + 1].argmax(axis=3) for m in (whole, ends)
    )

    def from_side(mask: Mask, cell: Cell, side: int) -> Mask:
        tile = mask[flat.window(cell)]
        return (tile if side < 2 else tile.T)[:: -1 if side % 2 else 1]

    for (row, col, side), gap in np.ndenumerate(gaps):
        from_side(lines, (row - flat.margin, col - flat.margin), side)[: gap - side % 2] = True
    own = []
    for cells in cages:
        for cell, side in product(cells, range(4)):
            if step(cell, STRAIGHT[side]) not in cells:
                seen = end_depths if cell == cells[0] and side in (0, 2) else depths
                depth = int(seen[cell[0] + flat.margin, cell[1] + flat.margin, side])
                own.append(depth)
                from_side(band, cell, side)[max(depth - slack, 0) : depth + 2 + slack - side % 2] = True
    deepest = int(np.percentile(own, 90))
    for cells in cages:  # round the inner corners
        (top, left), (bottom, right) = np.min(cells, axis=0), np.max(cells, axis=0)
        shape = np.zeros((bottom - top + 1, right - left + 1), np.uint8)
        shape[tuple((np.array(cells) - (top, left)).T)] = 1
        area = shape.repeat(size, axis=0).repeat(size, axis=1)
        outer, inner = (
            cv2.erode(area, np.ones((2 * depth + 1,) * 2, np.uint8), borderValue=(0,))
            for depth in (max(inset - slack, 0), deepest + slack + 2)
        )
        y, x = (top + flat.margin) * size, (left + flat.margin) * size
        band[y : y + area.shape[0], x : x + area.shape[1]] |= outer > inner
    return band, lines


def _wiped(
    flat: FlatGrid,
    ink: Floats,
    cages: list[list[Cell]],
    band: Mask,
    lines: Mask,
    level: float,
    *,
    is_dashed: bool,
) -> Floats:
    """The ink without the band, but for the clues that reach into it."""

    def off_band(piece: Piece) -> float:
        return float((piece.ink * ~band[piece.window]).sum() / piece.ink.sum())

    pieces = [piece for piece in cut_pieces(ink, (ink > 0.45 * level) & ~lines) if band[piece.window].any()]
    clues = [piece for piece in pieces if off_band(piece) > 0.12 and piece.extent < 0.85 * flat.size]
    sums = cage_sums(flat, ink * ~lines, band, [cells[0] for cells in cages])
    clues = [
        c
        for c in clues
        if (c.height > 0.4 * flat.size and off_band(c) > 0.6) or all(max(c.gap(digit)) >= 0 for digit in sums)
    ]
    fringe = (cv2.dilate(band.view(np.uint8), np.ones((5, 5), np.uint8)) > 0) & (ink < 0.4 * level) & ~lines
    kept = np.where(band | fringe, _crossing(flat, ink, lines | is_dashed), ink)
    for clue in (*clues, *sums):
        np.maximum(kept[clue.window], clue.ink, out=kept[clue.window])
    return kept


def _crossing(flat: FlatGrid, ink: Floats, unbroken: Mask) -> Floats:
    """The ink that is too broad for an outline, or too long for its dashes: lines that run through a cage.

    A level or upright line counts only in `unbroken`, where no solid outline can be taken for one.
    """
    long = flat.px(0.34) | 1
    kernels = [
        np.ones((flat.px(0.07) + round(flat.blur),) * 2, np.uint8),
        np.eye(long, dtype=np.uint8),
        np.eye(long, dtype=np.uint8)[::-1].copy(),
    ]
    opened = np.max([cv2.morphologyEx(ink, cv2.MORPH_OPEN, kernel) for kernel in kernels], axis=0)
    for shape in ((1, 2 * long - 1), (2 * long - 1, 1)):  # a bold line joins the dashes on either side of it
        np.maximum(
            opened,
            cv2.morphologyEx(ink, cv2.MORPH_OPEN, np.ones(shape, np.uint8)),
            out=opened,
            where=unbroken,
        )
    return np.where(opened > 0.1, np.minimum(opened, ink), np.float32(0))
