"""Signs and numbers that stand on an edge or a vertex, where wiping the lines has cut them up."""

from collections import defaultdict
from functools import reduce

import cv2
import numpy as np

from ingest.geometry import Grid, Place, Point, touching
from ingest.vision.reader.figures import Figure, read_figure
from ingest.vision.reader.flat import FlatGrid, Floats, Mask
from ingest.vision.reader.pieces import Piece, bounds, cut_pieces, read_glyphs
from ingest.vision.reader.strokes import closed_across
from ingest.vision.reader.tones import Tones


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
        if grid.place(at) not in Place.EDGE | Place.VERTEX or not _stands_on(flat, at, parts, ruled):
            continue
        union = reduce(Piece.__add__, parts)
        mended = _mended(flat, tones, at, union, ink)
        alone = all(max(union.gap(piece)) > 0.15 * flat.size for piece in pieces if piece not in parts)
        within = all(cell in grid for cell in touching(at)) or flat.lattice.ruling in ("dots", "none")
        figure = read_figure(flat, tones, mended, at)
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
