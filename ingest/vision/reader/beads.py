"""A row of little rings under a number, as in Slovak Sums."""

import cv2
import numpy as np

from ingest.geometry import Point
from ingest.model.board import Mark
from ingest.vision.reader.findings import Findings
from ingest.vision.reader.flat import FlatGrid
from ingest.vision.reader.pieces import Piece, cut_pieces, read_glyphs
from ingest.vision.reader.tones import Tones

Bead = tuple[float, float, float]  # x, y and the inner radius, in pixels


def without_beads(
    flat: FlatGrid, tones: Tones, glyphs: dict[Point, list[Piece]], found: Findings
) -> dict[Point, list[Piece]]:
    """Add a symbol for each row, with its count as the style, and give the other glyphs."""
    rows = {
        at: beads
        for at, group in glyphs.items()
        if any(glyph.bottom > flat.pixel(at)[0] + 0.37 * flat.size for glyph in group)
        and (beads := _beads(flat, tones, at))
    }
    if max(map(len, rows.values()), default=0) < 2:  # one alone may be the bowl of a digit
        return glyphs
    others = dict(glyphs)
    for at, beads in rows.items():
        whole = sum(glyphs[at][1:], glyphs[at][0])
        ink = whole.ink.copy()
        for x, y, radius in beads:
            centre = round(x - whole.left), round(y - whole.top)
            cv2.circle(ink, centre, round(radius + 0.045 * flat.size + flat.blur), (0.0,), -1)
        rest = [p for p in cut_pieces(ink, ink > 0.45, whole.left, whole.top) if p.extent > 0.1 * flat.size]
        others[at] = read_glyphs([rest], flat.size)[0]
        found.add(Mark(kind="symbol", at=at, shape="slovak", style=str(len(beads))))
    return others


def _beads(flat: FlatGrid, tones: Tones, at: Point) -> list[Bead]:
    """White, of one size, side by side at the foot of the cell and centred on it."""
    down, across = window = flat.window(at)
    dark = (tones.tone[window] < 0.85).view(np.uint8)
    outlines, tree = cv2.findContours(dark, cv2.RETR_CCOMP, cv2.CHAIN_APPROX_NONE)
    beads = []
    for number, outline in enumerate(outlines):
        (x, y), radius = cv2.minEnclosingCircle(outline)
        is_round = tree[0, number, 3] >= 0 and cv2.contourArea(outline) > 0.7 * np.pi * radius**2
        if is_round and 0.045 < radius / flat.size < 0.12 and y > 0.76 * flat.size:
            beads.append((x + across.start, y + down.start, radius - 1))
    if not beads:
        return []
    xs, ys, radii = np.array(beads).T
    is_even = max(np.ptp(ys), np.ptp(radii), abs(xs.mean() - flat.pixel(at)[1])) < 0.04 * flat.size
    return beads if is_even else []
