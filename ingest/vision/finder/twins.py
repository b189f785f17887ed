"""An example and its solution are twins: each may show where the other lies."""

from dataclasses import replace

import numpy as np

from ingest.geometry import Box
from ingest.vision.finder.candidate import Candidate
from ingest.vision.finder.edges import Edges, map_edges, snapped
from ingest.vision.finder.image import Flags, Floats, SearchImage
from ingest.vision.finder.outline import bold_edges


def twin_in(image: SearchImage, box: Box, example: Candidate) -> Candidate | None:
    """The solution in a blot of the example's size next to it, however much its answer hides of the lines."""
    own, other = np.reshape(box, (2, 2)), np.reshape(example.box, (2, 2))
    size, shift = np.diff(other, axis=0)[0], own.mean(axis=0) - other.mean(axis=0)
    excess = (np.diff(own, axis=0)[0] - size) / example.pitch
    is_next = np.abs(shift).min() < 0.5 * example.pitch and (np.abs(shift) < 2 * size).all()
    if example.doubts or example.cells.size < 16 or not is_next or excess.min() < -0.15 or excess.max() > 0.9:
        return None
    mesh = _settled(image, example.mesh + shift.astype(np.float32))
    found, clued = map_edges(image, mesh), map_edges(image, example.mesh).marked()
    lined = np.concatenate([edges.drawn | edges.covered for edges in (found.upright, found.level)], axis=None)
    if (
        lined.mean() < (0.3 if example.ruling == "dots" else 0.7)
        or (clued & ~found.marked()).sum() > clued.sum() / 5
    ):
        return None
    return replace(example, mesh=mesh)


def parted(image: SearchImage, grid: Candidate) -> list[Candidate]:
    """The two halves of a long grid that has a frame across its middle, or else the grid itself."""
    short, long = sorted(grid.cells.shape)
    if long % 2 or long < max(6, 1.4 * short) or short < 3 or not grid.cells.all() or grid.ruling == "none":
        return [grid]
    found = map_edges(image, grid.mesh)
    (upright_bold, level_bold), marked = bold_edges(found, grid.cells), found.marked()
    half = long // 2
    if len(grid.cells) == long:
        twins = _are_twins(found.level, level_bold, upright_bold, marked)
        meshes = grid.mesh[: half + 1], grid.mesh[half:]
    else:
        twins = _are_twins(found.upright, upright_bold, level_bold, marked.T)
        meshes = grid.mesh[:, : half + 1], grid.mesh[:, half:]
    return [_half(image, grid, mesh) for mesh in meshes] if twins else [grid]


def _are_twins(rails: Edges, bold_rails: Flags, bold_rungs: Flags, marked: Flags) -> bool:
    half = len(marked) // 2
    if not (bold_rails | rails.shaded)[:, half].all():
        return False
    frame = np.median(rails.weight[:, [0, -1]].max(axis=1))
    if np.median(rails.weight[:, half]) > 1.5 * frame > 0:
        return True
    # Where they share one line, the second half repeats every clue and border of the first.
    first, second = (
        np.concatenate([marked[rows], bold_rungs[rows, 1:-1], bold_rails[:, rows][:, 1:]], axis=None)
        for rows in (slice(half), slice(half, 2 * half))
    )
    return bool(first.sum() >= 3 and second[first].mean() > 0.75 and not marked[:half].all())


def _half(image: SearchImage, grid: Candidate, mesh: Floats) -> Candidate:
    return replace(grid, mesh=_settled(image, mesh), cells=np.ones(np.subtract(mesh.shape[:2], 1), bool))


def _settled(image: SearchImage, mesh: Floats) -> Floats:
    for _ in range(2):
        mesh, _move = snapped(image, map_edges(image, mesh))
    return mesh
