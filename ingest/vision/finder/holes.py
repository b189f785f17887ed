"""Which cells in a grid's rectangle are not part of it."""

import cv2
import numpy as np

from ingest.vision.finder.edges import EdgeMap
from ingest.vision.finder.extent import bounds_of, largest_patch, lost_lines, rooms, sides, touching
from ingest.vision.finder.image import Flags

EdgeFlags = tuple[Flags, Flags]  # upright, level


def without_holes(found: EdgeMap, cells: Flags, bold: EdgeFlags, blank: Flags) -> Flags:
    """The cells less the holes shut in among them, and with the notches that a broken frame let in."""
    plain = ~found.upright.shaded, ~found.level.shaded
    gaps = (
        found.upright.missing & ~lost_lines(found.upright, cells),
        found.level.missing & ~lost_lines(found.level, cells.T),
    )

    def bold_share(some: Flags, other: Flags) -> float:
        seen = _between(plain, some, other).sum()
        return float(_between(bold, some, other).sum() / seen) if seen else 1

    framed = bold_share(cells, ~cells) > 0.5
    cells = cells.copy()
    count, notches = cv2.connectedComponents(_lacking(cells).astype(np.uint8), connectivity=4)
    for notch in (notches == number for number in range(1, count)):
        # A corner cell with one side left open, as the way into a maze or a snail is.
        outer = _between((found.upright.firm, found.level.firm), notch, ~notch & ~cells)
        is_doorway = notch.sum() == 1 and outer.sum() == 1
        if is_doorway or (framed and notch.sum() <= 3 and bold_share(notch, cells) < 0.5):
            cells |= notch
    room = rooms(*gaps)
    unruled = cells & touching(gaps[0] & (sides(cells) == 2), gaps[1] & (sides(cells.T) == 2))
    for number in np.unique(room[unruled]):
        some = (room == number) & cells
        top, bottom, left, right = bounds_of(some)
        # With no bold outline to go by, a strip of lost edges must not pass for a hole.
        outlined = bold_share(some, ~some) > 0.9 if framed else min(bottom - top, right - left) > 1
        if some.sum() > 1 and outlined and _within(gaps, some).mean() > 0.9 and blank[some].mean() > 0.5:
            cells &= ~some
    # A boxed cell is a hole too, unless bold lines part other cells, or two such: then it is a region.
    boxed = cells & blank & ~touching(~bold[0], ~bold[1])
    if framed and boxed.any() and not (_within(bold, cells & ~boxed).any() or _within(bold, boxed).any()):
        cells &= ~boxed
    return largest_patch(cells)


def is_frayed(found: EdgeMap, cells: Flags) -> bool:
    """Whether holes are bitten out where lines are merely faint or broken, or where there are clues."""
    holes = _lacking(cells)
    if not holes.any():
        return False
    if found.marked()[holes].mean() > 0.6:
        return True
    firm = found.upright.firm, found.level.firm
    stray = np.concatenate([_within(firm, holes), _between(firm, holes, ~holes & ~cells)])
    return bool(_between(firm, holes, cells).mean() < 0.85 or stray.sum() > 0.25 * len(stray))


def _lacking(cells: Flags) -> Flags:
    top, bottom, left, right = bounds_of(cells)
    lacking = np.zeros_like(cells)
    lacking[top:bottom, left:right] = ~cells[top:bottom, left:right]
    return lacking


def _within(edges: EdgeFlags, some: Flags) -> Flags:
    return np.concatenate([edges[0][sides(some) == 2], edges[1][sides(some.T) == 2]])


def _between(edges: EdgeFlags, some: Flags, other: Flags) -> Flags:
    upright, level = ((sides(a) == 1) & (sides(b) == 1) for a, b in ((some, other), (some.T, other.T)))
    return np.concatenate([edges[0][upright], edges[1][level]])
