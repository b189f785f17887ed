"""Grids with no inner lines, told by how their clues line up."""

from collections.abc import Iterator

import numpy as np

from ingest.geometry import Box
from ingest.vision.finder.candidate import Candidate
from ingest.vision.finder.edges import MARGIN, EdgeMap, map_edges, map_edges_round
from ingest.vision.finder.extent import bounds_of, enclosed, largest_patch
from ingest.vision.finder.image import SearchImage
from ingest.vision.finder.mesh import regular
from ingest.vision.finder.points import mesh_through, patches
from ingest.vision.finder.specks import Specks


def filled_grids(image: SearchImage, specks: Specks) -> Iterator[Candidate]:
    """A glyph in every cell, as in a Domino Hunt."""
    glyphs = _glyphs(specks)
    for patch in patches(glyphs.centres, glyphs.sizes[:, 1], 1.2, 4):
        rows, cols = np.max(list(patch), axis=0) + 1
        if min(rows, cols) < 3 or rows * cols < 12 or len(patch) < 0.5 * rows * cols:
            continue
        width, height = np.median(glyphs.sizes[list(patch.values())], axis=0)
        if width > 0.92 * height:  # dots
            continue
        found = map_edges_round(image, mesh_through(glyphs.centres, patch, centred=True, flat=image.flat))
        cells = largest_patch(enclosed(found))
        if not cells[MARGIN:-MARGIN, MARGIN:-MARGIN].all():
            # With no frame, a caption's letter or an answer key's arrow may stand in line with the grid.
            cells = np.zeros_like(cells)
            cells[*(np.transpose(list(patch)) + MARGIN)] = True
            per_row, per_col = cells.sum(axis=1, keepdims=True), cells.sum(axis=0, keepdims=True)
            cells = (per_row > per_row.max() / 2) & (per_col > per_col.max() / 2)
        part = found.part(*bounds_of(cells))
        if min(part.on_page.shape) >= 3 and part.marked().mean() > 0.95 and part.blotted() < 0.1:
            yield _candidate(part)


def framed_grid(image: SearchImage, specks: Specks, frame: Box) -> Candidate | None:
    """Scattered clues in a frame: the largest square cells that have each clue in their middle."""
    x0, top, x1, bottom = frame
    glyphs = _glyphs(specks)
    glyphs = glyphs.where(glyphs.inside(frame))
    if len(glyphs.stats) < 6:
        return None
    # The box holds the frame's own ink, which is about this wide.
    edge, height = 2, float(np.median(glyphs.sizes[:, 1]))
    corner, size = np.array([x0, top]) + edge - 0.5, np.array([x1 - x0, bottom - top]) - 2 * edge
    for cols in range(max(3, int(size[0] / height / 3.5)), int(size[0] / height / 1.15) + 1):
        rows = round(cols * size[1] / size[0])
        if rows < 3 or abs(rows - cols * size[1] / size[0]) > 0.15:
            continue
        off_centre = np.abs((glyphs.centres - corner) / size * (cols, rows) % 1 - 0.5).max(axis=1)
        if (off_centre < 0.13).mean() > 0.9:
            xs, ys = (
                np.linspace(corner[i], corner[i] + size[i], n + 1, dtype=np.float32)
                for i, n in enumerate((cols, rows))
            )
            found = map_edges(image, regular(xs, ys))
            framed = all(edges.drawn[:, [0, -1]].mean() > 0.9 for edges in (found.upright, found.level))
            return _candidate(found) if framed and found.blotted() < 0.1 else None
    return None


def _glyphs(specks: Specks) -> Specks:
    width, height = specks.sizes.T
    return specks.where((height >= 9) & (width < 1.1 * height) & specks.alone(0.3, 0.15))


def _candidate(found: EdgeMap) -> Candidate:
    return Candidate(found.mesh, np.ones_like(found.on_page), "none", fit=1, merit=0)
