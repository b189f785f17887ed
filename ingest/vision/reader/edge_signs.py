"""An X, a V, a chevron or a bar in the middle of an edge.

It is read before the lines are measured, since it would make its edge seem bold, or bare under its halo.
"""

from dataclasses import dataclass, field, replace
from functools import reduce

import cv2
import numpy as np

from ingest.geometry import Grid, Point, between
from ingest.model.board import Mark
from ingest.vision.reader.astride import sign_by_strokes
from ingest.vision.reader.flat import FlatGrid, Floats, Mask
from ingest.vision.reader.pieces import Piece, cut_pieces, read_glyphs
from ingest.vision.reader.tones import Tones

_ALONG, _ASIDE = 0.42, 0.31  # how far from the edge's middle a bar or a sign may reach
_LETTERS = ("X", "×", "V", "v", "<", ">", "^")


@dataclass
class EdgeSigns:
    tones: Tones  # without them
    hidden: Mask  # where they cover the lines
    glyphs: dict[Point, Piece] = field(default_factory=dict)
    bars: list[Mark] = field(default_factory=list)


def take_edge_signs(flat: FlatGrid, grid: Grid, tones: Tones, covered: Mask) -> EdgeSigns:
    signs = EdgeSigns(tones, np.zeros_like(covered))
    if tones.shadowed or not (grid.rows == grid.cols and grid.pairs):
        return signs
    ruled = np.zeros_like(covered)
    for at in _inked_on_both_sides(flat, grid, tones.ink, covered):
        y, x = flat.pixel(at)
        reach = np.array([at[1] % 1, at[0] % 1]) * 0.5 * flat.size
        if all(covered[round(y + way * reach[0]), round(x + way * reach[1])] for way in (-1, 1)):
            continue  # rings on both its ends look like an X
        down, across = (flat.px(_ASIDE if half else _ALONG) for half in (at[0] % 1, at[1] % 1))
        window = np.s_[y - down : y + down + 1, x - across : x + across + 1]
        ink = tones.ink[window]
        line = _line_in(ink if at[0] % 1 else ink.T)
        line = line if at[0] % 1 else line.T
        in_halo = _centred(flat, ink, [p for p in _islands(ink) if min(p.ink.shape) > 0.08 * flat.size])
        if not (rest := in_halo or _centred(flat, ink, _islands(ink * ~line))):
            continue
        rest = Piece(rest.left + x - across, rest.top + y - down, rest.ink)
        ruled[window] = line
        if _is_bar(flat, rest, ruled, is_level=bool(at[0] % 1)):
            signs.bars.append(Mark(kind="symbol", at=at, shape="bar"))
        elif glyph := _sign(flat, tones.ink, rest, ruled):
            signs.glyphs[at] = glyph
        else:
            continue
        # Its halo is as wide as it is tall.
        half = rest.extent // 2 + flat.px(0.06)
        signs.hidden[window] |= line & (
            np.abs(np.indices(line.shape) - [[[down]], [[across]]]).max(axis=0) <= half
        )
        own = cv2.dilate(np.pad(rest.ink > 0, 1).view(np.uint8), np.ones((3, 3), np.uint8))
        signs.hidden[rest.top - 1 : rest.bottom + 1, rest.left - 1 : rest.right + 1] |= own > 0
    if signs.glyphs or signs.bars:
        signs.tones = replace(tones, ink=np.where(signs.hidden, np.float32(0), tones.ink))
    return signs


def _inked_on_both_sides(flat: FlatGrid, grid: Grid, ink: Floats, covered: Mask) -> list[Point]:
    """The edges with ink just beside their middles, but no stroke that runs on across them."""
    edges = [between(a, b) for a, b in grid.pairs]
    middles = np.rint((np.array(edges) + flat.margin + 0.5) * flat.size).astype(int) @ (ink.shape[1], 1)
    is_level = np.array([at[0] % 1 > 0 for at in edges])[:, None]
    aside, along = np.where(is_level, ink.shape[1], 1), np.where(is_level, 1, ink.shape[1])

    def is_inked(off: int, reach: float) -> Mask:
        spots = middles[:, None] + off * aside + np.arange(-flat.px(reach), flat.px(reach) + 1) * along
        return np.asarray(ink.take(spots).max(axis=1) > 0.4)

    offs = range(flat.px(0.045), flat.px(0.1) + 1)
    near = [np.any([is_inked(side * off, 0.16) for off in offs], axis=0) for side in (-1, 1)]
    crosses = np.all(
        [is_inked(side * flat.px(off), 0.03) for side in (-1, 1) for off in (0.1, 0.2, 0.3)], axis=0
    )
    # A bold line is as dark at its ends.
    ends = middles[:, None] + np.array([-1, 1]) * flat.px(0.38) * along
    is_broad = np.any([ink.take(ends + side * offs[0] * aside).min(axis=1) > 0.4 for side in (-1, 1)], axis=0)
    far = is_inked(-flat.px(0.1), 0.16) & is_inked(flat.px(0.1), 0.16)
    # A tiny sign may keep to one side of its line, in a gap of it.
    stops = np.rint(np.array([-0.4, -0.12, 0.12, 0.4]) * flat.size).astype(int) * along
    on_line = np.max([ink.take(middles[:, None] + off * aside + stops) for off in (-1, 0, 1)], axis=0)
    is_parted = (
        (on_line[:, 1:3].max(axis=1) < 0.1) & (on_line[:, ::3].min(axis=1) > 0.2) & (near[0] | near[1])
    )
    wanted = ((near[0] & near[1] & (far | ~is_broad)) | is_parted) & ~crosses & ~covered.take(middles)
    return [edges[n] for n in np.flatnonzero(wanted).tolist()]


def _line_in(ink: Floats) -> Mask:
    """The rows that a level line fills at both ends of the window."""
    ends = np.minimum(ink[:, :3].min(axis=1), ink[:, -3:].min(axis=1))
    rows = (ends > max(0.1, 0.25 * ends.max())) & (np.abs(np.arange(len(ink)) - len(ink) // 2) < len(ink) / 5)
    return np.repeat(rows[:, None], ink.shape[1], axis=1)


def _islands(ink: Floats) -> list[Piece]:
    """Those that leave the window are the line, or a neighbour's clue."""
    height, width = ink.shape
    pieces = cut_pieces(ink, ink > 0.4)
    return [
        piece
        for piece in pieces
        if min(piece.top, piece.left, height - piece.bottom, width - piece.right) > 0
    ]


def _centred(flat: FlatGrid, ink: Floats, pieces: list[Piece]) -> Piece | None:
    """All of them together, if that is in the middle of the window."""
    height, width = ink.shape
    if not pieces:
        return None
    whole = reduce(Piece.__add__, pieces)
    off = max(abs(whole.y - height // 2), abs(whole.x - width // 2))
    return whole if off < 0.09 * flat.size and min(whole.height, whole.width) > 0.085 * flat.size else None


def _is_bar(flat: FlatGrid, rest: Piece, ruled: Mask, *, is_level: bool) -> bool:
    """A box along the edge, whose long sides are unbroken."""
    ink = np.maximum(rest.ink, ruled[rest.window])
    inked = (ink if is_level else ink.T) > 0.35
    height, length = inked.shape
    sides = inked[:2].any(axis=0) & inked[-2:].any(axis=0)
    return bool(length > max(2 * height, 0.35 * flat.size) and sides.mean() > 0.9)


def _sign(flat: FlatGrid, ink: Floats, rest: Piece, ruled: Mask) -> Piece | None:
    """In a halo it is whole. On the bare line, that is cut back, or it is told by its strokes."""
    printed = ink[rest.window]
    reach = int(min(ruled[rest.window].sum(axis=axis).min() or rest.extent for axis in (0, 1))) // 2 + 2
    near = cv2.dilate(rest.ink, np.ones((2 * min(reach, 4) - 1,) * 2, np.uint8))
    ways = [[Piece(rest.left, rest.top, whole)] for whole in (printed, np.minimum(printed, near))]
    glyphs = [way[0] for way in read_glyphs(ways, flat.size) if len(way) == 1 and way[0].label in _LETTERS]
    best = max(glyphs, key=lambda glyph: glyph.clarity, default=None)
    if best and best.clarity > 0.95:
        return best
    return sign_by_strokes(flat, rest, ruled) if min(rest.ink.shape) >= 0.11 * flat.size else None
