"""Grids that show only their frame and the borders of their regions, as a fax of faint lines does."""

import numpy as np

from ingest.vision.finder.candidate import Candidate
from ingest.vision.finder.edges import MARGIN, EdgeMap, snapped
from ingest.vision.finder.image import SearchImage
from ingest.vision.finder.mesh import pitches


def bordered_grid(image: SearchImage, found: EdgeMap) -> Candidate | None:
    """The guess itself, if it is framed and each inner edge is plainly either a line or nothing."""
    rows, cols = np.subtract(found.on_page.shape, 2 * MARGIN).tolist()
    if min(rows, cols) < 4:
        return None
    part = found.part(MARGIN, MARGIN + rows, MARGIN, MARGIN + cols)
    for edges, whole in ((part.upright, found.upright), (part.level, found.level)):
        ruled = edges.firm[:, 1:-1]
        blank = ~(edges.head | edges.waist | edges.tail)[:, 1:-1]
        runs_on = whole.firm[[MARGIN - 1, -MARGIN], MARGIN:-MARGIN].mean(axis=1).max() > 0.3
        if runs_on or edges.firm[:, [0, -1]].mean() < 0.95 or (ruled | blank).mean() < 0.9:
            return None
        # A table's lines, and those of a grid with a loop between them, run the whole way or nowhere.
        shares = ruled.mean(axis=0)
        if not 0.25 < shares.mean() < 0.85 or ((shares > 0) & (shares < 1)).mean() < 0.7:
            return None
    mesh, _ = snapped(image, part)
    width, height = pitches(mesh)
    if abs(width / height - 1) > 0.05:
        return None
    return Candidate(mesh, np.ones((rows, cols), bool), "none", fit=0.5, merit=rows * cols * width / 100)
