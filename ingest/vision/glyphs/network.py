"""The convolutional network, run with numpy. `fixtures.training` makes its weights."""

from functools import cache
from pathlib import Path

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

Floats = NDArray[np.float32]

WEIGHTS = Path(__file__).with_name("weights.npz")
# Each block of 2x2 pixels goes in as four channels, which is faster than a wide first convolution.
BLOCK = 2
# Each convolution's kernel side, stride and output channels. Two dense layers follow.
CONVOLUTIONS = ((3, 1, 24), (3, 2, 48), (3, 1, 48), (3, 2, 80))
# Few enough tiles at a time for the unfolded windows to stay in the processor's cache.
_BATCH = 16


def probabilities(tiles: Floats) -> Floats:
    """For each of one or more tiles, the probability of each label."""
    scores = np.concatenate([_scores(tiles[at : at + _BATCH]) for at in range(0, len(tiles), _BATCH)])
    odds: Floats = np.exp(scores - scores.max(axis=1, keepdims=True))
    odds /= odds.sum(axis=1, keepdims=True)
    return odds


def _scores(tiles: Floats) -> Floats:
    *convolutions, hidden, output = _layers()
    count, size = len(tiles), tiles.shape[1] // BLOCK
    maps = tiles.reshape(count, size, BLOCK, size, BLOCK).swapaxes(2, 3).reshape(count, size, size, -1)
    for (side, stride, _), layer in zip(CONVOLUTIONS, convolutions, strict=True):
        maps = np.maximum(_convolve(maps, side, stride, *layer), 0)
    features = np.maximum(maps.reshape(count, -1) @ hidden[0] + hidden[1], 0)
    scores: Floats = features @ output[0] + output[1]
    return scores


def _convolve(maps: Floats, side: int, stride: int, weights: Floats, bias: Floats) -> Floats:
    """One matrix product over all windows. Maps are indexed by tile, row, column and channel."""
    count, size, _, channels = maps.shape
    paper = np.zeros((count, 1, channels), np.float32)
    places = np.concatenate([maps.reshape(count, -1, channels), paper], axis=1)
    result: Floats = places.take(_windows(size, side, stride), axis=1).reshape(-1, len(weights)) @ weights
    result += bias
    return result.reshape(count, size // stride, size // stride, -1)


@cache
def _windows(size: int, side: int, stride: int) -> NDArray[np.intp]:
    """The places that each window covers, numbered row by row. One more number stands for the margin."""
    places = np.pad(np.arange(size * size).reshape(size, size), side // 2, constant_values=size * size)
    return sliding_window_view(places, (side, side))[::stride, ::stride].ravel()


@cache
def _layers() -> list[tuple[Floats, Floats]]:
    with np.load(WEIGHTS) as stored:
        return [
            (stored[f"weights{index}"].astype(np.float32), stored[f"bias{index}"].astype(np.float32))
            for index in range(len(CONVOLUTIONS) + 2)
        ]
