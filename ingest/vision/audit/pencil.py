"""A digit that is paler than the print, or of another size. It needs no copy to be held against."""

from collections import Counter
from collections.abc import Iterator
from statistics import median
from typing import NamedTuple

import numpy as np

from ingest.geometry import Point
from ingest.model.board import Board, Mark
from ingest.pages.page import Pixels
from ingest.vision.lattice import Lattice

_FEWEST = 3  # printed numbers
_PALE = 0.82  # of the print's darkness
_SAME_SIZE, _OTHER_SIZE = 0.08, 0.14  # as shares of the usual height
_REACH = 0.38  # cells from the centre; a ring's rim may come within that


class _Ink(NamedTuple):
    darkness: float
    height: float


def written_digits(pixels: Pixels, lattice: Lattice, board: Board) -> Iterator[Point]:
    """Among the black numbers that stand on bare paper, alone or in a white ring."""
    others = Counter(mark.spot for mark in (*board.marks, *board.ignored) if not _is_white_ring(mark))
    ringed = {mark.spot for mark in board.marks if _is_white_ring(mark)}
    numbers = {
        mark.spot: text
        for mark in board.of_kind("text")
        if (text := mark.text or "").isdecimal() and not (mark.slot or mark.direction or mark.color)
        if mark.spot in board.geometry() and others[mark.spot] == 1
    }
    copies = Counter(numbers.values())
    lone = [at for at, text in numbers.items() if len(text) == 1 and copies[text] <= 2]
    if len(numbers) <= _FEWEST or not lone or board.of_kind("line") or board.of_kind("path"):
        return
    inks = {at: _measured(pixels, lattice, at, 0.25 if at in ringed else _REACH) for at in numbers}
    for at in lone:
        rest = [other for other in numbers if other != at]
        heights = [inks[other].height for other in rest if len(numbers[other]) == 1 and other not in ringed]
        is_pale = inks[at].darkness < _PALE * min(inks[other].darkness for other in rest)
        if is_pale or (at not in ringed and _is_odd_size(inks[at].height, heights)):
            yield at


def _is_white_ring(mark: Mark) -> bool:
    return (mark.shape, mark.color) == ("circle", "white")


def _is_odd_size(height: float, heights: list[float]) -> bool:
    """Old-style figures differ among themselves."""
    if len(heights) < _FEWEST:
        return False
    usual = median(heights)
    are_even = max(abs(other - usual) for other in heights) <= _SAME_SIZE * usual + 1
    return are_even and abs(height - usual) > _OTHER_SIZE * usual + 1


def _measured(pixels: Pixels, lattice: Lattice, at: Point, reach: float) -> _Ink:
    row, col = map(int, at)
    x, y = lattice.vertices[row : row + 2, col : col + 2].mean(axis=(0, 1)).round().astype(int).tolist()
    half = round(reach * lattice.pitch)
    cell = pixels[max(y - half, 0) : y + half + 1, max(x - half, 0) : x + half + 1]
    if not cell.size:
        return _Ink(0, 0)
    paper, darkest = int(cell.max()), int(cell.min())
    rows = np.flatnonzero(cell.min(axis=1) <= (paper + darkest) / 2)
    return _Ink(1 - darkest / max(paper, 1), int(rows[-1] - rows[0]) + 1)
