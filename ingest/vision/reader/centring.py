"""A lattice moved onto the middles of its lines, from where cages' outlines have pulled it."""

from dataclasses import replace

import numpy as np

from ingest.vision.lattice import Lattice
from ingest.vision.reader.flat import Doubles, FlatGrid, Floats

_FARTHEST = 0.09  # cells


def centred(flat: FlatGrid) -> Lattice:
    edge = flat.margin * flat.size
    ink = np.asarray(1 - flat.pixels / max(int(flat.pixels.max()), 1), np.float32)
    down = _offsets(flat, ink[:, edge:-edge], flat.rows)
    across = _offsets(flat, ink.T[:, edge:-edge], flat.cols)
    vertices = flat.lattice.vertices
    moves = (
        np.gradient(vertices, axis=0) * down[:, None, None] + np.gradient(vertices, axis=1) * across[:, None]
    )
    return replace(flat.lattice, vertices=(vertices + moves).astype(np.float32))


def _offsets(flat: FlatGrid, ink: Floats, cells: int) -> Doubles:
    """Of each level line, in cells. It alone runs unbroken from side to side."""
    near = np.arange(-flat.px(_FARTHEST), flat.px(_FARTHEST) + 1)
    rows = (np.arange(cells + 1)[:, None] + flat.margin) * flat.size + near
    steady = np.percentile(ink[rows], 10, axis=2)
    steady -= steady.min(axis=1, keepdims=True)
    steady *= steady > np.maximum(steady.max(axis=1, keepdims=True) / 2, 0.04)
    return np.asarray(steady @ near / np.maximum(steady.sum(axis=1), 1e-6) / flat.size, float)
