"""Which of the figures round a grid are its bank, how many of each, and whether that is all of it."""

import re
from collections.abc import Sequence
from dataclasses import replace
from statistics import median

from ingest.geometry import Box
from ingest.model.legend import LegendItem, LegendText
from ingest.vision.beside.solids import THINNEST, solids
from ingest.vision.beside.surroundings import CELL, Surroundings, gap, hull, reachable
from ingest.vision.reader.flat import Mask
from ingest.vision.reader.pieces import bounds

_NEAR = 4  # cells from the grid, or from the rest of the bank
_TOUCHING = 0.17  # what comes this near is part of the drawing, such as a path that leaves the grid
_TIMES = re.compile(r"(?i)[x×] ?([1-9])|([1-9]) ?[x×]")


def as_bank(
    figures: Sequence[LegendItem], notes: Sequence[LegendText], thick: Mask, around: Surroundings
) -> list[LegendItem]:
    """With no figures of its own, a grid shares those of its neighbours."""
    placed = [(figure.box, figure) for figure in figures if figure.box]
    own = _own([box for box, _ in placed], around)
    boxes = _together(own or [box for box, _ in placed], around)
    if not boxes:
        return []
    is_sure = all(figure.is_certain for box, figure in placed if box in boxes)
    has_unread = _has_unread(boxes, thick, around)
    is_certain = is_sure and _TOUCHING < min(map(around.distance, boxes)) < _NEAR and not has_unread
    counts = _counts(boxes, notes, around)
    bank = []
    for box, figure in placed:
        if box in boxes:
            copies, with_count = counts.get(box, (1, box))
            placed_figure = replace(figure, box=with_count, is_shared=not own)
            bank += [replace(placed_figure, is_certain=is_certain, is_among_unread=has_unread)] * copies
    return bank


def _own(boxes: list[Box], around: Surroundings) -> list[Box]:
    """One bank may run on under an example and its solution, or reach toward the next grid."""
    own = [box for box in boxes if around.owns(box)]
    if len(own) in (0, len(boxes)):
        return own
    spacing = median(min((gap(a, b) for b in boxes if b != a), default=0) for a in boxes)
    mine = around.flat.lattice
    twins = [
        box
        for box in boxes
        if (rival := around.rival(around.flat.page_box(box)))
        and (rival.rows, rival.cols) == (mine.rows, mine.cols)
        and abs(rival.box[1] - mine.box[1]) < mine.pitch
    ]
    if any(gap(a, b) < 1.25 * spacing for a in own for b in twins):
        return own + twins
    whole = reachable(own, boxes, 1.5 * spacing)
    return whole if len(whole) == len(own) or around.owns(hull(*whole)) else []


def _together(boxes: list[Box], around: Surroundings) -> list[Box]:
    """Those that can be reached in short steps from the one nearest to the grid."""
    if not boxes:
        return []
    nearest = min(boxes, key=around.distance)
    starts = [nearest, *(box for box in boxes if box != nearest and around.distance(box) < _NEAR / 2)]
    return reachable(starts, boxes, _NEAR * CELL)


def _has_unread(boxes: list[Box], thick: Mask, around: Surroundings) -> bool:
    """A shape as thick as the others, and among them, that is none of them."""
    beam = min(min(right - left, bottom - top) for left, top, right, bottom in boxes)
    reach = max(2 * beam, 1.5 * CELL)
    # A shape whose outline is broken was not filled, but it is longer than any glyph.
    outlines = [piece for piece in solids(around.pictured) if piece.extent > 0.9 * CELL]
    for solid in (*solids(thick), *outlines):
        box = bounds([solid])
        is_large = min(solid.width, solid.height) > (THINNEST * CELL if solid.extent > CELL else 0.6 * beam)
        is_digit = solid.width < 0.8 * solid.height < 0.6 * CELL or around.is_in_lane(box)
        if is_large and not is_digit and 0 <= min(gap(box, b) for b in boxes) < reach and around.owns(box):
            return True
    return False


def _counts(
    boxes: list[Box], notes: Sequence[LegendText], around: Surroundings
) -> dict[Box, tuple[int, Box]]:
    """`×2` follows its figure and `2×` comes before it. Each count comes with the box of both."""
    counts = {}
    for note in notes:
        if note.box and (times := _TIMES.fullmatch(note.text)):
            left, top, right, bottom = at = around.from_page(note.box)
            in_row = (box for box in boxes if box[1] < bottom and top < box[3])
            sided = [box for box in in_row if (box[0] < left if times[1] else box[2] > right)]
            box = min(sided or boxes, key=lambda box: gap(box, at))
            if gap(box, at) < _NEAR * CELL:
                counts[box] = int(times[1] or times[2]), hull(box, at)
    return counts
