"""Signs and numbers that stand on an edge or a vertex, where wiping the lines has cut them up."""

from collections import defaultdict
from functools import reduce

import cv2
import numpy as np

from ingest.geometry import STRAIGHT, Grid, Place, Point, sides, touching
from ingest.model.board import Mark
from ingest.vision.glyphs import Guess
from ingest.vision.reader.figures import Figure, read_figure
from ingest.vision.reader.flat import FlatGrid, Floats, Mask
from ingest.vision.reader.pieces import Piece, bounds, cut_pieces, read_glyphs
from ingest.vision.reader.strokes import across, closed_across
from ingest.vision.reader.tones import Tones

# Each sign's two strokes, by the x and y of their ends in its box.
_SIGNS = {
    "×": [[(0, 0), (1, 1)], [(1, 0), (0, 1)]],
    "v": [[(0, 0), (0.5, 1)], [(1, 0), (0.5, 1)]],
    "^": [[(0, 1), (0.5, 0)], [(1, 1), (0.5, 0)]],
    "<": [[(1, 0), (0, 0.5)], [(1, 1), (0, 0.5)]],
    ">": [[(0, 0), (1, 0.5)], [(0, 1), (1, 0.5)]],
}


def take_astride(
    flat: FlatGrid, grid: Grid, tones: Tones, ink: Floats, ruled: Mask, pieces: list[Piece]
) -> tuple[dict[Point, list[Piece]], list[Figure]]:
    """The pieces of each such place, made whole again, and the figures there. They leave `pieces`."""
    places = _round_vertices(flat, grid, tones, ruled, pieces) if tones.clean else {}
    near: dict[Point, list[Piece]] = defaultdict(list)
    for piece in pieces:
        row, col = flat.point(piece.y, piece.x)
        near[round(row * 2) / 2, round(col * 2) / 2].append(piece)
    figures = []
    for at, parts in near.items():
        if grid.place(at) not in Place.EDGE | Place.VERTEX:
            continue
        if not _stands_on(flat, at, parts, ruled):
            if tones.clean and (sign := _equals_sign(flat, tones, at, parts)):
                places[at] = [sign]
                pieces[:] = [piece for piece in pieces if piece not in parts]
            continue
        union = reduce(Piece.__add__, parts)
        mended = _mended(flat, tones, at, union, ink)
        alone = all(max(union.gap(piece)) > 0.15 * flat.size for piece in pieces if piece not in parts)
        within = all(cell in grid for cell in touching(at)) or flat.lattice.ruling in ("dots", "none")
        if sign := sign_by_strokes(flat, union, ruled):
            places[at] = [sign]
            pieces[:] = [piece for piece in pieces if piece not in parts]
            continue
        figure = _battenburg(tones, at, union) or read_figure(flat, tones, mended, at)
        level = 0.5 * union.ink.max()
        ways = [
            cut_pieces(whole, whole > level, union.left, union.top)
            for whole in (mended.ink, tones.ink[union.window])
        ]
        clarities = [min((g.clarity for g in way), default=0) for way in read_glyphs(ways, flat.size)]
        if figure:
            figures.append(figure)
        elif (alone and within) or (max(clarities) > 0.9 and len(ways[0]) == 1 and tones.clean):
            places[at] = ways[int(np.argmax(clarities))]
        else:
            continue
        pieces[:] = [piece for piece in pieces if piece not in parts]
    return places, figures


def _stands_on(flat: FlatGrid, at: Point, parts: list[Piece], ruled: Mask) -> bool:
    left, top, right, bottom = bounds(parts)
    y, x = flat.pixel(at)
    centred = max(abs((left + right) / 2 - x), abs((top + bottom) / 2 - y)) < 0.08 * flat.size
    width, height = (right - left) / flat.size, (bottom - top) / flat.size
    whole = max(part.extent for part in parts) > 0.05 * flat.size and max(width, height) < 0.95
    large = min(width, height) > 0.11 and (height if at[0] % 1 else width) > 0.13
    return centred and whole and large and (len(parts) == 1 or all(part.touches(ruled) for part in parts))


def _equals_sign(flat: FlatGrid, tones: Tones, at: Point, parts: list[Piece]) -> Piece | None:
    """On a level edge its strokes lie along the line, and one may have been wiped with it."""
    if at[1] % 1 or not all(part.width > 3 * part.height for part in parts):
        return None
    down, along = window = flat.window(at, 0.26)
    bars = [
        bar
        for bar in cut_pieces(tones.ink[window], tones.ink[window] > 0.45, along.start, down.start)
        if 3 * bar.height < bar.width
        and min(bar.left - along.start, along.stop - bar.right, bar.top - down.start, down.stop - bar.bottom)
    ]
    if len(bars) != 2 or abs(bars[0].width - bars[1].width) > 2 or bars[0].width < 0.15 * flat.size:
        return None
    both = bars[0] + bars[1]
    is_centred = np.abs(np.subtract(flat.pixel(at), (both.y, both.x))).max() < 0.08 * flat.size
    return Piece(both.left, both.top, both.ink, (Guess("=", 0.97),)) if is_centred else None


def _battenburg(tones: Tones, at: Point, union: Piece) -> Figure | None:
    """A small square on a vertex, chequered in two tones."""
    if at[0] % 1 != at[1] % 1 or abs(union.width - union.height) > 2 or union.width < 14:
        return None
    shares = np.array([[0.2, 0.27, 0.34], [0.66, 0.73, 0.8]])
    ys, xs = (np.rint(shares * (side - 1)).astype(int) for side in union.ink.shape)
    square = tones.tone[union.window]
    quarters = square[ys[:, None, :, None], xs[None, :, None, :]].reshape(4, -1)
    a, b, c, d = np.median(quarters, axis=1)
    is_chequered = max(abs(a - d), abs(b - c), np.ptp(quarters, axis=1).max()) < 0.1 and abs(a - b) > 0.2
    is_square = square[[1, 1, -2, -2], [1, -2, 1, -2]].max() < 0.9
    return (Mark(kind="symbol", at=at, shape="battenburg"), []) if is_chequered and is_square else None


def sign_by_strokes(flat: FlatGrid, union: Piece, ruled: Mask) -> Piece | None:
    """A cross or a chevron, if that is all the ink and all of it shows but for where the line was."""
    inked = union.ink > 0.4 * union.ink.max()
    slack = 1 + flat.blur + 0.07 * union.extent
    to_ink = cv2.distanceTransform((~inked).view(np.uint8), cv2.DIST_L2, 3)
    for label, strokes in _SIGNS.items():
        drawn = np.zeros(inked.shape, np.uint8)
        corners = np.rint(np.array(strokes) * (union.width - 1, union.height - 1)).astype(np.int32)
        cv2.polylines(drawn, list(corners), False, (1,))
        to_sign = cv2.distanceTransform(1 - drawn, cv2.DIST_L2, 3)
        shown = (drawn > 0) & ~ruled[union.window]
        is_thin = inked.sum() < 0.5 * (~ruled[union.window]).sum()
        if is_thin and shown.any() and to_sign[inked].max() <= slack and to_ink[shown].max() <= 0.7 * slack:
            is_letter = label == "×" and union.height > 1.08 * union.width
            return Piece(union.left, union.top, union.ink, (Guess("X" if is_letter else label, 0.97),))
    return None


def take_edge_arrows(flat: FlatGrid, grid: Grid, ink: Floats, ruled: Mask) -> list[Mark]:
    """Arrows that cross an edge, the outline too. They are wiped from `ink`."""
    edges = sorted({side for cell in grid.cells for side in sides(cell)})
    middles = np.array([flat.pixel(edge) for edge in edges], float).reshape(-1, 2)
    ways = np.array([(edge[0] % 1, edge[1] % 1) for edge in edges]).reshape(-1, 2) * 2
    reach, aside = flat.px(0.45), flat.px(0.2)
    probes = np.stack([middles - ways * flat.px(0.13), middles + ways * flat.px(0.13)], axis=1)
    marks = []
    for index in np.flatnonzero(across(ink, probes, 2, 2).max(axis=2).min(axis=1) > 0.4).tolist():
        ends = middles[index] + ways[index] * [[-reach], [reach]]
        sections = across(ink, ends[None], aside, 2 * reach + 1)[0] > 0.35
        hidden = across(ruled, ends[None], 0, 2 * reach + 1)[0, :, 0]
        lit = sections[:, aside - 2 : aside + 3].any(axis=1) | hidden
        lengths = [int(np.logical_and.accumulate(side).sum()) for side in (lit[reach::-1], lit[reach:])]
        if min(lengths) < flat.px(0.12):
            continue
        widths = np.where(hidden, 0, sections.sum(axis=1))
        for sign, length, back in ((-1, *lengths), (1, *lengths[::-1])):
            head, shaft = (widths[reach::way][:n] for way, n in ((sign, length), (-sign, min(back, aside))))
            thin = float(np.median(shaft[shaft > 0])) if shaft.any() else 0
            is_pointed = length < reach and head[-1] < head.max() / 2
            if (
                0 < thin < 0.09 * flat.size
                and head.max() > thin + 0.07 * flat.size
                and is_pointed
                and back >= aside
            ):
                direction = STRAIGHT[2 * int(ways[index, 1]) + (sign > 0)]
                marks.append(
                    Mark(kind="symbol", at=edges[index], shape="arrow", color="black", direction=direction)
                )
                for start, end, width in ((0, length, head.max()), (-min(back, flat.px(0.36)), 0, thin)):
                    (y0, x0), (y1, x1) = (middles[index] + ways[index] * sign * n for n in (start, end + 1))
                    pad = np.rint(ways[index][::-1] * (width / 2 + 1 + flat.blur))
                    corners = np.array([(x0, y0), (x1, y1)]) + np.outer([-1, 1], pad[::-1])
                    first, last = corners.astype(int).tolist()
                    cv2.rectangle(ink, first, last, (0.0,), -1)
    return marks


def _mended(flat: FlatGrid, tones: Tones, at: Point, union: Piece, ink: Floats) -> Piece:
    """With as much of the line as has ink on both sides."""
    whole = ink[union.window]
    for way, half in (((0, 1), at[0] % 1), ((1, 0), at[1] % 1)):
        if half:
            closed = closed_across(whole, way, flat.px(0.09))
            whole = np.minimum(cv2.dilate(closed, np.ones((3, 3), np.uint8)), tones.ink[union.window])
    return Piece(union.left, union.top, np.asarray(whole, np.float32))


def _round_vertices(
    flat: FlatGrid, grid: Grid, tones: Tones, ruled: Mask, pieces: list[Piece]
) -> dict[Point, list[Piece]]:
    """Several small numbers on the lines round a vertex, each in a halo of paper that parts it from them."""
    near: dict[Point, list[Piece]] = defaultdict(list)
    for piece in pieces:
        row, col = flat.point(piece.y, piece.x)
        vertex = row // 1 + 0.5, col // 1 + 0.5
        if piece.extent < 0.45 * flat.size and abs(row - vertex[0]) + abs(col - vertex[1]) < 0.5:
            near[vertex].append(piece)
    places = {}
    for at, parts in near.items():
        if sum(part.touches(ruled) for part in parts) < 2 or not all(cell in grid for cell in touching(at)):
            continue
        down, along = window = flat.window(at, 0.5)
        y, x = flat.pixel(at)
        islands = [
            island
            for island in cut_pieces(tones.ink[window], tones.ink[window] > 0.45, along.start, down.start)
            if 0.18 * flat.size < island.height < 0.45 * flat.size > island.width > 0.3 * island.height
            and min(abs(island.y - y), abs(island.x - x)) < 0.06 * flat.size
            and 0.1 * flat.size < max(abs(island.y - y), abs(island.x - x)) < 0.33 * flat.size
        ]
        if len(islands) > 1 and all(g.label.isdigit() for g in read_glyphs([islands], flat.size)[0]):
            places[at] = islands
            pieces[:] = [p for p in pieces if not any(max(p.gap(island)) < 0 for island in islands)]
    return places
