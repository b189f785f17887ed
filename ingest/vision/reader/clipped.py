"""Glyphs that lost some ink when the line or the rim that they run into was wiped."""

from functools import reduce
from itertools import product

import cv2
import numpy as np

from ingest.geometry import Point
from ingest.vision.glyphs import classify, look
from ingest.vision.reader.flat import FlatGrid, Floats, Mask
from ingest.vision.reader.pieces import Piece

_CLEAR = 0.9
_MOST_LOST = 0.07  # in cells


def with_clipped_mended(
    flat: FlatGrid, glyphs: dict[Point, list[Piece]], drawn: Floats, wiped: Mask
) -> dict[Point, list[Piece]]:
    """`drawn` is all the ink, and `wiped` the part of it that other marks have explained."""
    mended = dict(glyphs)
    for at, group in glyphs.items():
        unclear = [glyph for glyph in group if glyph.guesses and glyph.clarity < _CLEAR]
        if not 0 < len(unclear) < 6 or not any(glyph.touches(wiped) for glyph in unclear):
            continue
        # A kanji falls apart into strokes that pass for letters.
        whole = _regrown(flat, reduce(Piece.__add__, group), drawn, wiped) if 1 < len(group) < 6 else None
        if whole and not whole.label.isascii():
            mended[at] = [whole]
        for parts in ([unclear] if len(unclear) > 1 else []) + [[glyph] for glyph in unclear]:
            whole = _regrown(flat, reduce(Piece.__add__, parts), drawn, wiped)
            if whole and all(part in mended[at] for part in parts):
                mended[at] = [whole, *(glyph for glyph in mended[at] if glyph not in parts)]
    return mended


def _regrown(flat: FlatGrid, piece: Piece, drawn: Floats, wiped: Mask) -> Piece | None:
    """With its strokes carried on into the wiped ink. However far that is, it must read the same."""
    reach = flat.px(_MOST_LOST)
    top, left = piece.top - reach, piece.left - reach
    if not 0.2 * flat.size < piece.height < flat.size > piece.width or min(top, left) < 0:
        return None
    ink = np.pad(piece.ink, reach)
    window = np.s_[top : top + len(ink), left : left + ink.shape[1]]
    hidden = np.where(wiped[window], drawn[window], np.float32(0))
    if hidden.shape != ink.shape:
        return None
    tries = []
    for _ in range(reach):
        wider = cv2.dilate(ink, cv2.getStructuringElement(cv2.MORPH_CROSS, (3, 3)))
        ink = np.maximum(ink, np.minimum(wider, hidden))
        tries.append(ink)
    rows = np.flatnonzero(hidden[: reach + 2, reach:-reach].min(axis=1) > 0.5)
    if len(rows) > 1:  # a corner number's top stroke may lie wholly under a bold line
        for inset, rise in product((reach + piece.width // 8, reach + piece.width // 4), (0, 1)):
            barred, foot = np.pad(piece.ink, reach), rows[-1] + 1 - rise
            barred[max(foot - 1 - piece.height // 10, 0) : foot, inset:-inset] = 1
            tries.append(barred)
    guesses = classify([ink / ink.max() for ink in tries])
    # The box stays as it was, since that tells where the clue stands.
    read = [Piece(piece.left, piece.top, piece.ink, best) for best in guesses]
    legible = [glyph for glyph in read if glyph.clarity > 0.5]
    best = max(read, key=lambda glyph: glyph.clarity)
    is_character = len(best.label) == 1 and best.label.isalnum() and not best.label.islower()
    is_character &= look(best.label) != look("1")  # any stub of a line grows into one
    is_agreed = len({look(glyph.label) for glyph in legible}) == 1
    return best if best.clarity > 0.7 and is_character and is_agreed else None
