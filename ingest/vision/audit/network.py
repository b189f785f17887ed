"""The second reader's network, run with numpy. `fixtures.second_reader` makes its weights."""

from functools import cache
from pathlib import Path

import cv2
import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from ingest.pages.page import Pixels
from ingest.vision.audit.aspects import ASPECTS

Floats = NDArray[np.float32]
Odds = dict[str, Floats]  # for each aspect: row, column, class

WEIGHTS = Path(__file__).with_name("weights.npz")
CELL = 32  # pixels
# Each convolution's kernel side, stride and output channels. The strides leave one place for half a cell.
CONVOLUTIONS = ((6, 4, 32), (3, 1, 32), (4, 2, 56), (4, 2, 112), (3, 1, 112))
HIDDEN = 160
_CACHED = 100_000  # numbers of unfolded windows that stay in the processor's cache


def darkness(picture: Pixels) -> Floats:
    """The network's input: 0 for the lightest paper, 1 for black."""
    paper = max(float(np.percentile(np.maximum.reduce(cv2.split(picture[::5, ::5])), 97)), 64)
    return np.asarray(cv2.LUT(picture, 1 - np.arange(256, dtype=np.float32) / np.float32(paper)), np.float32)


def read_places(picture: Pixels) -> Odds:
    """`picture` is RGB, and begins and ends a quarter of a cell beyond a vertex."""
    weights = _weights()
    maps = darkness(picture)
    for layer, (side, stride, _) in enumerate(CONVOLUTIONS):
        before = maps
        maps = _convolve(maps, side, stride, weights[f"kernel{layer}"])
        maps += weights[f"bias{layer}"]
        if layer == 0:  # where in its cell each point lies, which an unruled grid does not show
            period = weights["position"]
            rows, cols = (np.arange(n) % len(period) for n in maps.shape[:2])
            maps += period[np.ix_(rows, cols)]
        np.maximum(maps, 0, out=maps)
        if stride == 1:
            maps += before
    # Whether a line is bold, or a cell tinted, depends on the rest of the grid.
    style = maps.mean(axis=(0, 1)) @ weights["style"]
    hidden = maps.reshape(-1, maps.shape[2]) @ weights["hidden"] + (style + weights["hidden_bias"])
    scores = (np.maximum(hidden, 0) @ weights["output"] + weights["output_bias"]).reshape(*maps.shape[:2], -1)
    ends = np.cumsum([len(classes) for classes in ASPECTS.values()])
    by_class = np.ascontiguousarray(np.moveaxis(scores, 2, 0))  # sums over a few classes are slow otherwise
    return dict(zip(ASPECTS, map(_softmax, np.split(by_class, ends[:-1])), strict=True))


def _convolve(maps: Floats, side: int, stride: int, kernel: Floats) -> Floats:
    padded = np.asarray(cv2.copyMakeBorder(maps, 1, 1, 1, 1, cv2.BORDER_CONSTANT), np.float32)
    windows = sliding_window_view(padded, (side, side, maps.shape[2]))[::stride, ::stride, 0]
    result = np.empty((*windows.shape[:2], kernel.shape[1]), np.float32)
    rows = max(_CACHED // windows[0].size, 1)
    for top in range(0, len(windows), rows):
        band = result[top : top + rows].reshape(-1, kernel.shape[1])
        np.matmul(windows[top : top + rows].reshape(len(band), -1), kernel, out=band)
    return result


def _softmax(scores: Floats) -> Floats:
    odds: Floats = np.exp(scores - scores.max(axis=0))
    odds /= odds.sum(axis=0)
    return np.moveaxis(odds, 0, 2)


@cache
def _weights() -> dict[str, Floats]:
    with np.load(WEIGHTS) as stored:
        return {name: stored[name].astype(np.float32) for name in stored.files}
