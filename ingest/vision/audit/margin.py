"""Ink near a grid that nothing has accounted for."""

from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from ingest.geometry import Box, Point
from ingest.model.board import Board
from ingest.pages.page import Page, Pixels
from ingest.vision.finder.mesh import widened
from ingest.vision.lattice import Lattice

_CELL = 24  # pixels
# In cells:
_SEEN = 4  # how far from the outline the page is looked at
_NEAR = 1.3  # what starts farther away is not the grid's
_SPILL = 0.16  # of an outline beyond its lattice
_DUST = 0.14


@dataclass(frozen=True)
class Stray:
    at: Point
    box: Box  # on the page
    is_text: bool  # a line of words


def stray_ink(
    page: Page, lattice: Lattice, board: Board, grids: Sequence[Box], known: Sequence[Box], evenly_lit: bool
) -> list[Stray]:
    """`grids` are the page's other grids, and `known` whatever else has been read on it."""
    margin = _Margin(page, lattice)
    margin.wipe_outline(board)
    for box in grids:
        margin.wipe(box, _SPILL)
    for box in (*known, *(word.box for word in page.words)):
        margin.wipe(box, 0.1)
    strays = margin.strays(grids)
    return strays


class _Margin:
    def __init__(self, page: Page, lattice: Lattice) -> None:
        self.rows, self.cols = lattice.rows, lattice.cols
        right, bottom = self.cols + _SEEN, self.rows + _SEEN
        flat = (
            np.array([(_SEEN, _SEEN), (right, _SEEN), (right, bottom), (_SEEN, bottom)], np.float32) * _CELL
        )
        self.from_page = cv2.getPerspectiveTransform(
            lattice.vertices[[0, 0, -1, -1], [0, -1, -1, 0]], flat - 0.5
        )
        # Twice as large at first, or hairlines would fall between the samples.
        doubled = np.array([(2, 0, 0.5), (0, 2, 0.5), (0, 0, 1)]) @ self.from_page
        size = 2 * _CELL * (right + _SEEN), 2 * _CELL * (bottom + _SEEN)
        large = cv2.warpPerspective(
            page.pixels, doubled, size, flags=cv2.INTER_NEAREST, borderMode=cv2.BORDER_REPLICATE
        )
        picture = cv2.resize(large, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
        paper = cv2.morphologyEx(picture, cv2.MORPH_CLOSE, np.ones((_CELL + 5,) * 2, np.uint8))
        self.ink: Pixels = (cv2.divide(picture, paper, scale=255) < 215).view(np.uint8)

    def wipe(self, box: Box, spill: float) -> None:
        x0, top, x1, bottom = box
        corners = np.array([[(x0, top), (x1, top), (x1, bottom), (x0, bottom)]], np.float32)
        x, y, width, height = cv2.boundingRect(cv2.perspectiveTransform(corners, self.from_page))
        more = round(spill * _CELL)
        cv2.rectangle(self.ink, (x - more, y - more), (x + width + more, y + height + more), (0,), -1)

    def wipe_outline(self, board: Board) -> None:
        """The grid itself, and the marks that stand on its outline or beyond."""
        self._wipe_round(
            (self.rows / 2 - 0.5, self.cols / 2 - 0.5), self.rows / 2 + _SPILL, self.cols / 2 + _SPILL
        )
        for mark in (*board.marks, *board.ignored):
            for row, col in mark.points or [mark.spot]:
                if mark.kind != "border" and not (
                    -0.5 < row < self.rows - 0.5 and -0.5 < col < self.cols - 0.5
                ):
                    self._wipe_round((row, col), 0.5, 0.5)

    def _wipe_round(self, at: Point, down: float, across: float) -> None:
        top, bottom, left, right = (
            round((axis + way * reach + _SEEN + 0.5) * _CELL)
            for axis, reach in zip(at, (down, across), strict=True)
            for way in (-1, 1)
        )
        cv2.rectangle(self.ink, (left, top), (right - 1, bottom - 1), (0,), -1)

    def strays(self, grids: Sequence[Box]) -> list[Stray]:
        if not cv2.countNonZero(self.ink):
            return []
        _, _, stats, centres = cv2.connectedComponentsWithStats(self.ink)
        joined = cv2.morphologyEx(self.ink, cv2.MORPH_CLOSE, np.ones((1, _CELL // 3 + 1), np.uint8))
        _, labels, blots, _ = cv2.connectedComponentsWithStats(joined)
        strays = []
        for x, y, width, height, _ in blots[1:].tolist():
            left, top, right, bottom = (side / _CELL - _SEEN for side in (x, y, x + width, y + height))
            gap = max(-right, left - self.cols, -bottom, top - self.rows)
            runs_off = min(x, y) == 0 or x + width == joined.shape[1] or y + height == len(joined)
            short, long = sorted((right - left, bottom - top))
            if gap > _NEAR or runs_off or long < _DUST or short < 0.13:
                continue
            corners = np.array([[(x, y), (x + width, y + height)]], np.float32)
            x0, y0, x1, y1 = cv2.perspectiveTransform(corners, np.linalg.inv(self.from_page)).ravel().tolist()
            at = round(top + bottom - 1) / 2, round(left + right - 1) / 2
            strays.append(Stray(at, (x0, y0, x1, y1), width > 2.2 * height and height < 0.8 * _CELL))
        return strays
