"""The thick shapes round a grid, whether they are printed filled, tinted or in outline."""

import cv2
import numpy as np

from ingest.vision.beside.surroundings import CELL, Surroundings
from ingest.vision.reader.flat import Mask
from ingest.vision.reader.pieces import SPECK, Piece, cut_pieces

THINNEST = 0.15  # in cells: strokes of text and lines are thinner than any bank's squares
_LARGEST = 9  # square cells, of one outlined shape


def thick_ink(around: Surroundings) -> Mask:
    filled = around.pictured.astype(np.uint8)
    outlines, tree = cv2.findContours(filled, cv2.RETR_TREE, cv2.CHAIN_APPROX_SIMPLE)
    inside: dict[int, int] = {}
    for index, outline in enumerate(outlines):
        if max(cv2.boundingRect(outline)[2:]) > 2 * SPECK * CELL:
            inside[tree[0, index, 3]] = inside.get(tree[0, index, 3], 0) + 1
    for index, outline in enumerate(outlines):
        area, (_, _, width, height) = cv2.contourArea(outline, oriented=True), cv2.boundingRect(outline)
        is_frame = area > 0.9 * width * height and inside.get(index, 0) > 1
        # OpenCV winds the outline of a hole the positive way.
        if 0 < area < _LARGEST * CELL**2 and not is_frame:
            cv2.drawContours(filled, [outline], -1, (1,), -1)
    thick = cv2.morphologyEx(filled, cv2.MORPH_OPEN, _square(THINNEST))
    # The bowl of a 6 or a P has thin strokes attached.
    thin = filled > cv2.dilate(thick, np.ones((5, 5), np.uint8))
    for outline in cv2.findContours(thick, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0]:
        x, y, width, height = cv2.boundingRect(outline)
        attached = np.count_nonzero(thin[max(y - 6, 0) : y + height + 6, max(x - 6, 0) : x + width + 6])
        if max(width, height) < 0.6 * CELL and attached > 0.08 * width * height:
            cv2.drawContours(thick, [outline], -1, (0,), -1)
    with_tips = cv2.bitwise_and(filled, cv2.dilate(thick, _square(THINNEST)))
    return np.asarray(with_tips, np.uint8).view(np.bool_)


def solids(thick: Mask, gap: float = 0) -> list[Piece]:
    """Its pieces, with gaps up to this many cells closed."""
    x, y, width, height = cv2.boundingRect(thick.view(np.uint8))
    if not width:
        return []
    padded = np.pad(thick[y : y + height, x : x + width], CELL // 2).view(np.uint8)
    closed = cv2.morphologyEx(padded, cv2.MORPH_CLOSE, _square(gap))
    return cut_pieces(closed.astype(np.float32), closed > 0, x - CELL // 2, y - CELL // 2)


def _square(side: float) -> np.ndarray:
    return np.ones((round(side * CELL) | 1,) * 2, np.uint8)
