"""The page round a grid, laid flat, and which grid a thing on it belongs to."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise
from statistics import median

import cv2
import numpy as np

from ingest.geometry import Box
from ingest.pages.page import Page, Pixels, Word
from ingest.vision.lattice import Lattice
from ingest.vision.reader.flat import FlatGrid, Floats, Mask, flatten
from ingest.vision.reader.pieces import SPECK, Piece, bounds, cut_pieces
from ingest.vision.reader.spelling import words

CELL = 48  # pixels
_REACH = 10  # cells
_SPILL = 0.12  # of a grid's outline, in cells
_PALEST = 0.1  # ink; 1 is black


@dataclass(frozen=True)
class Surroundings:
    """Boxes are in the flat grid's pixels."""

    flat: FlatGrid
    ink: Floats  # without the grids and the text layer's lines of words
    typed: Sequence[tuple[str, Box]]  # those lines, on the page
    others: Sequence[Lattice]

    @cached_property
    def pieces(self) -> list[Piece]:
        """Of dark ink."""
        return cut_pieces(self.ink, self.flat.pixels < 155)

    @cached_property
    def glyphs(self) -> list[Piece]:
        """The pieces that are small enough for a character, and frame no others."""
        small = [piece for piece in self.pieces if 2 < piece.extent < 1.6 * CELL]

        def is_frame(piece: Piece) -> bool:
            box = bounds([piece])
            return any(
                o is not piece and o.height > piece.height / 3 and hull(box, bounds([o])) == box
                for o in small
            )

        return [piece for piece in small if piece.extent < 0.75 * CELL or not is_frame(piece)]

    @cached_property
    def lines(self) -> list[list[Piece]]:
        return words((glyph for glyph in self.glyphs if glyph.extent >= SPECK * CELL), 1.6)

    @cached_property
    def pictured(self) -> Mask:
        """Ink of any tint, less the prose. An edge lies halfway to the darkest ink near it."""
        ink = cv2.bitwise_not(self.flat.pixels)
        smooth = cv2.blur(ink, (3, 3))
        inked = (smooth > round(255 * _PALEST)) & (ink > cv2.dilate(smooth, np.ones((7, 7), np.uint8)) // 2)
        for line in filter(_is_prose, self.lines):
            left, top, right, bottom = map(int, bounds(line))
            inked[top:bottom, left:right] = False
        return np.asarray(inked)

    def framed(self, box: Box) -> Box:
        """With the frame or tinted patch that lies close round it, if there is one."""
        rows, cols = _window(box, 0.7 * CELL)
        near = self.ink[rows, cols] > 0.06
        outlines, _ = cv2.findContours(near.view(np.uint8), cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)
        for x, y, width, height in sorted(map(cv2.boundingRect, outlines), key=lambda rect: -rect[2]):
            blot = cols.start + x, rows.start + y, cols.start + x + width, rows.start + y + height
            if hull(blot, box) == blot and min(x, y, near.shape[1] - x - width, len(near) - y - height) > 0:
                return blot
        return box

    def distance(self, box: Box) -> float:
        """From the grid's outline, in cells."""
        edge = self.flat.margin * CELL
        return gap(box, (edge, edge, edge + self.flat.cols * CELL, edge + self.flat.rows * CELL)) / CELL

    def is_in_lane(self, box: Box) -> bool:
        """It stands where one outside clue would."""
        left, top, right, bottom = box
        row, col = self.flat.point((top + bottom) / 2, (left + right) / 2)
        is_centred = max(abs(row - round(row)), abs(col - round(col))) < 0.2 and right - left < 1.1 * CELL
        faces_grid = 0 <= round(row) < self.flat.rows or 0 <= round(col) < self.flat.cols
        return is_centred and faces_grid and self.distance(box) < 0.5

    def from_page(self, box: Box) -> Box:
        edge, corners = self.flat.margin * CELL, self.flat.lattice.vertices[[0, 0, -1, -1], [0, -1, -1, 0]]
        size = np.array([self.flat.cols, self.flat.rows]) * CELL
        flat = (np.array([(0, 0), (1, 0), (1, 1), (0, 1)]) * size + edge).astype(np.float32)
        matrix = cv2.getPerspectiveTransform(corners.astype(np.float32), flat)
        left, top, right, bottom = cv2.perspectiveTransform(np.reshape(box, (1, 2, 2)) * 1.0, matrix).ravel()
        return float(left), float(top), float(right), float(bottom)

    def remoteness(self, on_page: Box, is_note: bool = False) -> float:
        return _remoteness(on_page, self.flat.lattice.box, is_note)

    def rival(self, on_page: Box, is_note: bool = False) -> Lattice | None:
        """The other grid to which this belongs, if it does."""
        owner = min([self.flat.lattice, *self.others], key=lambda g: _remoteness(on_page, g.box, is_note))
        return None if owner is self.flat.lattice else owner

    def owns(self, box: Box) -> bool:
        return self.rival(self.flat.page_box(box)) is None


def gap(a: Box, b: Box) -> float:
    return max(a[0] - b[2], b[0] - a[2], a[1] - b[3], b[1] - a[3])


def hull(*boxes: Box) -> Box:
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    return min(lefts), min(tops), max(rights), max(bottoms)


def reachable(starts: Iterable[Box], boxes: Sequence[Box], step: float) -> list[Box]:
    """The starts, and the boxes that a chain of gaps shorter than `step` leads to."""
    reached = list(starts)
    for box in reached:
        reached += [other for other in boxes if other not in reached and gap(box, other) < step]
    return reached


def _remoteness(thing: Box, grid: Box, is_note: bool) -> float:
    """A bank usually stands below or right of its grid, and a note above it."""
    x, y = (thing[0] + thing[2]) / 2, (thing[1] + thing[3]) / 2
    left, above, right, below = (max(gap, 0) for gap in (grid[0] - x, grid[1] - y, x - grid[2], y - grid[3]))
    down = above + 3 * below if is_note else 3 * above + below
    across = 1.5 * left + right
    return down + across + 2 * min(down, across)


def _is_prose(line: list[Piece]) -> bool:
    if len(line) < 8:
        return False
    height = median(glyph.height for glyph in line)
    spacing = median(after.left - before.right for before, after in pairwise(line))
    is_slim = median(glyph.width / glyph.height for glyph in line) < 0.92
    return is_slim and spacing < 0.22 * height and median(float(g.ink.mean()) for g in line) < 0.65


def surroundings(page: Page, lattices: Sequence[Lattice]) -> Iterator[Surroundings | None]:
    """For each grid; None where the paper round it is blank."""
    if not lattices:
        return
    words = (word for word in page.words if not any(gap(word.box, grid.box) < 0 for grid in lattices))
    typed = [(text, box) for text, box in _typed_lines(words) if re.search(r"[^\W\d]{2}", text)]
    paper = _paper(page.pixels, max(grid.pitch for grid in lattices))
    blank = np.asarray(cv2.divide(page.pixels, paper, scale=255), np.uint8)
    for grid in lattices:
        outline = grid.vertices[[0, 0, -1, -1], [0, -1, -1, 0]].round().astype(np.int32)
        cv2.fillPoly(blank, [outline], (255,))
        cv2.polylines(blank, [outline], True, (255,), max(round(2 * _SPILL * grid.pitch), 1))
    for _, box in typed:
        blank[_window(box, 2)] = 255
    blots = _blots(blank, min(grid.pitch for grid in lattices))
    for grid in lattices:
        reaches = [_reach(blot, grid) for blot in blots if gap(blot, grid.box) < _REACH * grid.pitch]
        lines = [(text, box) for text, box in typed if len(text) < 50 and _reach(box, grid) < _REACH]
        if not reaches and not lines:
            yield None
            continue
        flat = flatten(blank, grid, min(int(max(reaches)) + 2, _REACH) if reaches else 1, CELL)
        edge = flat.margin * CELL - flat.px(_SPILL)
        flat.pixels[edge:-edge, edge:-edge] = 255
        ink = np.asarray(cv2.multiply(cv2.bitwise_not(flat.pixels), 1 / 255, dtype=cv2.CV_32F), np.float32)
        yield Surroundings(flat, ink, lines, [other for other in lattices if other is not grid])


def _typed_lines(words: Iterable[Word]) -> Iterator[tuple[str, Box]]:
    lines: list[list[Word]] = []
    for word in sorted(words, key=lambda word: word.box[0]):
        level = (line for line in lines if abs(line[-1].box[3] - word.box[3]) < 0.3 * word.size)
        line = next((line for line in level if gap(line[-1].box, word.box) < 0.8 * word.size), None)
        if line is None:
            lines.append([word])
        else:
            line.append(word)
    return ((" ".join(word.text for word in line), hull(*(word.box for word in line))) for line in lines)


def _blots(blank: Pixels, pitch: float) -> list[Box]:
    """The ink that may be part of a legend: no specks, rules or large frames."""
    inked = (blank < round(255 * (1 - _PALEST))).view(np.uint8)
    outlines, _ = cv2.findContours(inked, cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)
    boxes = map(cv2.boundingRect, outlines)
    return [(x, y, x + w, y + h) for x, y, w, h in boxes if min(w, h) > 0.1 * pitch and max(w, h) < 9 * pitch]


def _reach(box: Box, grid: Lattice) -> float:
    """How far beyond the outline its far side lies, in cells."""
    x0, top, x1, bottom = grid.box
    return max(x0 - box[0], top - box[1], box[2] - x1, box[3] - bottom, 0) / grid.pitch


def _paper(pixels: Pixels, pitch: float) -> Pixels:
    """Whatever is broader than any piece of a bank is its ground: a shadow, or a tinted panel."""
    stride = max(round(pitch / 4), 1)
    coarse = cv2.medianBlur(np.ascontiguousarray(pixels[::stride, ::stride]), 3)
    paper = np.maximum(cv2.morphologyEx(coarse, cv2.MORPH_CLOSE, np.ones((15, 15), np.uint8)), 30)
    return np.asarray(cv2.resize(paper, pixels.shape[::-1]), np.uint8)


def _window(box: Box, spill: float) -> tuple[slice, slice]:
    x0, top, x1, bottom = box
    rows = slice(max(int(top - spill), 0), max(round(bottom + spill) + 1, 0))
    return rows, slice(max(int(x0 - spill), 0), max(round(x1 + spill) + 1, 0))


def wiped(page: Page, boxes: Sequence[Box]) -> Page:
    """With paper in these boxes, and without the words in them."""
    if not boxes:
        return page
    pixels, color = page.pixels.copy(), None if page.color is None else page.color.copy()
    for image in (pixels,) if color is None else (pixels, color):
        papers = [np.percentile(image[_window(box, 8)], 85, axis=(0, 1)) for box in boxes]
        for box, paper in zip(boxes, papers, strict=True):
            image[_window(box, 2)] = paper
    kept = tuple(word for word in page.words if all(gap(word.box, box) >= 0 for box in boxes))
    return replace(page, pixels=pixels, color=color, words=kept)
