"""Tinted cells under uneven light. A tint ends at the lines all round it, and a shadow ends anywhere."""

import cv2
import numpy as np

from ingest.geometry import Cell
from ingest.vision.reader.flat import Doubles, FlatGrid, Mask

_STEP = 0.06  # of the light, across a line


def tinted_cells(flat: FlatGrid) -> dict[Cell, float]:
    """With the share of the light that each leaves."""
    edge = flat.margin * flat.size
    picture = (flat.pixels[..., None] if flat.color is None else flat.color)[edge:-edge, edge:-edge]
    # Cells and the edges between them, by turns; an edge holds how much lighter it is on its far side.
    steps = np.zeros((2 * flat.rows - 1, 2 * flat.cols - 1, picture.shape[2]))
    steps[1::2, ::2] = _steps_down(picture, flat)
    steps[::2, 1::2] = _steps_down(picture.swapaxes(0, 1), flat).swapaxes(0, 1)
    steps *= _are_rims(steps)[..., None]
    is_open = np.asarray(~steps.any(axis=2))
    is_open[1::2, 1::2] = False
    count, areas = cv2.connectedComponents(is_open.view(np.uint8), connectivity=4)
    rims: list[list[tuple[Cell, Doubles]]] = [[] for _ in range(count)]
    for r, c in np.argwhere(steps.any(axis=2)).tolist():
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
            tints |= dict.fromkeys(map(tuple, np.argwhere(areas[::2, ::2] == area).tolist()), tone)
    return {at: tone for at, tone in tints.items() if tone < 1 - _STEP}


def _steps_down(picture: np.ndarray, flat: FlatGrid) -> Doubles:
    """For each level edge, the log of the light below over that above, at whichever end has less."""
    size = flat.size
    tiles = picture.reshape(len(picture) // size, size, -1, size, picture.shape[2])
    near = slice(flat.px(0.12), flat.px(0.21))
    ends = slice(flat.px(0.14), flat.px(0.4)), slice(flat.px(0.6), flat.px(0.86))
    above, below = (
        np.log(np.array([np.percentile(some[:, near, :, end], 70, axis=(1, 3)) for end in ends]) + 4)
        for some in (tiles[:-1, ::-1], tiles[1:])
    )
    steps = below - above
    return np.asarray(np.where(steps[0] * steps[1] > 0, np.sign(steps[0]) * np.abs(steps).min(axis=0), 0))


def _are_rims(steps: Doubles) -> Mask:
    """The clear steps, and the slight ones that finish the outline of a cell that has two."""
    sizes = np.abs(steps).max(axis=2)
    clear = sizes > _STEP
    beside = cv2.getStructuringElement(cv2.MORPH_CROSS, (3, 3))
    is_begun = np.asarray(cv2.filter2D(clear.view(np.uint8), -1, beside, borderType=cv2.BORDER_CONSTANT)) > 1
    is_begun[1::2] = is_begun[:, 1::2] = False
    return np.asarray(clear | ((sizes > _STEP / 2) & (cv2.dilate(is_begun.view(np.uint8), beside) > 0)))
