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


def darkness(picture: Pixels) -> Floats:
    """The network's input: 0 for the lightest paper, 1 for black."""
    paper = max(float(np.percentile(picture[::5, ::5].max(axis=2), 97)), 64)
    return np.asarray(cv2.LUT(picture, 1 - np.arange(256, dtype=np.float32) / np.float32(paper)), np.float32)


def read_places(picture: Pixels) -> Odds:
    """`picture` is RGB, and begins and ends a quarter of a cell beyond a vertex."""
    weights = _weights()
    maps = darkness(picture)
    for layer, (side, stride, _) in enumerate(CONVOLUTIONS):
        before = maps
        maps = _convolve(maps, side, stride, weights[f"kernel{layer}"]) + weights[f"bias{layer}"]
        if layer == 0:  # where in its cell each point lies, which an unruled grid does not show
            period = weights["position"]
            rows, cols = (np.arange(n) % len(period) for n in maps.shape[:2])
            maps += period[np.ix_(rows, cols)]
        np.maximum(maps, 0, out=maps)
        if stride == 1:
            maps += before
    # Whether a line is bold, or a cell tinted, depends on the rest of the grid.
    style = maps.mean(axis=(0, 1)) @ weights["style"]
    hidden = np.maximum(maps @ weights["hidden"] + style + weights["hidden_bias"], 0)
    scores = hidden @ weights["output"] + weights["output_bias"]
    ends = np.cumsum([len(classes) for classes in ASPECTS.values()])
    return dict(zip(ASPECTS, map(_softmax, np.split(scores, ends[:-1], axis=2)), strict=True))


def _convolve(maps: Floats, side: int, stride: int, kernel: Floats) -> Floats:
    padded = np.zeros((maps.shape[0] + 2, maps.shape[1] + 2, maps.shape[2]), np.float32)
    padded[1:-1, 1:-1] = maps
    windows = sliding_window_view(padded, (side, side, maps.shape[2]))[::stride, ::stride, 0]
    result: Floats = windows.reshape(-1, len(kernel)) @ kernel
    return result.reshape(*windows.shape[:2], -1)


def _softmax(scores: Floats) -> Floats:
    odds: Floats = np.exp(scores - scores.max(axis=2, keepdims=True))
    odds /= odds.sum(axis=2, keepdims=True)
    return odds


@cache
def _weights() -> dict[str, Floats]:
    with np.load(WEIGHTS) as stored:
        return {name: stored[name].astype(np.float32) for name in stored.files}
