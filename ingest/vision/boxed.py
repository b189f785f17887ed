"""The lattice within a box that a person has drawn round a grid."""

from dataclasses import replace

import cv2
import numpy as np

from ingest.geometry import Box
from ingest.pages.page import Pixels
from ingest.vision.finder import find_grids
from ingest.vision.lattice import Lattice

_SLACK = 0.02  # of the box's side: a hand may cut the outline off
_LOOSEST = 0.3  # of the box's side: how far in the outline may lie, behind outside clues
_PAPER = 40  # pixels round the part, since the finder expects a margin
_LEAST_PITCH = 4  # pixels


def lattice_in(pixels: Pixels, box: Box, size: tuple[int, int] | None) -> Lattice | None:
    """The finder looks again, at this part alone. Given rows and columns need no finder."""
    slack = _SLACK * max(box[2] - box[0], box[3] - box[1])
    x0, top = (max(round(side - slack), 0) for side in box[:2])
    x1, bottom = (max(round(side + slack), 0) for side in box[2:])
    part = pixels[top:bottom, x0:x1]
    if any(side < _LEAST_PITCH * count for side, count in zip(part.shape, size or (1, 1), strict=True)):
        return None
    found = find_grids(np.pad(part, _PAPER, constant_values=int(np.percentile(part, 90)))).lattices
    if fitting := [each for each in found if size is None or _is_meant(each, size, part)]:
        largest = max(fitting, key=lambda each: each.rows * each.cols * each.pitch**2)
        return replace(largest, vertices=largest.vertices + np.array([x0 - _PAPER, top - _PAPER], np.float32))
    if size is None:
        return None
    ys, xs = top + _even_lines(part, size[0]), x0 + _even_lines(part.T, size[1])
    return Lattice(np.stack(np.meshgrid(xs, ys), axis=2).astype(np.float32))


def _is_meant(lattice: Lattice, size: tuple[int, int], part: Pixels) -> bool:
    """A pattern within the grid can have as many rows and columns as the grid itself."""
    fills = lattice.pitch * lattice.cols > (1 - _LOOSEST) * part.shape[1]
    return fills and (lattice.rows, lattice.cols) == size


def _even_lines(part: Pixels, cells: int) -> np.ndarray:
    """Where the level lines of so many rows lie on most ink."""
    length = len(part)
    darkness = (255 - part).mean(axis=1, dtype=np.float32, keepdims=True)
    # Shading is wider than a third of a cell. The root keeps one bold line from outweighing the thin ones.
    narrow = cv2.morphologyEx(darkness, cv2.MORPH_TOPHAT, np.ones((length // cells // 3 | 1, 1), np.uint8))
    ink = np.sqrt(cv2.GaussianBlur(narrow, (1, 0), 0, sigmaY=1.5).ravel())
    inset = np.arange(max(round(_LOOSEST * length), 1))
    first, last = inset[:, None], length - 1 - inset[None, :]
    score = sum(ink[np.rint(first + (last - first) * line / cells).astype(int)] for line in range(cells + 1))
    start, end = np.unravel_index(np.argmax(score), (len(inset), len(inset)))
    return np.linspace(start, length - 1 - end, cells + 1)
