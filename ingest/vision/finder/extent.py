"""Which cells of a mesh are shut in by lines."""

import cv2
import numpy as np
from numpy.typing import NDArray

from ingest.pages.page import Pixels
from ingest.vision.finder.edges import HALF, EdgeMap, Edges
from ingest.vision.finder.image import Flags
from ingest.vision.finder.mesh import TILE

Bounds = tuple[int, int, int, int]  # top, bottom, left, right, as lines of the mesh

FRAME_WEIGHT = 0.04  # cells of black; few inner lines are as heavy


def bounds_of(cells: Flags) -> Bounds:
    left, top, width, height = cv2.boundingRect(np.ascontiguousarray(cells, np.uint8))
    return top, top + height, left, left + width


def largest_patch(cells: Flags) -> Flags:
    count, patches = cv2.connectedComponents(np.ascontiguousarray(cells, np.uint8), connectivity=4)
    return cells if count <= 2 else np.asarray(patches == 1 + np.bincount(patches.ravel())[1:].argmax())


def patch_at(cells: Flags, seed: Flags) -> Flags:
    """The connected cells that have most in common with the seed."""
    count, patches = cv2.connectedComponents(np.ascontiguousarray(cells, np.uint8), connectivity=4)
    votes = np.bincount(patches[seed & cells], minlength=count)
    return np.asarray((patches == votes.argmax()) & cells)


def sides(cells: Flags) -> NDArray[np.uint8]:
    """For each upright edge, how many of the two cells beside it are among these: 1 on their outline."""
    count = np.zeros((cells.shape[0], cells.shape[1] + 1), np.uint8)
    count[:, 1:] = cells
    count[:, :-1] += cells
    return count


def touching(upright: Flags, level: Flags) -> Flags:
    """The cells that have one of these edges for a side."""
    return upright[:, 1:] | upright[:, :-1] | (level[:, 1:] | level[:, :-1]).T


def lost_lines(edges: Edges, cells: Flags) -> Flags:
    """The lines through the cells of which nothing shows, as when a hairline falls between two pixels."""
    bare = (sides(cells) == 2) & ~edges.shaded
    return np.asarray(bare.any(axis=0) & ~(bare & (edges.head | edges.tail | edges.drawn)).any(axis=0))


def rooms(upright_gaps: Flags, level_gaps: Flags) -> NDArray[np.int32]:
    """A number for each set of cells joined through gaps; 1 for those that reach beyond the mesh."""
    rows, cols = len(upright_gaps), len(level_gaps)
    plan = np.ones((2 * rows + 3, 2 * cols + 3), np.uint8)
    plan[1::2, 1::2] = 0
    plan[2:-1:2, 1::2] = upright_gaps
    plan[1::2, 2:-1:2] = level_gaps.T
    return np.asarray(cv2.connectedComponents(plan, connectivity=4)[1][2:-1:2, 2:-1:2], np.int32)


def enclosed(found: EdgeMap) -> Flags:
    """The cells that lines shut off from the rest of the page."""
    upright, level = found.upright, found.level
    gaps = upright.missing | upright.covered, level.missing | level.covered
    room = rooms(*gaps)
    outside = np.zeros(room.max() + 2, bool)
    outside[1] = True
    # The page's edge can stand in for one side of a ruled cell, but it does not enclose a margin.
    outside[room[touching(upright.unseen, level.unseen) & touching(*gaps)]] = True
    return ~outside[room] & found.on_page


def ruled_cells(found: EdgeMap, seed: Flags) -> Flags:
    """The patch of enclosed cells that has most in common with the seed, less any print that clings to it."""
    cells = patch_at(enclosed(found), seed)
    firmness = _firmness(found.upright, found.level, sides(cells & seed) == 2, sides((cells & seed).T) == 2)
    if not seed[cells].all():
        _cut_gutters(cells, seed, found.upright, found.level, found.picture)
        _cut_gutters(cells.T, seed.T, found.level, found.upright, found.picture.T)
    peeling = True
    while peeling and cells.any():
        peeling = _peel(cells, found.upright, found.level, firmness) | _peel(
            cells.T, found.level, found.upright, firmness
        )
    # A notch that only the peeled print shut in lies open now.
    gaps = found.upright.missing & (sides(cells) == 1), found.level.missing & (sides(cells.T) == 1)
    return largest_patch(cells & ~touching(*gaps))


def _firmness(upright: Edges, level: Edges, some_upright: Flags, some_level: Flags) -> float:
    firm = upright.firm[some_upright].sum() + level.firm[some_level].sum()
    visible = (~upright.covered[some_upright]).sum() + (~level.covered[some_level]).sum()
    return float(firm / max(visible, 1))


def _cut_gutters(cells: Flags, seed: Flags, upright: Edges, level: Edges, picture: Pixels) -> None:
    """Beyond the seed, stop at the first row that lines do not cross: past it lies another grid."""
    top, bottom, left, right = bounds_of(seed)
    rungs = (sides(cells) > 0) & ~(upright.covered | upright.unseen)
    clean, count = (upright.clean & rungs).sum(axis=1), rungs.sum(axis=1)
    gutter = clean * count[top:bottom].sum() < 0.6 * count * clean[top:bottom].sum()
    # A strip of bare paper just outside a frame parts even grids whose lines agree.
    for line, row, way in ((top, top - 1, -1), (bottom, bottom, 1)):
        if (level.weight[left:right, line] > FRAME_WEIGHT).mean() > 0.6:
            strips = picture[line * TILE + HALF :: way, left * TILE + HALF - 2 : right * TILE + HALF + 3][
                2:HALF
            ]
            gutter[row] |= strips.min(axis=1).max() > 0.9 * strips.max()
    cells[bottom:][np.logical_or.accumulate(gutter[bottom:])] = False
    cells[:top][np.logical_or.accumulate(gutter[:top][::-1])[::-1]] = False


def _peel(cells: Flags, upright: Edges, level: Edges, usual: float) -> bool:
    """Drop the top or bottom row if it is shut in by a caption's strokes or another grid's, not by lines."""
    top, bottom, _, _ = bounds_of(cells)
    peeled = False
    for row, outer in ((top, top), (bottom - 1, bottom)) if cells.any() else ():
        rungs = (sides(cells[row : row + 1])[0] > 0) & ~(upright.covered[row] | upright.unseen[row])
        rim = cells[row] & ~(level.covered[:, outer] | level.unseen[:, outer])
        framed = level.clean[rim, outer].sum() >= 0.9 * rim.sum() > 0
        if framed and upright.drawn[row, rungs].sum() >= 0.8 * rungs.sum():
            continue
        weak_rungs = upright.firm[row, rungs].sum() < 0.55 * usual * rungs.sum()
        if weak_rungs or level.firm[rim, outer].sum() < 0.45 * usual * rim.sum():
            cells[row] = False
            peeled = True
    return peeled
