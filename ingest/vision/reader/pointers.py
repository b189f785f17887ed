"""Arrows beyond the outline: those that mark a line for the answer key, and those of outside clues."""

import cv2
import numpy as np

from ingest.geometry import Point
from ingest.vision.glyphs import Guess
from ingest.vision.reader.figures import filled
from ingest.vision.reader.flat import Mask
from ingest.vision.reader.pieces import Piece, cut_pieces, read_glyphs

INWARD = {"up": "down", "down": "up", "left": "right", "right": "left"}
_TURNS = {"up": 0, "right": 1, "down": 2, "left": 3}  # anticlockwise, to bring a side to the top


def _from_above(piece: Piece, side: str) -> Mask:
    """The piece's ink as if it stood above the grid."""
    return np.ascontiguousarray(np.rot90(piece.ink > 0.45 * piece.ink.max(), _TURNS[side]))


def is_wedge(piece: Piece, side: str, size: int) -> bool:
    """Solid or with a shaft, alike on both sides, and tapering toward the grid, whatever is written in it."""
    if min(piece.width, piece.height) < 0.35 * size:
        return False
    inked = _from_above(piece, side)
    body = filled(inked)
    widths = body.sum(axis=1)
    head = widths[max(len(widths) * 3 // 5, min(int(widths.argmax()), len(widths) * 3 // 4)) :]
    straight = np.abs(head - np.linspace(head[0], head[-1], len(head))).max() < 0.1 * widths.max()
    is_even = (body & body[:, ::-1]).sum() > 0.85 * body.sum()
    shaft = widths[1 : len(widths) // 3]
    has_shaft = np.ptp(shaft) <= 2 and 0.3 * widths.max() < shaft.max() < 0.8 * widths.max()
    is_whole = body[len(body) // 2 : -3, body.shape[1] // 2].all()
    is_solid = is_whole and (has_shaft or inked.sum() > 0.6 * body.sum())
    tapers = straight and head[-1] < 0.2 * widths.max() < 0.8 * head[0]
    has_legs = not body[: len(body) // 6, body.shape[1] // 2].any()
    is_like_a = side == "down" and has_legs and (body > inked).any()
    return bool(is_even and is_solid and tapers and not (is_like_a and _reads_as_a(piece, size)))


def _reads_as_a(piece: Piece, size: int) -> bool:
    return [glyph.label for glyph in read_glyphs([[piece]], size)[0] if glyph.clarity > 0.9] == ["A"]


def letter_in(wedge: Piece, size: int) -> str | None:
    """The letter that is left white in a key arrow."""
    inked = wedge.ink > 0.45 * wedge.ink.max()
    within = cv2.erode(filled(inked).view(np.uint8), np.ones((3, 3), np.uint8))
    paper = (1 - wedge.ink / wedge.ink.max()) * within
    glyphs = read_glyphs([cut_pieces(paper, paper > 0.45)], size)[0]
    letters = [glyph.label for glyph in glyphs if glyph.label.isupper() and glyph.clarity > 0.8]
    return letters[0] if len(letters) == len(glyphs) == 1 else None


def without_wedge(piece: Piece, side: str, size: int) -> list[Piece]:
    """A clue and the key arrow whose point touches it, cut apart; else the piece alone."""
    masses = _from_above(piece, side).sum(axis=1)
    if len(masses) < 0.8 * size:
        return [piece]
    first = round(0.35 * size)
    cuts = first + np.argsort(masses[first : -round(0.15 * size)], kind="stable")[:4]
    for cut in sorted(cuts.tolist(), reverse=True):
        beyond = np.zeros(np.rot90(piece.ink, _TURNS[side]).shape, bool)
        beyond[:cut] = True
        far, near = (
            cut_pieces(own, own > 0.45 * piece.ink.max(), piece.left, piece.top)
            for own in (piece.ink * np.rot90(part, -_TURNS[side]) for part in (beyond, ~beyond))
        )
        if len(far) == 1 and is_wedge(far[0], side, size):
            return [*far, *near]
    return [piece]


def without_slant(piece: Piece, vertex: Point, size: int) -> list[Piece]:
    """A digit and the slanting arrow that leads from it to this vertex (y, x), cut apart; else the piece."""
    ys, xs = np.ogrid[piece.window]
    steps, level = (np.abs(ys - vertex[0]) + np.abs(xs - vertex[1])) / size, 0.45 * piece.ink.max()
    if not 0.5 * size < piece.height < size or steps[piece.ink > level].min(initial=1) > 0.35:
        return [piece]
    if [glyph.label for glyph in read_glyphs([[piece]], size)[0] if glyph.clarity > 0.9] == ["1"]:
        return [piece]  # its foot may stand as near to the vertex as an arrow
    rise = np.abs(ys - vertex[0]) / size
    for beyond in (
        *(steps >= cut for cut in (0.62, 0.55, 0.7, 0.78)),
        *(rise >= cut for cut in (0.33, 0.38)),
    ):
        near, rest = (
            [
                part
                for part in cut_pieces(own, own > level, piece.left, piece.top)
                if part.extent > 0.14 * size
            ]
            for own in (piece.ink * ~beyond, piece.ink * beyond)
        )
        digits = read_glyphs([rest], size)[0]
        if near and digits and all(glyph.label.isdigit() and glyph.clarity > 0.95 for glyph in digits):
            arrow = max(near, key=lambda part: part.ink.sum())
            down, right = vertex[0] - arrow.y, vertex[1] - arrow.x
            if min(abs(down), abs(right)) > 0.5 * max(abs(down), abs(right)):
                way = f"arrow-{'down' if down > 0 else 'up'}-{'right' if right > 0 else 'left'}"
                return [Piece(arrow.left, arrow.top, arrow.ink, [Guess(way, 0.95)]), *digits]
    return [piece]


def slant_of(glyph: Piece, side: str, size: int) -> str | None:
    """The way that a small slanting arrow points. It points into the grid, so its head need not show."""
    is_character = glyph.label.isalnum() and glyph.label != "other" and glyph.clarity > 0.7
    if not 0.12 * size < glyph.extent < 0.6 * size or (is_character and glyph.extent > 0.2 * size):
        return None
    if glyph.label.count("-") == 2 and glyph.label.startswith("arrow") and glyph.clarity > 0.9:
        return glyph.label.removeprefix("arrow-")
    ys, xs = np.nonzero(glyph.ink > 0.45 * glyph.ink.max())
    if len(ys) < 6 or not (np.ptp(ys) and np.ptp(xs)) or not 0.45 < glyph.width / glyph.height < 2.2:
        return None
    lean = float(np.corrcoef(ys, xs)[0, 1])
    if abs(lean) < 0.35 and glyph.extent < 0.33 * size:  # wide barbs lean the other way, but fill no diagonal
        square = cv2.resize(glyph.ink / glyph.ink.max(), (7, 7), interpolation=cv2.INTER_AREA)
        lean = 1.5 * float(square.diagonal().mean() - square[::-1].diagonal().mean())
    if abs(lean) < 0.35:
        return None
    ways = ("up-left", "down-right") if lean > 0 else ("up-right", "down-left")
    return next(way for way in ways if INWARD[side] in way)


def as_slant(arrow: Piece, side: str, size: int) -> Piece:
    return Piece(arrow.left, arrow.top, arrow.ink, [Guess(f"arrow-{slant_of(arrow, side, size)}", 0.95)])
