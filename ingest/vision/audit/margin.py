"""Ink near a grid that nothing has accounted for."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from ingest.geometry import Box, Place, Point
from ingest.model.board import Board
from ingest.pages.page import Page, Pixels
from ingest.vision.lattice import Lattice

_CELL = 24  # pixels
# In cells:
_SEEN = 4  # how far from the outline the page is looked at; what runs on past that is the page's own
_NEAR = 1.3  # what starts farther away is not the grid's
_SPILL = 0.16  # of an outline beyond its lattice
_THINNEST = 0.14  # anything thinner is dust, or a rule


@dataclass(frozen=True)
class Blot:
    """Glyphs that stand close in a row are one blot. Lengths are in cells."""

    row: float
    col: float
    height: float
    width: float
    gap: float  # from the outline
    box: Box  # on the page

    @property
    def at(self) -> Point:
        return round(2 * self.row) / 2, round(2 * self.col) / 2

    @property
    def is_like_words(self) -> bool:
        return self.width > 1.8 * self.height and self.height < 1

    @property
    def is_like_clue(self) -> bool:
        in_line = max(abs(self.row - round(self.row)), abs(self.col - round(self.col))) < 0.15
        return in_line and self.gap < 0.5 and self.is_like_digit

    @property
    def is_like_digit(self) -> bool:
        return 0.3 < self.height < 0.9 and self.width < 0.9


def stray_blots(
    page: Page, lattice: Lattice, board: Board, grids: Sequence[Box], read: Sequence[Box]
) -> list[Blot]:
    """`grids` are the page's other grids, and `read` whatever else has been read on it."""
    margin = _Margin(page.pixels, lattice)
    margin.wipe_board(board)
    for box in grids:
        margin.wipe(box, _SPILL)
    for box in (*read, *(word.box for word in page.words)):
        margin.wipe(box, 0.1)

    def is_near(blot: Blot) -> bool:
        follows_clue = blot.is_like_digit and any(_gap(blot.box, box) < 0.6 * lattice.pitch for box in read)
        is_nearest = all(_gap(blot.box, other) > _gap(blot.box, lattice.box) for other in grids)
        return is_nearest and (blot.gap <= _NEAR or (follows_clue and _has_stacks(board)))

    return list(filter(is_near, margin.blots()))


def _has_stacks(board: Board) -> bool:
    grid = board.geometry()
    return any(
        grid.place(mark.spot) is Place.OUTSIDE and grid.next_inward(mark.spot)
        for mark in board.of_kind("text")
    )


def _gap(box: Box, other: Box) -> float:
    return max(other[0] - box[2], box[0] - other[2], other[1] - box[3], box[1] - other[3])


class _Margin:
    def __init__(self, pixels: Pixels, lattice: Lattice) -> None:
        self._rows, self._cols = lattice.rows, lattice.cols
        right, bottom = self._cols + _SEEN, self._rows + _SEEN
        flat = np.array([(_SEEN, _SEEN), (right, _SEEN), (right, bottom), (_SEEN, bottom)]) * _CELL - 0.5
        corners = lattice.vertices[[0, 0, -1, -1], [0, -1, -1, 0]]
        self._from_page = cv2.getPerspectiveTransform(corners, flat.astype(np.float32))
        # Twice as large at first, or hairlines would fall between the samples.
        doubled = np.array([(2, 0, 0.5), (0, 2, 0.5), (0, 0, 1)]) @ self._from_page
        size = 2 * _CELL * (right + _SEEN), 2 * _CELL * (bottom + _SEEN)
        large = cv2.warpPerspective(pixels, doubled, size, None, cv2.INTER_NEAREST, cv2.BORDER_REPLICATE)
        picture = cv2.resize(large, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
        paper = cv2.morphologyEx(picture, cv2.MORPH_CLOSE, np.ones((_CELL + 5,) * 2, np.uint8))
        self._ink = (cv2.divide(picture, paper, scale=255) < 215).view(np.uint8)

    def wipe(self, box: Box, spill: float) -> None:
        x0, top, x1, bottom = box
        corners = np.array([[(x0, top), (x1, top), (x1, bottom), (x0, bottom)]], np.float32)
        x, y, width, height = cv2.boundingRect(cv2.perspectiveTransform(corners, self._from_page))
        more = round(spill * _CELL)
        cv2.rectangle(self._ink, (x - more, y - more), (x + width + more, y + height + more), (0,), -1)

    def wipe_board(self, board: Board) -> None:
        """The grid itself, and the marks that stand on its outline or beyond."""
        down, across = self._rows / 2, self._cols / 2
        self._wipe_round((down - 0.5, across - 0.5), down + _SPILL, across + _SPILL)
        for mark in (*board.marks, *board.ignored):
            for row, col in mark.points or mark.cells or [mark.spot]:
                is_inside = -0.5 < row < self._rows - 0.5 and -0.5 < col < self._cols - 0.5
                if mark.kind != "border" and not is_inside:
                    self._wipe_round((row, col), 0.5, 0.5)

    def _wipe_round(self, at: Point, down: float, across: float) -> None:
        y, x = ((axis + _SEEN + 0.5) * _CELL for axis in at)
        first = round(x - across * _CELL), round(y - down * _CELL)
        cv2.rectangle(
            self._ink, first, (round(x + across * _CELL) - 1, round(y + down * _CELL) - 1), (0,), -1
        )

    def blots(self) -> Iterator[Blot]:
        if not cv2.countNonZero(self._ink):
            return
        solid = cv2.subtract(self._ink, self._rules())
        joined = cv2.morphologyEx(solid, cv2.MORPH_CLOSE, np.ones((1, _CELL // 3 + 1), np.uint8))
        to_page = np.linalg.inv(self._from_page)
        for contour in cv2.findContours(joined, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0]:
            x, y, width, height = cv2.boundingRect(contour)
            left, top, right, bottom = (side / _CELL - _SEEN for side in (x, y, x + width, y + height))
            gap = max(-right, left - self._cols, -bottom, top - self._rows)
            runs_on = min(x, y) == 0 or x + width == joined.shape[1] or y + height == len(joined)
            is_stroke = height > 0.35 * _CELL and height < 0.8 * _CELL and gap > _SPILL + 0.05  # a bare 1
            if runs_on or (min(width, height) < _THINNEST * _CELL and not is_stroke):
                continue
            corners = np.array([[(x, y), (x + width, y + height)]], np.float32)
            x0, y0, x1, y1 = cv2.perspectiveTransform(corners, to_page).ravel().tolist()
            middle = (top + bottom - 1) / 2, (left + right - 1) / 2
            yield Blot(*middle, bottom - top, right - left, gap, (x0, y0, x1, y1))

    def _rules(self) -> Pixels:
        """Long thin lines: a frame round the puzzle, or the grid's own lines running on."""
        rules = np.zeros_like(self._ink)
        for way in (1, -1):
            long = cv2.morphologyEx(
                self._ink, cv2.MORPH_OPEN, np.ones((1, 3 * _CELL // 2 + 1)[::way], np.uint8)
            )
            thin = cv2.morphologyEx(long, cv2.MORPH_TOPHAT, np.ones((_CELL // 4 + 1, 1)[::way], np.uint8))
            rules[thin > 0] = 1
        return np.asarray(cv2.dilate(rules, np.ones((3, 3), np.uint8)), np.uint8)
