"""Which cells of a surveyed mesh make up a grid."""

from dataclasses import dataclass

import cv2
import numpy as np
from numpy.typing import NDArray

from ingest.vision.finder.edges import Edges, Survey
from ingest.vision.finder.sheet import Flags

Bounds = tuple[int, int, int, int]  # top, bottom, left, right, as lines of the mesh


def bounds_of(cells: Flags) -> Bounds:
    rows, cols = np.flatnonzero(cells.any(axis=1)), np.flatnonzero(cells.any(axis=0))
    return int(rows[0]), int(rows[-1]) + 1, int(cols[0]), int(cols[-1]) + 1


def rooms(upright_gaps: Flags, level_gaps: Flags) -> NDArray[np.int32]:
    """A number for each set of cells joined through gaps; 1 for those that reach beyond the mesh."""
    rows, cols = len(upright_gaps), len(level_gaps)
    plan = np.ones((2 * rows + 3, 2 * cols + 3), np.uint8)
    plan[1::2, 1::2] = 0
    plan[2:-1:2, 1::2] = upright_gaps
    plan[1::2, 2:-1:2] = level_gaps.T
    return np.asarray(cv2.connectedComponents(plan, connectivity=4)[1][2:-1:2, 2:-1:2], np.int32)


def touches(upright: Flags, level: Flags) -> Flags:
    """The cells that have one of these edges for a side."""
    return upright[:, 1:] | upright[:, :-1] | (level[:, 1:] | level[:, :-1]).T


def enclosed(found: Survey) -> Flags:
    """The largest patch of cells that lines shut off from the rest of the page."""
    upright, level = found.upright, found.level
    room = rooms(upright.missing | upright.covered, level.missing | level.covered)
    # The page's edge can stand in for one side of a ruled cell, but it does not enclose a margin.
    at_edge = room[touches(upright.unseen, level.unseen)]
    unruled = room[touches(upright.missing | upright.covered, level.missing | level.covered)]
    inside = ~np.isin(room, [1, *np.intersect1d(at_edge, unruled)]) & found.on_page
    count, patches = cv2.connectedComponents(inside.astype(np.uint8), connectivity=4)
    if count < 2:
        return inside
    return np.asarray(patches == 1 + np.bincount(patches.ravel())[1:].argmax())


def inner(cells: Flags) -> tuple[Flags, Flags]:
    """The upright and the level edges that lie between two of the cells."""
    upright, level = (np.pad(side[:, 1:] & side[:, :-1], ((0, 0), (1, 1))) for side in (cells, cells.T))
    return upright, level
