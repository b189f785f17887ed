"""A mesh is a guess at a lattice: rows + 1 by cols + 1 vertices, each (x, y) on the image."""

from functools import lru_cache

import cv2
import numpy as np
from numpy.typing import NDArray

from ingest.geometry import Box
from ingest.pages.page import Pixels
from ingest.vision.finder.image import CURLED, Flags, Floats, SearchImage, window

TILE = 24  # pixels to a cell's side in a straightened picture
_LOOSE = 0.015  # cells


def regular(xs: Floats, ys: Floats) -> Floats:
    return np.stack(np.meshgrid(xs, ys), axis=2).astype(np.float32)


def pitches(mesh: Floats) -> tuple[float, float]:
    """A cell's width and height, taken across the middle of the mesh."""
    row, col = mesh[mesh.shape[0] // 2], mesh[:, mesh.shape[1] // 2]
    return (
        float(np.hypot(*(row[-1] - row[0]))) / (len(row) - 1),
        float(np.hypot(*(col[-1] - col[0]))) / (len(col) - 1),
    )


def widened(mesh: Floats, top: int, bottom: int, left: int, right: int) -> Floats:
    """The mesh carried on by some cells on each side, at the pitch that it has there."""
    for before, after in ((top, bottom), (left, right)):
        span = min(2, len(mesh) - 1)
        steps = np.arange(1, max(before, after) + 1, dtype=np.float32)[:, None, None] / span
        head = mesh[0] + steps[:before][::-1] * (mesh[0] - mesh[span])
        tail = mesh[-1] + steps[:after] * (mesh[-1] - mesh[-1 - span])
        mesh = np.concatenate([head, mesh, tail]).swapaxes(0, 1)
    return np.ascontiguousarray(mesh)


def divided(mesh: Floats, parts: int) -> Floats:
    """The mesh with each side of each cell cut into equal parts."""
    for _ in range(2):
        shares = (np.arange(parts, dtype=np.float32) / parts)[:, None, None]
        between = mesh[:-1, None] + shares * np.diff(mesh, axis=0)[:, None]
        mesh = np.concatenate([between.reshape(-1, *mesh.shape[1:]), mesh[-1:]]).swapaxes(0, 1)
    return np.ascontiguousarray(mesh)


def box_of(mesh: Floats) -> Box:
    x0, top, width, height = cv2.boundingRect(mesh.reshape(-1, 2))
    return x0, top, x0 + width, top + height


def centres(mesh: Floats) -> Floats:
    return (mesh[:-1, :-1] + mesh[1:, :-1] + mesh[:-1, 1:] + mesh[1:, 1:]) / np.float32(4)


def straightened(image: SearchImage, mesh: Floats) -> Pixels:
    """The image under the mesh, redrawn with a tile of TILE by TILE pixels centred on each vertex."""
    outer, source, pitch = widened(mesh, 1, 1, 1, 1), image.pixels, max(pitches(mesh))
    if pitch >= image.shrink * TILE:
        outer = ((outer + 0.5) / image.shrink - 0.5).astype(np.float32)
        source, pitch = image.thumbnail, pitch / image.shrink
    rows, cols = window(source, box_of(outer))
    crop = source[rows, cols]
    outer -= np.array([cols.start, rows.start], np.float32)
    # Average before sampling, or a hairline falls between two samples.
    blur = round(pitch / TILE + 0.2)
    if blur > 1:
        crop = np.asarray(cv2.blur(crop, (blur, blur)), np.uint8)
        outer += 0.5 * (blur % 2 == 0)
    size = (outer.shape[1] * TILE, outer.shape[0] * TILE)
    x, y = (cv2.resize(np.ascontiguousarray(outer[..., i]), size)[TILE:-TILE, TILE:-TILE] for i in (0, 1))
    return np.asarray(cv2.remap(crop, x, y, cv2.INTER_LINEAR, None, image.border, (image.paper,)), np.uint8)


def moved(mesh: Floats, right: Floats, down: Floats) -> Floats:
    """The mesh with each vertex moved by so many cells."""
    along_rows, along_cols = np.gradient(mesh, axis=(1, 0))
    return np.asarray(mesh + right[..., None] * along_rows + down[..., None] * along_cols, np.float32)


def fitted_field(values: Floats, trust: Floats, bend: int, shape: tuple[int, ...]) -> Floats:
    """A polynomial of degree `bend` through the trusted values, outliers apart, at each vertex of a mesh.

    The values lie at the vertices or, where there is one row fewer, midway down between them.
    """
    usable = trust > 0
    if usable.sum() < 3:
        return np.zeros(shape, np.float32)
    field, misfit = _fitted(values, trust, bend, shape)
    # A curve can be drawn through any few lines.
    is_shown = usable.sum() >= 40 and (trust.sum(axis=0) > 0.3 * trust.sum(axis=0).max()).sum() > CURLED + 1
    if bend < CURLED and misfit > _LOOSE and is_shown:
        # A scanning app whitens its photo, and leaves the paper's curl in it.
        curled, left = _fitted(values, trust, CURLED, shape)
        return curled if left < misfit / 2 else field
    return field


def _fitted(values: Floats, trust: Floats, bend: int, shape: tuple[int, ...]) -> tuple[Floats, float]:
    """With the usual distance of a value from it."""
    usable = trust > 0
    powers, degrees = _powers(bend, *shape, midway=False)
    known = _powers(bend, *shape, midway=len(values) < shape[0])[0][usable]
    values, trust = values[usable], trust[usable]
    stiffness = np.diag(np.where(degrees < 2, 0.02, 0.1))
    weights: NDArray[np.floating] = trust
    for tolerance in (0.06, 0.03, 0.03):  # cells
        weighted = known.T * weights
        terms = np.linalg.solve(weighted @ known + stiffness, weighted @ values)
        weights = trust / (1 + ((values - known @ terms) / tolerance) ** 2)
    return np.asarray(powers @ terms, np.float32), float(np.abs(values - known @ terms) @ trust / trust.sum())


@lru_cache(maxsize=32)
def _powers(bend: int, rows: int, cols: int, *, midway: bool) -> tuple[NDArray[np.float64], NDArray[np.intp]]:
    """A polynomial's terms at each vertex, or midway down between them, and the degree of each term."""
    down, across = np.linspace(-1, 1, rows)[:, None, None], np.linspace(-1, 1, cols)[None, :, None]
    a, b = np.array([(a, b) for a in range(bend + 1) for b in range(bend + 1 - a)]).T
    return ((down[1:] + down[:-1]) / 2 if midway else down) ** a * across**b, a + b


def off_the_lines(mesh: Floats, points: Floats, reach: float = 0.42) -> Flags:
    """Which points lie in a cell of the mesh, clear of the dashes and dots that may rule it."""
    rows, cols = mesh.shape[0] - 1, mesh.shape[1] - 1
    corners = np.array([[0, 0], [cols, 0], [cols, rows], [0, rows]], np.float32)
    view = cv2.getPerspectiveTransform(mesh[[0, 0, -1, -1], [0, -1, -1, 0]], corners)
    x, y, depth = view @ np.c_[points, np.ones(len(points))].T
    places = np.stack([x, y], axis=1) / np.where(depth == 0, 1, depth)[:, None]
    return np.asarray(
        ((places > 0) & (places < (cols, rows)) & (np.abs(places % 1 - 0.5) < reach)).all(axis=1)
    )


def overlap(box: Box, other: Box) -> float:
    """The share of a box that lies in another."""
    width = min(box[2], other[2]) - max(box[0], other[0])
    height = min(box[3], other[3]) - max(box[1], other[1])
    return max(width, 0) * max(height, 0) / max((box[2] - box[0]) * (box[3] - box[1]), 1)
