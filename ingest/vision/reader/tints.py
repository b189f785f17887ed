"""Tinted cells under uneven light. A tint ends at the lines all round it, and a shadow ends anywhere."""

import cv2
import numpy as np

from ingest.geometry import Cell
from ingest.vision.reader.flat import Doubles, FlatGrid, Mask

_STEP = 0.06  # of the light, across a line


def cells_in(mask: Mask) -> list[Cell]:
    return [(r, c) for r, c in np.argwhere(mask).tolist()]


def tinted_cells(flat: FlatGrid) -> dict[Cell, float]:
    """With the share of the light that each leaves."""
    edge = flat.margin * flat.size
    picture = (flat.pixels[..., None] if flat.color is None else flat.color)[edge:-edge, edge:-edge]
    # Without the lines, or the rim of a ring, which would darken a cell's sides.
    smooth = cv2.blur(picture, (3, 3))
    closed = cv2.morphologyEx(smooth, cv2.MORPH_CLOSE, np.ones((flat.px(0.2) | 1,) * 2, np.uint8))
    picture = np.asarray(closed, np.uint8).reshape(*picture.shape[:2], -1)
    # Cells and the edges between them, by turns; an edge holds how much lighter it is on its far side.
    steps = np.zeros((2 * flat.rows - 1, 2 * flat.cols - 1, picture.shape[2]))
    steps[1::2, ::2] = _steps_down(picture, flat)
    steps[::2, 1::2] = _steps_down(picture.swapaxes(0, 1), flat).swapaxes(0, 1)
    # A slight step may finish an outline that clear ones begin, and a shadow may cancel one side of four.
    sizes = np.abs(steps).max(axis=2)
    is_rim = (sizes > _STEP) | ((sizes > _STEP / 2) & _round_cells_with(sizes > _STEP, 2))
    is_shut = is_rim | _round_cells_with(sizes > _STEP, 3)
    return _darker_areas(steps, is_rim, is_shut) | _darker_areas(steps, is_rim, is_rim)


def _darker_areas(steps: Doubles, is_rim: Mask, is_shut: Mask) -> dict[Cell, float]:
    is_open = ~is_shut
    is_open[1::2, 1::2] = False
    count, areas = cv2.connectedComponents(is_open.view(np.uint8), connectivity=4)
    rims: list[list[tuple[Cell, Doubles]]] = [[] for _ in range(count)]
    for r, c in np.argwhere(is_rim).tolist():
        down, across, step = r % 2, c % 2, steps[r, c]
        way = 1 if step.sum() > 0 else -1
        darker, lighter = areas[r - way * down, c - way * across], areas[r + way * down, c + way * across]
        if darker != lighter:
            rims[darker].append(((way * down, way * across), way * step))
    tints: dict[Cell, float] = {}
    for area, rim in enumerate(rims):
        # The shadow of a fold may run along one line, and paper is darker than a glare.
        if len(rim) > 2 and len({side for side, _ in rim}) > 1 and np.mean(areas[::2, ::2] == area) < 0.6:
            tone = float(np.exp(-np.median([step.mean() for _, step in rim])))
            tints |= dict.fromkeys(cells_in(areas[::2, ::2] == area), tone)
    return {at: tone for at, tone in tints.items() if tone < 1 - _STEP}


def _steps_down(picture: np.ndarray, flat: FlatGrid) -> Doubles:
    """For each level edge, the log of the light below over that above, at whichever end has less."""
    size = flat.size
    tiles = picture.reshape(len(picture) // size, size, -1, size, picture.shape[2])
    near = slice(flat.px(0.12), flat.px(0.21))
    ends = slice(flat.px(0.12), flat.px(0.26)), slice(flat.px(0.74), flat.px(0.88))  # clear of a disc
    tops, bottoms = (
        np.log(np.array([np.percentile(some[:, near, :, end], 70, axis=(1, 3)) for end in ends]) + 4)
        for some in (tiles, tiles[:, ::-1])
    )
    steps, drifts = tops[:, 1:] - bottoms[:, :-1], bottoms - tops
    # A shadow goes on deepening within the cells on either side.
    way = np.sign(steps[0])
    drift = 1.5 * np.minimum(way * drifts[:, 1:], way * drifts[:, :-1])
    return np.asarray(way * np.maximum((way * steps - np.maximum(drift, 0)).min(axis=0), 0))


def _round_cells_with(edges: Mask, least: int) -> Mask:
    """All the edges of the cells that have so many of these."""
    beside = cv2.getStructuringElement(cv2.MORPH_CROSS, (3, 3))
    cells = (
        np.asarray(cv2.filter2D(edges.view(np.uint8), -1, beside, borderType=cv2.BORDER_CONSTANT)) >= least
    )
    cells[1::2] = cells[:, 1::2] = False
    return np.asarray((cv2.dilate(cells.view(np.uint8), beside) > 0) & ~cells)
