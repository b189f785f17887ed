"""A mesh is a guess at a lattice: rows + 1 by cols + 1 vertices, each (x, y) on the sheet."""

import cv2
import numpy as np

from ingest.pages.page import Pixels
from ingest.vision.finder.sheet import Flags, Floats, Sheet

TILE = 24  # pixels to a cell's side in a straightened picture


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


def centres(mesh: Floats) -> Floats:
    return (mesh[:-1, :-1] + mesh[1:, :-1] + mesh[:-1, 1:] + mesh[1:, 1:]) / np.float32(4)


def in_view(sheet: Sheet, points: Floats, margin: float = 0) -> Flags:
    """Which points lie on the page, at least `margin` pixels from its edge."""
    height, width = sheet.page_shape
    x, y = np.moveaxis(sheet.on_page(points), -1, 0)
    return np.asarray((x >= margin) & (y >= margin) & (x < width - margin) & (y < height - margin))


def straightened(sheet: Sheet, mesh: Floats) -> Pixels:
    """The sheet under the mesh, redrawn with a tile of TILE by TILE pixels centred on each vertex."""
    outer = widened(mesh, 1, 1, 1, 1)
    flat = outer.reshape(-1, 2)
    rows, cols = sheet.window(*flat.min(axis=0), *flat.max(axis=0))
    crop = sheet.pixels[rows, cols]
    outer -= np.array([cols.start, rows.start], np.float32)
    # Average before sampling, or a hairline falls between two samples.
    blur = round(max(pitches(mesh)) / TILE + 0.2)
    if blur > 1:
        crop = np.asarray(cv2.blur(crop, (blur, blur)), np.uint8)
        outer += 0.5 * (blur % 2 == 0)
    size = (outer.shape[1] * TILE, outer.shape[0] * TILE)
    x, y = (cv2.resize(np.ascontiguousarray(outer[..., i]), size)[TILE:-TILE, TILE:-TILE] for i in (0, 1))
    border = cv2.BORDER_CONSTANT if sheet.flat else cv2.BORDER_REPLICATE
    return np.asarray(cv2.remap(crop, x, y, cv2.INTER_LINEAR, None, border, (sheet.paper,)), np.uint8)


def moved(mesh: Floats, right: Floats, down: Floats) -> Floats:
    """The mesh with each vertex moved by so many cells."""
    along_rows, along_cols = np.gradient(mesh, axis=(1, 0))
    return np.asarray(mesh + right[..., None] * along_rows + down[..., None] * along_cols, np.float32)
