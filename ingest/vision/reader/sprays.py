"""Symbols of several like parts, which geometry tells better than the classifier."""

import numpy as np

from ingest.geometry import STEPS, Point
from ingest.model.board import Mark
from ingest.vision.glyphs import Guess
from ingest.vision.reader.findings import Findings
from ingest.vision.reader.flat import FlatGrid, Floats
from ingest.vision.reader.inks import ink_hue
from ingest.vision.reader.pieces import Piece

_SHORTEST_ARM = 0.17
_FEWEST_DASHES = 7


def without_arrows(
    flat: FlatGrid, ink: Floats, glyphs: dict[Point, list[Piece]], found: Findings
) -> dict[Point, list[Piece]]:
    """Add the marks of arrows that share their tail, and give the other glyphs."""
    glyphs = dict(glyphs)
    for at, group in glyphs.items():
        if len(group) > 1 and any(glyph.label.startswith("arrow") for glyph in group):  # cut apart too soon
            whole = sum(group[1:], group[0])
            whole = Piece(whole.left, whole.top, ink[whole.window], [Guess("other", 1)])
            glyphs[at] = [whole] if found.clean and _from_hub(flat, at, whole) else group
    arrows = {
        g: _from_hub(flat, at, g) for at, group in glyphs.items() for g in group if g.guesses and found.clean
    }
    found.marks += [mark for marks in arrows.values() for mark in marks]
    return {at: [glyph for glyph in group if not arrows.get(glyph)] for at, group in glyphs.items()}


def without_double_strokes(
    flat: FlatGrid, glyphs: dict[Point, list[Piece]], found: Findings
) -> dict[Point, list[Piece]]:
    """Add a path for two strokes that run side by side right across a cell, and give the other glyphs."""
    others = dict(glyphs)
    for (r, c), group in glyphs.items():
        if not group or r % 1 or c % 1 or max(glyph.extent for glyph in group) < 0.85 * flat.size:
            continue
        whole = sum(group[1:], group[0])
        is_upright = whole.height > whole.width
        inked = (whole.ink if is_upright else whole.ink.T) > 0.45 * whole.ink.max()
        shares = inked[2:-2].mean(axis=0)
        strokes = np.count_nonzero(np.diff((shares > 0.9).astype(int), prepend=0) > 0)
        is_centred = np.abs(np.subtract(flat.pixel((r, c)), (whole.y, whole.x))).max() < 0.08 * flat.size
        if strokes == 2 and is_centred and np.mean((shares > 0.1) & (shares < 0.9)) < 0.2:
            ends = ((r - 0.5, c), (r + 0.5, c)) if is_upright else ((r, c - 0.5), (r, c + 0.5))
            color = ink_hue(flat, whole.window, whole.ink)
            found.add(Mark(kind="path", points=ends, style="double", color=color))
            del others[r, c]
    return others


def _from_hub(flat: FlatGrid, at: Point, piece: Piece) -> list[Mark]:
    """Myopia's clue: two or more arrows that share their tail. Nothing if any of the ink is left over."""
    is_character = piece.label.isdigit() or (not piece.label.isascii() and piece.label.isalpha())
    if piece.extent < 0.25 * flat.size or (is_character and piece.clarity > 0.5):
        return []
    if piece.clarity > 0.99 and piece.label not in "+LTJ" and not piece.label.startswith("arrow"):
        return []
    # Some setters centre the whole clue, and not its hub.
    hub = [
        start + _plateau(piece.ink.sum(axis=1 - axis)) for axis, start in enumerate((piece.top, piece.left))
    ]
    return _arrows(flat, at, piece, *flat.pixel(at)) or _arrows(flat, at, piece, *hub)


def _plateau(sums: Floats) -> float:
    return float(np.flatnonzero(sums > 0.9 * sums.max()).mean())


def _arrows(flat: FlatGrid, at: Point, piece: Piece, y: float, x: float) -> list[Mark]:
    ys, xs = np.nonzero(piece.ink > 0.45 * piece.ink.max())
    down, right = (ys + piece.top - y) / flat.size, (xs + piece.left - x) / flat.size
    explained, marks = np.hypot(down, right) < 0.08, []
    if not 0 < explained.sum() < 0.9 * np.pi * (0.08 * flat.size) ** 2:  # nothing at the hub, or a blot
        return []
    for direction, (dr, dc) in STEPS.items():
        along, off = (np.array([dr * down + dc * right, dc * down - dr * right])) / np.hypot(dr, dc)
        on_axis = np.sort(along[(np.abs(off) < 0.03) & (along > 0)])
        if len(on_axis) < 4 or on_axis[-1] < _SHORTEST_ARM or np.diff(on_axis).max() > 0.05:
            continue
        length = on_axis[-1]
        own = (along > 0) & (np.abs(off) < np.minimum(0.75 * along + 0.02, 0.17)) & (along < length + 0.04)
        slices = [off[own & (np.abs(along - length * share) < 0.015)] for share in np.linspace(0.3, 1, 8)]
        left, wide = np.array([(part.min(initial=0), part.max(initial=0)) for part in slices]).T
        widths = wide - left
        head = 2 + int(widths[2:].argmax())
        if (
            widths[head] > max(widths[:head].min(), widths[-1]) + 0.05
            and min(-left[head], wide[head]) > 0.25 * widths[head]
        ):
            explained |= own
            marks.append(Mark(kind="symbol", at=at, shape="arrow", color="black", direction=direction))
    return marks if len(marks) > 1 and explained.mean() > 0.94 else []


def dashes_of_ring(flat: FlatGrid, at: Point, pieces: list[Piece]) -> list[Piece]:
    """The small pieces that lie evenly on one circle round this place, if there are such."""
    small = [piece for piece in pieces if piece.extent < 0.25 * flat.size]
    if len(small) < _FEWEST_DASHES:
        return []
    offsets = (np.array([(piece.y, piece.x) for piece in small]) - flat.pixel(at)) / flat.size
    radii = np.hypot(*offsets.T)
    on_ring = np.abs(radii - np.median(radii)) < 0.035
    if on_ring.sum() < _FEWEST_DASHES or np.median(radii) < 0.2:
        return []
    angles = np.sort(np.arctan2(*offsets[on_ring].T))
    dashes = [piece for piece, on in zip(small, on_ring, strict=True) if on]
    # A sun's rays point outwards, where dashes lie along the ring.
    tops = [
        piece for piece in dashes if abs(piece.x - flat.pixel(at)[1]) < 0.5 * np.median(radii) * flat.size
    ]
    lying = sum(piece.width - piece.height for piece in tops) >= 0
    return dashes if lying and np.diff(angles, append=angles[0] + 2 * np.pi).max() < 1.3 else []
