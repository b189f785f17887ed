"""A cage's sum, parted from the outline that it stands in or beside."""

from collections.abc import Sequence

import numpy as np

from ingest.geometry import Cell
from ingest.vision.glyphs import look
from ingest.vision.reader.flat import FlatGrid, Floats, Mask
from ingest.vision.reader.pieces import Piece, bounds, cut_pieces, read_glyphs

_LOWEST, _TALLEST = 0.1, 0.36  # of a sum's digits
_DEEPEST, _WIDEST = 0.52, 0.8  # how far into its cell a sum reaches


def cage_sums(flat: FlatGrid, ink: Floats, band: Mask, firsts: Sequence[Cell]) -> list[Piece]:
    """The corner of each cage's first cell that holds a number, with only that number's ink.

    `ink` is without the grid's lines, and the outlines run in `band`. A grid's sums are all set alike,
    so those that stand clear show where the others begin and end.
    """
    corners = [flat.pixel((row - 0.5, col - 0.5)) for row, col in firsts]
    windows = [np.s_[y : y + flat.px(_DEEPEST), x : x + flat.px(_WIDEST)] for y, x in corners]
    numbers = [_digits(flat, ink[window], band[window]) for window in windows]
    if not any(numbers):
        return []
    boxes = np.array([bounds(digits) for digits in numbers if digits])
    # A dash that touches a sum only ever makes it larger.
    left, top = np.percentile(boxes[:, :2], 60, axis=0, method="lower").astype(int).tolist()
    bottom = int(np.percentile(boxes[:, 3], 40, method="higher"))
    sums = []
    for (y, x), window in zip(corners, windows, strict=True):
        ways = [
            _cut_out(ink[window], band[window], (max(left - more, 0), max(top - more, 0), bottom + more))
            for more in (1, 0, 2)
        ]
        if ways := [way for way in ways if way]:
            clarities = [
                min(
                    (glyph.clarity * (1 if look(glyph.label).isdigit() else 0.5) for glyph in glyphs),
                    default=0,
                )
                for glyphs in read_glyphs(ways, flat.size)
            ]
            best = ways[int(np.minimum(clarities, 0.97).argmax())]
            sums += [Piece(x + piece.left, y + piece.top, piece.ink) for piece in best]
    return sums


def _digits(flat: FlatGrid, ink: Floats, band: Mask) -> list[Piece]:
    """Of one corner: what has a digit's size and leaves the outline, with any 1 that stands on it."""
    pieces = cut_pieces(ink, ink > max(0.45 * ink.max(), 0.15))
    sized = [piece for piece in pieces if _LOWEST < piece.height / flat.size < _TALLEST]
    sized = [piece for piece in sized if piece.top < 0.25 * flat.size and piece.bottom < len(ink)]
    clear = [piece for piece in sized if (piece.ink * ~band[piece.window]).sum() > 0.1 * piece.ink.sum()]
    return [
        piece
        for piece in sized
        if any(max(abs(piece.top - other.top), abs(piece.bottom - other.bottom)) <= 1 for other in clear)
    ]


def _cut_out(ink: Floats, band: Mask, limits: tuple[int, int, int]) -> list[Piece]:
    """The digits within these limits: left, top and bottom. The last ends where its lower part does."""
    left, top, bottom = limits
    level, height = max(0.45 * ink[top:bottom, left:].max(initial=0), 0.15), bottom - top
    own = np.zeros_like(ink)
    own[top:bottom, left:] = ink[top:bottom, left:]
    for piece in cut_pieces(ink * ~band, (ink > level) & ~band):
        if piece.bottom == len(ink) and piece.top > top + height / 4:  # a given
            own[piece.window][piece.ink > 0] = 0
    tall = [piece for piece in cut_pieces(own, own > level) if piece.height > 0.6 * height]
    below_outline = ~band[:, -band.shape[1] // 3]
    columns = np.flatnonzero((own[below_outline] > level).any(axis=0))
    digits: list[Piece] = []
    for piece in sorted(tall, key=lambda piece: piece.left):
        is_next = piece.left - (digits[-1].right if digits else left) < 0.7 * height
        if is_next and len(ends := columns[(columns >= piece.left) & (columns < piece.right)]):
            width = int(ends[-1]) + 1 + max(round(0.12 * height), 1) - piece.left
            digits.append(Piece(piece.left, piece.top, piece.ink[:, :width]))
    is_outline = all(piece.width < 0.35 * height and band[piece.window].all() for piece in digits)
    return [] if is_outline else digits
