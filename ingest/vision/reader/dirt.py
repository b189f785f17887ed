"""Ink in a cell that is no clue: slivers of a diagonal, and a scan's dirt."""

import numpy as np

from ingest.geometry import Cell, Point, cell_at
from ingest.model.drawing import Unsure
from ingest.vision.glyphs import Guess
from ingest.vision.reader.findings import Findings
from ingest.vision.reader.flat import FlatGrid
from ingest.vision.reader.pieces import UNREADABLE, Piece, cut_pieces, read_glyphs
from ingest.vision.reader.spelling import (
    SURE,
    Alphabet,
    is_text,
)


def _off_diagonal(glyph: Piece, size: int) -> list[Piece]:
    """A digit and the diagonal that it touches, apart."""
    if glyph.clarity > 0.9 or min(glyph.width, glyph.height) <= 0.7 * size or glyph.label == "\\":
        return [glyph]
    ys, xs = np.indices(glyph.ink.shape)
    on_line = np.abs(xs - ys * (glyph.width - 1) / (glyph.height - 1)) <= 0.03 * size
    inked = glyph.ink > 0.3 * glyph.ink.max()
    if (inked & on_line).any(axis=1).mean() < 0.95:
        return [glyph]
    rest = cut_pieces(glyph.ink * ~on_line, inked & ~on_line, glyph.left, glyph.top)
    digits = read_glyphs([rest], size)[0]
    if not digits or not all(digit.label.isdigit() and digit.clarity > 0.9 for digit in digits):
        return [glyph]
    return [Piece(glyph.left, glyph.top, glyph.ink * on_line, [Guess("\\", 1.0)]), *digits]


def without_diagonals(
    flat: FlatGrid, glyphs: dict[Point, list[Piece]], diagonals: list[Cell]
) -> dict[Point, list[Piece]]:
    """Diagonals that miss the corners arrive as glyphs, whole or in slivers. New ones join `diagonals`."""

    def is_stroke(glyph: Piece, at: Point) -> bool:
        row, col = flat.point(glyph.y, glyph.x)
        if at in diagonals:
            ys, xs = np.nonzero(glyph.ink > 0.5 * glyph.ink.max())
            off = (row - at[0]) - (col - at[1]) + (ys - xs - (glyph.height - glyph.width) / 2) / flat.size
            return bool(
                np.abs(off).max(initial=0) < 0.2 and not (glyph.label.isdigit() and glyph.clarity > 0.5)
            )
        return glyph.label == "\\" and min(glyph.width, glyph.height) > 0.7 * flat.size

    glyphs = {
        at: [part for g in group for part in _off_diagonal(g, flat.size)] for at, group in glyphs.items()
    }
    kept = {at: [glyph for glyph in group if not is_stroke(glyph, at)] for at, group in glyphs.items()}
    diagonals += [cell_at(at) for at in glyphs if len(kept[at]) < len(glyphs[at]) and at not in diagonals]
    return kept


def without_dirt(
    glyphs: dict[Point, list[Piece]], alphabet: Alphabet, found: Findings
) -> dict[Point, list[Piece]]:
    """On a scan or photo, unreadable ink with little to it is likelier dirt than a clue. It stays a doubt."""
    clear = [glyph for group in glyphs.values() for glyph in group if glyph.clarity >= SURE]
    slight = 0.6 * float(np.median([glyph.ink.sum() for glyph in clear] or [0]))
    height = float(np.median([glyph.height for glyph in clear if glyph.label.isdigit()] or [0]))

    def is_dirt(glyph: Piece) -> bool:
        if not glyph.guesses:
            return False
        unread = glyph.clarity < (0.5 if is_text(glyph.label) else SURE)
        return bool(unread and (glyph.ink.sum() < slight or glyph.width > 2.5 * glyph.height))

    found.unsure += [Unsure(at, None, 0.7) for at, group in glyphs.items() if any(map(is_dirt, group))]
    return {at: [_as_worn_digit(g, height) for g in group if not is_dirt(g)] for at, group in glyphs.items()}


def _as_worn_digit(glyph: Piece, height: float) -> Piece:
    """A blur as tall as the digits round it takes its likeliest digit, with that digit's small chance."""
    digits = [guess for guess in glyph.guesses if guess.label.isdigit()]
    if (
        glyph.label in UNREADABLE
        and digits
        and abs(glyph.height - height) < height / 4
        and glyph.width < 1.1 * height
    ):
        return Piece(glyph.left, glyph.top, glyph.ink, digits)
    return glyph
