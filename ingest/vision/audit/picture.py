"""A grid laid flat in colour, for the audits alone."""

import cv2
import numpy as np

from ingest.pages.page import Page, Pixels
from ingest.vision.audit.network import CELL
from ingest.vision.finder.image import window
from ingest.vision.finder.mesh import box_of, widened
from ingest.vision.lattice import Lattice


def flat_picture(page: Page, lattice: Lattice) -> Pixels:
    """RGB, in squares of half a cell that are each centred on one place of `aspects.index_of`."""
    mesh = widened(lattice.vertices, 2, 2, 2, 2)
    rows, cols = window(page.pixels, box_of(mesh))
    crop = (page.pixels if page.color is None else page.color)[rows, cols]
    mesh -= np.array([cols.start, rows.start], np.float32)
    pitch = lattice.pitch
    while pitch > 1.2 * CELL:  # sampling alone would step over hairlines; halving is the quickest shrink
        scale = 0.5 if pitch > 1.8 * CELL else CELL / pitch
        pitch *= scale
        crop = np.asarray(cv2.resize(crop, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA))
        mesh = ((mesh + 0.5) * scale - 0.5).astype(np.float32)
    spare = CELL + CELL // 4
    places = cv2.resize(mesh, None, fx=CELL, fy=CELL)[spare:-spare, spare:-spare]
    paper = np.resize(np.percentile(crop[::8, ::8], 90, axis=(0, 1)), 3).tolist()
    flat = cv2.remap(crop, places, None, cv2.INTER_LINEAR, borderValue=paper)
    return np.asarray(flat if flat.ndim == 3 else cv2.cvtColor(flat, cv2.COLOR_GRAY2RGB), np.uint8)


def is_evenly_lit(picture: Pixels) -> bool:
    """Print and screens have a few flat tones. Paper under a lamp or in a scanner runs through many."""
    inside = picture[CELL:-CELL:3, CELL:-CELL:3, 1]
    counts = np.bincount(inside[inside > 0.4 * inside.max()], minlength=3)
    return bool(np.sort(counts)[-3:].sum() > 0.45 * counts.sum())
