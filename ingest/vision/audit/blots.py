"""The ink round a grid, cut into blots."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

import cv2
import numpy as np

from ingest.geometry import Box, Point
from ingest.model.board import Board
from ingest.pages.page import Pixels
from ingest.vision.lattice import Lattice

_CELL = 24  # pixels
# In cells:
_SEEN = 4  # how far from the outline the page is looked at; what runs on past that is the page's own
SPILL = 0.16  # of an outline beyond its lattice
_THINNEST = 0.14  # anything thinner is dust, or a rule
_OFF_LANE = 0.15


@dataclass(frozen=True)
class Blot:
    """Glyphs that stand close in a row are one blot. Lengths are in cells."""

    row: float
    col: float
    height: float
    width: float
    gap: float  # from the outline
    box: Box  # on the page
    lanes: tuple[Point, ...] = ()  # the places of outside clues, if it stands just as they would

    @property
    def at(self) -> Point:
        return round(2 * self.row) / 2, round(2 * self.col) / 2

    @property
    def is_like_words(self) -> bool:
        return self.width > 1.8 * self.height and self.height < 1 and not self.lanes

    @property
    def is_like_digit(self) -> bool:
        return 0.3 < self.height < 0.9 and self.width < 0.9


class MarginInk:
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
        self._whole = (cv2.divide(picture, paper, scale=255) < 215).view(np.uint8)
        self._ink = self._whole.copy()

    def wipe(self, box: Box, spill: float) -> None:
        x0, top, x1, bottom = box
        corners = np.array([[(x0, top), (x1, top), (x1, bottom), (x0, bottom)]], np.float32)
        x, y, width, height = cv2.boundingRect(cv2.perspectiveTransform(corners, self._from_page))
        more = round(spill * _CELL)
        cv2.rectangle(self._ink, (x - more, y - more), (x + width + more, y + height + more), (0,), -1)

    def wipe_board(self, board: Board) -> None:
        """The grid itself, and the marks that stand on its outline or beyond."""
        down, across = self._rows / 2, self._cols / 2
        self._wipe_round((down - 0.5, across - 0.5), down + SPILL, across + SPILL)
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
            is_stroke = height > 0.35 * _CELL and height < 0.8 * _CELL and gap > SPILL + 0.05  # a bare 1
            if runs_on or (min(width, height) < _THINNEST * _CELL and not is_stroke):
                continue
            corners = np.array([[(x, y), (x + width, y + height)]], np.float32)
            x0, y0, x1, y1 = cv2.perspectiveTransform(corners, to_page).ravel().tolist()
            row, col = (top + bottom - 1) / 2, (left + right - 1) / 2
            lanes: Sequence[Point] = ()
            if gap < 0.6 and 0.3 < bottom - top < 1:
                lanes = self._lanes(row, x + np.flatnonzero(solid[y : y + height, x : x + width].any(axis=0)))
            yield Blot(row, col, bottom - top, right - left, gap, (x0, y0, x1, y1), tuple(lanes))

    def _lanes(self, row: float, inked: np.ndarray) -> list[Point]:
        """Clues keep to their rows and columns, unlike a caption. `inked` is each x with ink."""
        if 0 <= round(row) < self._rows:  # a stack runs along its row
            in_row = abs(row - round(row)) < _OFF_LANE
            return [(round(row), -1 if inked[0] < _SEEN * _CELL else self._cols)] * in_row
        cols = inked // _CELL - _SEEN
        starts = [0, *(np.flatnonzero(np.diff(cols)) + 1).tolist(), len(inked)]
        for clue in (inked[start:end] for start, end in pairwise(starts)):
            off = abs((clue[0] + clue[-1] + 1) / 2 / _CELL % 1 - 0.5)
            # Letters run up to the side of every lane.
            if off > _OFF_LANE or clue[-1] - clue[0] > _CELL - 3 or np.count_nonzero(np.diff(clue) > 1) > 3:
                return []
        return [(-1 if row < 0 else self._rows, col) for col in np.unique(cols).tolist()]

    def _rules(self) -> Pixels:
        """Long thin lines: a frame round the puzzle, or the grid's own lines running on."""
        rules = np.zeros_like(self._ink)
        for way in (1, -1):
            along = np.ones((1, 3 * _CELL // 2 + 1)[::way], np.uint8)
            # A line may be long only together with the part of it that a grid has taken.
            long = cv2.min(cv2.morphologyEx(self._whole, cv2.MORPH_OPEN, along), self._ink)
            thin = cv2.morphologyEx(long, cv2.MORPH_TOPHAT, np.ones((_CELL // 4 + 1, 1)[::way], np.uint8))
            rules[thin > 0] = 1
        return np.asarray(cv2.dilate(rules, np.ones((3, 3), np.uint8)), np.uint8)
