"""The page round a grid, laid flat, and which grid a thing on it belongs to."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeVar

import cv2
import numpy as np

from ingest.geometry import Box
from ingest.pages.page import Page, Pixels
from ingest.vision.lattice import Lattice
from ingest.vision.reader.flat import FlatGrid, Floats, Mask, flatten

T = TypeVar("T")

_REACH = 10  # cells
_CELL = 48  # pixels


@dataclass(frozen=True)
class Surroundings:
    plate: FlatGrid
    ink: Floats  # without the grids and their clues
    pictured: Mask  # inked, and not a word of the text layer
    grids: Sequence[Box]

    def own(self, things: Sequence[tuple[Box, T]], heading: bool = False) -> list[T]:
        """Those that belong to this grid, nearest first. With none of its own, it shares a neighbour's.

        A bank usually stands below or right of its grid, and a `heading` above it.
        """
        ranked = []
        for box, thing in things:
            on_page = self.plate.page_box(box)
            mine = _remoteness(on_page, self.plate.lattice.box, heading)
            theirs = min((_remoteness(on_page, grid, heading) for grid in self.grids), default=np.inf)
            ranked.append((mine, mine <= theirs, thing))
        ranked.sort(key=lambda entry: entry[0])
        return [thing for _, nearest, thing in ranked if nearest] or [thing for _, _, thing in ranked]


def surroundings(page: Page, lattice: Lattice, grids: Sequence[Box], clues: Sequence[Box]) -> Surroundings:
    spill = 0.12 * lattice.pitch
    paper = int(np.percentile(page.pixels[::16, ::16], 90))
    blank = page.pixels.copy()
    _paint_out(blank, grids, spill, paper)
    _paint_out(blank, clues, 2, paper)
    plate = flatten(blank, lattice, _REACH, _CELL)
    ink = np.clip(1 - plate.pixels / np.float32(max(paper, 1)), 0, 1).astype(np.float32)
    edge = _REACH * _CELL - plate.px(0.12)
    ink[edge:-edge, edge:-edge] = 0
    _paint_out(blank, [word.box for word in page.words if len(word.text) > 1], 1, paper)
    pictured = flatten(blank, lattice, _REACH, _CELL).pixels < 0.85 * paper
    return Surroundings(plate, ink, pictured & (ink > 0.15), grids)


def _paint_out(pixels: Pixels, boxes: Sequence[Box], spill: float, paper: int) -> None:
    for x0, top, x1, bottom in boxes:
        corners = (int(x0 - spill), int(top - spill)), (round(x1 + spill), round(bottom + spill))
        cv2.rectangle(pixels, *corners, (paper,), -1)


def _remoteness(thing: Box, grid: Box, heading: bool) -> float:
    x, y = (thing[0] + thing[2]) / 2, (thing[1] + thing[3]) / 2
    left, above, right, below = (max(gap, 0) for gap in (grid[0] - x, grid[1] - y, x - grid[2], y - grid[3]))
    down = above + 3 * below if heading else 3 * above + below
    across = 1.5 * left + right
    return down + across + 2 * min(down, across)
