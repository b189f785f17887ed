"""Framed grids that stand so close together that one lattice was laid over both."""

from collections.abc import Iterator

import numpy as np

from ingest.pages.page import Pixels
from ingest.vision.lattice import Lattice

_WIDEST = 0.4  # cells, from a gutter to each frame


def sides_of_gutter(pixels: Pixels, lattice: Lattice) -> list[Pixels]:
    """The page twice, each time blank on one side; nothing if no strip of paper parts the lattice."""
    x0, top, x1, bottom = lattice.box
    spill = 0.12 * lattice.pitch  # a double line ends at the frame, and a gutter runs through it
    rows, cols = (slice(max(round(a - spill), 0), round(b + spill) + 1) for a, b in ((top, bottom), (x0, x1)))
    crop = pixels[rows, cols]
    paper = int(crop.max())
    for axis, start in enumerate((rows.start, cols.start)):
        for gutter in _gutters(crop.T if axis else crop, paper, lattice.pitch):
            before, after = pixels.copy(), pixels.copy()
            np.moveaxis(before, axis, 0)[start + gutter :] = paper
            np.moveaxis(after, axis, 0)[: start + gutter] = paper
            return [before, after]
    return []


def _gutters(crop: Pixels, paper: int, pitch: float) -> Iterator[int]:
    """The rows of bare paper with a frame close by on either side."""
    reach, inset = round(_WIDEST * pitch), round(0.7 * pitch)
    bare = inset + np.flatnonzero(crop[inset:-inset].min(axis=1) > 0.7 * paper)
    if len(bare):
        is_frame = np.count_nonzero(crop < int(0.4 * paper), axis=1) > 0.8 * crop.shape[1]
        yield from (
            r for r in bare.tolist() if is_frame[r - reach : r].any() and is_frame[r : r + reach + 1].any()
        )
