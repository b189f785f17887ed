"""Eight spokes lead from a cell's centre to its edges and corners. Every stroke runs along some of them."""

from dataclasses import dataclass

import numpy as np

from ingest.geometry import Cell, Point
from ingest.vision.reader.flat import Doubles, FlatGrid, Floats, Mask
from ingest.vision.reader.strokes import Stroke, across

# A way's opposite is four further on.
WAYS = ((0, 1), (1, 0), (1, 1), (1, -1), (0, -1), (-1, 0), (-1, -1), (-1, 1))
ALONG = np.linspace(0, 0.97, 16)
OUTER, RIM = ALONG > 0.38, ALONG > 0.7
_WIDEST, _WIDEST_DARK, WIDEST_PIECE = 0.42, 0.2, 0.1  # half of a stroke


@dataclass(frozen=True)
class Spokes:
    """The arrays go by cell, way and distance from the centre."""

    flat: FlatGrid
    cells: list[Cell]
    ends: Doubles  # y and x of the first sample and the last
    inked: Mask
    hidden: Mask  # under a grid line or a circle
    broken: Mask  # by cell and way: paper shows next to the cell's side, where all else is hidden
    raw: Floats  # the ink of the whole grid, lines and circles included

    def sections(self, cell: int, way: int, part: Mask) -> Floats:
        """Across the visible places of this part of a spoke."""
        sections = across(self.raw, self.ends[cell, way][None], self.flat.px(_WIDEST), len(ALONG))[0]
        return np.asarray(sections[part & ~self.hidden[cell, way]], np.float32)

    def stroke(self, a: Point, b: Point, sections: Floats, rank: float = 0) -> Stroke | None:
        """What most of the sections share, if that is a stroke with paper on both sides."""
        if len(sections) < 2:
            return None
        steady = np.sort(sections, axis=0)[int(rank * len(sections))] if rank else sections.min(axis=0)
        middle, core = len(steady) // 2, self.flat.px(0.06)
        peak = middle - core + int(steady[middle - core : middle + core + 1].argmax())
        level = float(steady[peak])
        paper = np.flatnonzero(steady < 0.4 * level)
        before, after = paper[paper < peak], paper[paper > peak]
        if level < 0.1 or not (len(before) and len(after)):
            return None
        reaches = middle - int(before[-1]) - 1, int(after[0]) - middle - 1
        half = max(*reaches, 1)
        if abs(reaches[0] - reaches[1]) > 2.5 * core or (
            level > 0.6 and half > _WIDEST_DARK * self.flat.size
        ):
            return None
        usual = float(
            np.percentile(sections[:, middle - core : middle + core + 1].max(axis=1), 90 if rank else 45)
        )
        stroke = Stroke(a, b, half, level if half > core and not rank else usual)
        if rank:
            return stroke
        # Large pale shapes that all but touch are pinched, or paler, where they meet.
        widths = sum(
            np.logical_and.accumulate(side > 0.4 * level, axis=1).sum(axis=1)
            for side in (sections[:, peak:], sections[:, peak::-1])
        )
        is_pinched = np.percentile(widths, 30) > 2 * half + 0.14 * self.flat.size
        return None if is_pinched or (half > 3 * core and level < 0.8 * usual) else stroke
