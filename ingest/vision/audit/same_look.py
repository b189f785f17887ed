"""Places that were read alike must look alike."""

import math
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from itertools import product

import cv2
import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from ingest.geometry import Point
from ingest.model.board import Board
from ingest.pages.page import Pixels
from ingest.vision.audit.aspects import RING, cage_edges, crossed_places, index_of, point_at
from ingest.vision.audit.network import CELL

Numbers = NDArray[np.intp]

_HALF = CELL // 2
# In pixels of the flat picture: how far a tile reaches within a cell, and to either side of a line.
_IN_CELL, _ON_LINE = 11, 5
_SHIFT = 2  # by which two copies may be out of register
_CONTRAST, _LEAST_AREA = 70, 7  # so many levels over so many pixels are a difference
_TINT = 22  # and so are these few levels over a third of a tile


def odd_places(picture: Pixels, board: Board, evenly_lit: bool) -> list[Point]:
    """The cells, edges and vertices that look unlike the others with the same marks on and round them."""
    if evenly_lit:  # a fine stroke is one dark pixel wide or two pale ones, as it happens to fall
        picture = np.asarray(cv2.GaussianBlur(picture, (3, 3), 0.55), np.uint8)
    picture = _without_margin(picture) if evenly_lit else _without_shadows(picture)
    looks = _looks(picture, evenly_lit)
    groups = _read_alike(board)
    first = RING - 1 if evenly_lit else RING  # in a photo, whatever stands beside the grid spills over it
    odd = []
    for down, across in product((0, 1), repeat=2):
        rows, cols = np.mgrid[
            first + down : len(groups) - first : 2, first + across : groups.shape[1] - first : 2
        ]
        if rows.size:
            # A hairline is heavier or lighter as it happens to fall on the pixels, but so all along.
            line = np.where(rows % 2 == cols % 2, 0, np.where(rows % 2, cols, rows))
            alike = (groups[rows, cols] + line * groups.size).ravel()
            unlike = _Tiles(looks, rows.ravel(), cols.ravel()).unlike_their_group(alike, evenly_lit)
            if unlike and not (rows[0, 0] % 2 or cols[0, 0] % 2):
                blobs = _looks(_without_hairlines(picture), evenly_lit)  # two of which meet at a vertex
                tiles = _Tiles(blobs, rows.ravel(), cols.ravel())
                unlike &= tiles.unlike_their_group(alike, evenly_lit)
                # Where two faint ones meet there is less than usual, and that is no mark.
                marked = {index_of(at) for at, _ in _names(board)}
                unlike = {
                    n for n in unlike if (rows.flat[n], cols.flat[n]) in marked or not tiles.is_blank(n)
                }
            odd += [point_at(int(rows.flat[n]), int(cols.flat[n])) for n in unlike]
    return sorted(odd)


def _looks(picture: Pixels, evenly_lit: bool) -> tuple[Pixels, ...]:
    """Each pixel, with the darkest and the lightest near it, since no two copies are sampled alike."""
    near = np.ones((3, 3) if evenly_lit else (5, 5), np.uint8)
    return picture, np.asarray(cv2.erode(picture, near)), np.asarray(cv2.dilate(picture, near))


class _Tiles:
    """The pictures of places of one kind: cells, level edges, upright edges or vertices."""

    def __init__(self, looks: tuple[Pixels, ...], rows: Numbers, cols: Numbers) -> None:
        height, width = (2 * (_IN_CELL if axis[0] % 2 else _ON_LINE) for axis in (rows, cols))
        # Where bold lines cross, some of them is left.
        self._contrast = _CONTRAST * (1.5 if height == width == 2 * _ON_LINE else 1)
        self._views = [sliding_window_view(look, (height, width, 3))[:, :, 0] for look in looks]
        self._tops, self._lefts = rows * _HALF + (_HALF - height) // 2, cols * _HALF + (_HALF - width) // 2

    def unlike_their_group(self, groups: Numbers, evenly_lit: bool) -> set[int]:
        lightness = self._views[0][self._tops, self._lefts, ::2, ::2].sum(axis=(1, 2, 3))
        order = np.lexsort((lightness, groups))
        _, starts, group, counts = np.unique(groups[order], True, True, True)
        suspects, usual = order, order[starts + counts // 2][group]
        for shift in sorted(product(range(-_SHIFT, _SHIFT + 1), repeat=2), key=lambda s: math.hypot(*s)):
            if not len(suspects):
                break
            beyond = self._differences(suspects, usual, shift)
            differs = (
                np.count_nonzero(beyond > self._contrast * (1 if evenly_lit else 1.3), axis=1) >= _LEAST_AREA
            )
            if evenly_lit:
                differs |= np.count_nonzero(beyond > _TINT, axis=1) > beyond.shape[1] / 3
            suspects, usual = suspects[differs], usual[differs]
        return {int(n) for n in suspects}

    def is_blank(self, tile: int) -> bool:
        return bool(self._views[0][self._tops[tile], self._lefts[tile]].min() > 255 - _CONTRAST)

    def _differences(self, some: Numbers, others: Numbers, shift: tuple[int, ...]) -> Pixels:
        """For each pair of tiles and each pixel, how far either lies beyond the range of the other."""
        (tile, darkest, lightest), (other, other_darkest, other_lightest) = (
            [view[self._tops[n] + y, self._lefts[n] + x].reshape(len(n), -1, 3) for view in self._views]
            for n, (y, x) in ((some, shift), (others, (0, 0)))
        )
        beyond = cv2.max(
            cv2.max(cv2.subtract(other_darkest, tile), cv2.subtract(tile, other_lightest)),
            cv2.max(cv2.subtract(darkest, other), cv2.subtract(other, lightest)),
        )
        red, green, blue = cv2.split(beyond)
        return np.asarray(cv2.max(cv2.max(red, green), blue), np.uint8)


def _read_alike(board: Board) -> Numbers:
    """For each place, a number that it shares with those that have the same marks on and round them."""
    grid = board.geometry()
    names: dict[Point, list[str]] = defaultdict(list, {cell: ["ground"] for cell in grid.cells})
    for at, name in _names(board):
        names[at].append(name)
    # A border or a ground does not show in the cell beside it, but any other mark may.
    every, spilling, crowded = np.zeros((3, 2 * grid.rows + 7, 2 * grid.cols + 7), np.int64)
    numbers: dict[tuple[str, ...], int] = {(): 0}

    @cache
    def numbered(here: tuple[str, ...]) -> tuple[int, int, bool]:
        spills = sorted(name for name in here if not name.startswith(("ground", "border")))
        whole, part = (numbers.setdefault(tuple(some), len(numbers)) for some in (sorted(here), spills))
        return whole, part, sum(name.startswith("text") for name in here) > 1

    for at, here in names.items():
        row, col = (index + 1 for index in index_of(at))
        if 0 <= row < len(every) and 0 <= col < every.shape[1]:
            every[row, col], spilling[row, col], is_crowded = numbered(tuple(here))
            if is_crowded:
                crowded[row, col] = -1 - row * every.size - col
    # Small numbers come close to the lines, each set in its own way.
    keys = sliding_window_view(np.where(crowded, crowded, every), (3, 3)).copy()
    keys[1::2, 1::2] = sliding_window_view(spilling, (3, 3))[1::2, 1::2]
    keys[..., 1, 1] = every[1:-1, 1:-1]
    whole_keys = keys.reshape(-1, 9).view(f"V{9 * keys.itemsize}")
    return np.unique(whole_keys, return_inverse=True)[1].reshape(keys.shape[:2])


def _names(board: Board) -> Iterator[tuple[Point, str]]:
    for mark in (*board.marks, *board.ignored):
        look = f"{mark.color} {mark.style} {mark.model_extra}"
        if mark.kind in ("line", "path"):
            places = list(crossed_places(mark))
            yield from ((at, f"stroke {look}") for at in places)
            if mark.style:  # a bulb or an arrowhead
                yield from ((places[0], "start"), (places[-1], "end"))
        elif mark.kind == "cage":  # dashes fall differently in every cell
            yield from ((at, f"cage {at}") for at in cage_edges(mark))
        elif mark.cells:  # each cell has another part of a pill
            yield from ((at, f"pill {at}") for at in (*mark.cells, mark.spot))
        elif mark.kind == "unknown":
            yield mark.spot, f"unknown {mark.spot}"
        else:
            kind = "ground" if mark.kind == "shade" else mark.kind
            yield mark.spot, f"{kind} {look} {mark.text} {mark.shape} {mark.direction} {mark.slot}"


def _without_hairlines(picture: Pixels) -> Pixels:
    return np.asarray(cv2.morphologyEx(picture, cv2.MORPH_CLOSE, np.ones((3, 3), np.uint8)), np.uint8)


def _without_margin(picture: Pixels) -> Pixels:
    """A caption or the next grid may come right up to the outline."""
    margin = CELL + CELL // 4 - 1
    inside = picture[margin:-margin, margin:-margin]
    return np.asarray(
        cv2.copyMakeBorder(inside, *(margin,) * 4, cv2.BORDER_CONSTANT, value=(255,) * 3), np.uint8
    )


def _without_shadows(picture: Pixels) -> Pixels:
    smooth = cv2.GaussianBlur(picture, (3, 3), 0)
    paper = cv2.morphologyEx(smooth, cv2.MORPH_CLOSE, np.ones((_HALF - 1,) * 2, np.uint8))
    return np.asarray(cv2.divide(smooth, np.maximum(paper, 40), scale=255), np.uint8)
