"""Grids that show only their frame and the borders of their regions, as a fax of faint lines does."""

import numpy as np

from ingest.vision.finder.candidate import Candidate
from ingest.vision.finder.edges import MARGIN, EdgeMap, snapped
from ingest.vision.finder.image import SearchImage
from ingest.vision.finder.mesh import pitches
from ingest.vision.finder.ruled import LINE_PRICE


def bordered_grid(image: SearchImage, found: EdgeMap) -> Candidate | None:
    """The guess itself, if it is framed and each inner edge is plainly either a line or nothing."""
    rows, cols = np.subtract(found.on_page.shape, 2 * MARGIN).tolist()
    if min(rows, cols) < 4:
        return None
    part = found.part(MARGIN, MARGIN + rows, MARGIN, MARGIN + cols)
    lines, is_plain, is_loop = 0, True, True
    for edges, whole in ((part.upright, found.upright), (part.level, found.level)):
        ruled = edges.firm[:, 1:-1]
        blank = ~(edges.head | edges.waist | edges.tail)[:, 1:-1]
        runs_on = whole.firm[[MARGIN - 1, -MARGIN], MARGIN:-MARGIN].mean(axis=1).max() > 0.3
        if runs_on or edges.firm[:, [0, -1]].mean() < 0.95 or (ruled | blank).mean() < 0.9:
            return None
        # A table's lines, and those of a grid with a loop between them, run the whole way or nowhere.
        shares = ruled.mean(axis=0)
        is_partial = (shares > 0) & (shares < 1)
        if not 0.25 < shares.mean() < 0.85 or is_partial.mean() < 0.55:
            return None
        lines += int(ruled.sum())
        is_loop &= bool(ruled[[0, -1], ::2].mean() < 0.2)  # it keeps off the frame
        is_plain &= bool((ruled | blank).mean() > 0.98)
    mesh, _ = snapped(image, part)
    width, height = pitches(mesh)
    if is_loop or abs(width / height - 1) > 0.05:
        return None
    # A coarser mesh may have all of its own lines, as a Parquet's tiles do, but it leaves the others out.
    merit = (1 - LINE_PRICE) * lines * width if is_plain else rows * cols * width / 100
    return Candidate(mesh, np.ones((rows, cols), bool), "none", fit=0.5, merit=merit)
