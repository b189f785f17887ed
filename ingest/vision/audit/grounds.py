"""The colour of each cell's ground and the ink of its sides, which need no network."""

import numpy as np
from numpy.typing import NDArray

from ingest.pages.page import Pixels
from ingest.vision.audit.network import CELL

Colors = NDArray[np.float64]  # for each place: row, column, channel

_CORNER = 12  # pixels from a cell's centre, down and across
_BESIDE = 6  # pixels from a line
_STEP = 0.08  # of the light


def _at(picture: Pixels, down: int, across: int) -> Colors:
    rows, cols = (np.arange(CELL // 4, side, CELL // 2) for side in picture.shape[:2])
    return np.asarray(picture.take(rows + down, 0, mode="clip").take(cols + across, 1, mode="clip"), float)


def grounds_of(picture: Pixels) -> Colors:
    corners = [_at(picture, down, across) for down in (-_CORNER, _CORNER) for across in (-_CORNER, _CORNER)]
    return np.asarray(np.median(corners, axis=0))


def sharp_sides(picture: Pixels, is_cell: NDArray[np.bool_]) -> NDArray[np.intp]:
    """On how many sides the next cell is lighter all at once. A shadow pays no heed to the lines."""
    sides = np.zeros(is_cell.shape, np.intp)
    for down, across in ((0, 1), (1, 0), (0, -1), (-1, 0)):
        # Clear of a clue, at both ends of the side.
        within, beyond = (
            np.array(
                [
                    _at(picture, reach * down + along * across, reach * across + along * down)
                    for along in (-10, -8, 8, 10)
                ]
            )
            for reach in (CELL // 2 - _BESIDE, CELL // 2 + _BESIDE)
        )
        steps = np.median(1 - within / np.maximum(beyond, 1), axis=0).max(axis=2)
        sides += (steps > _STEP) & np.roll(is_cell, (-2 * down, -2 * across), (0, 1))
    return sides


def is_outlined(picture: Pixels) -> NDArray[np.bool_]:
    """The edges on which a line lies."""
    reach = range(-2, 3)
    darkest = np.min([_at(picture, n, n) for n in reach], axis=0)
    return np.asarray((darkest < 0.6 * picture.max()).any(axis=2))


def edge_weights(picture: Pixels) -> Colors:
    """The ink across the middle of each edge."""
    reach, paper = range(-_BESIDE, _BESIDE + 1), picture.max()
    level = sum(paper - _at(picture, n, 0) for n in reach)
    upright = sum(paper - _at(picture, 0, n) for n in reach)
    is_level = np.arange(np.shape(level)[1]) % 2 == 1
    return np.asarray(np.where(is_level[:, None], level, upright).mean(axis=2))
