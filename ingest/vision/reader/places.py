"""The ink that remains once lines and circles are wiped, cut into pieces and given a place."""

from collections import defaultdict
from functools import reduce

import cv2
import numpy as np

from ingest.geometry import Cell, Grid, Place, Point, cell_at, touching
from ingest.model.drawing import Unsure
from ingest.vision.reader.findings import Findings
from ingest.vision.reader.flat import FlatGrid, Floats, Mask
from ingest.vision.reader.pieces import Piece, bounds, cut_pieces
from ingest.vision.reader.tones import Tones


def pieces_by_place(
    flat: FlatGrid, grid: Grid, tones: Tones, ink: Floats, ruled: Mask, found: Findings
) -> dict[Point, list[Piece]]:
    """`ink` has lost its lines and circles."""
    size = flat.size
    tiles = ink.reshape(ink.shape[0] // size, size, -1, size)
    core = slice(flat.px(0.1), size - flat.px(0.1))
    peaks = tiles[:, core].max(axis=1)[..., core].max(axis=2)
    inner = peaks[flat.margin : -flat.margin, flat.margin : -flat.margin]
    floor = 0.14 if tones.clean else max(0.07 + 3 * tones.noise, 0.3 * _usual_peak(inner))
    level = np.maximum(peaks * (0.42 if tones.clean else 0.5), floor * (1 if tones.clean else 0.6))
    level[(peaks < floor)] = floor
    inked = (tiles > level[:, None, :, None]).reshape(ink.shape)

    overhang = size * flat.margin - (flat.px(0.35) if tones.clean else 0)
    inked[:overhang] = inked[-overhang:] = inked[:, :overhang] = inked[:, -overhang:] = False
    pieces = [piece for piece in cut_pieces(ink, inked) if not _is_frame(flat, piece)]
    places: dict[Point, list[Piece]] = defaultdict(list)
    for at, parts in _astride(flat, grid, pieces, ruled).items():
        left, top, right, bottom = (int(side) for side in bounds(parts))
        whole = tones.ink[top:bottom, left:right]
        places[at] = cut_pieces(whole, whole > 0.5 * max(part.ink.max() for part in parts), left, top)
        pieces = [piece for piece in pieces if piece not in parts]
    for piece in pieces:
        cell = cell_at(flat.point(piece.y, piece.x))
        if cell in grid and not _shred_of_line(flat, piece, ruled, tones.clean):
            places[cell].append(piece)
        elif cell in grid.holes and _is_centred(flat, piece, cell):
            found.strays.append(cell)
    if tones.clean:
        for piece in pieces:
            if min(piece.width, piece.height) > 0.5 * size:  # a symbol may have a pale filling
                inked[piece.top : piece.bottom, piece.left : piece.right] = True
        _faint_ink(flat, grid, ink, inked, peaks, found)
    # Blank is a reading too. Under uneven light, the back of the page shows through everywhere.
    trace = 0.5 * floor if tones.shadowed else 0.04 + 2.5 * tones.noise
    for r, c in np.argwhere((inner <= floor) & (inner > 1.6 * trace)).tolist():
        if (r, c) in grid and (ink[flat.window((r, c), 0.35)] > trace).mean() > (
            0.08 if tones.shadowed else 0.04
        ):
            found.unsure.append(Unsure((r, c), None, 0.7))
    return places


def _astride(flat: FlatGrid, grid: Grid, pieces: list[Piece], ruled: Mask) -> dict[Point, list[Piece]]:
    """Glyphs that stand on an edge or a vertex, where wiping the lines may have cut them up."""
    near: dict[Point, list[Piece]] = defaultdict(list)
    for piece in pieces:
        row, col = flat.point(piece.y, piece.x)
        near[round(row * 2) / 2, round(col * 2) / 2].append(piece)
    astride = {}
    for at, parts in near.items():
        within = all(cell in grid for cell in touching(at)) or flat.lattice.ruling in ("dots", "none")
        if within and grid.place(at) in Place.EDGE | Place.VERTEX:
            left, top, right, bottom = bounds(parts)
            y, x = flat.pixel(at)
            centred = max(abs((left + right) / 2 - x), abs((top + bottom) / 2 - y)) < 0.07 * flat.size
            width, height = (right - left) / flat.size, (bottom - top) / flat.size
            whole = max(part.extent for part in parts) > 0.06 * flat.size and max(width, height) < 0.8
            if centred and whole and min(width, height) > 0.12 and (height if at[0] % 1 else width) > 0.18:
                union = reduce(Piece.__add__, parts)
                alone = all(
                    max(union.gap(piece)) > 0.15 * flat.size for piece in pieces if piece not in parts
                )
                if alone and (len(parts) == 1 or all(_touches(part, ruled) for part in parts)):
                    astride[at] = parts
    return astride


def _is_centred(flat: FlatGrid, piece: Piece, cell: Cell) -> bool:
    y, x = flat.pixel(cell)
    return (
        0.25 < piece.extent / flat.size < 0.9 and max(abs(piece.y - y), abs(piece.x - x)) < 0.12 * flat.size
    )


def _is_frame(flat: FlatGrid, piece: Piece) -> bool:
    """A box round a grid of dots, with no ink in the playing area."""
    edge = flat.margin * flat.size
    rows = slice(max(edge - piece.top, 0), max(edge + flat.rows * flat.size - piece.top, 0))
    cols = slice(max(edge - piece.left, 0), max(edge + flat.cols * flat.size - piece.left, 0))
    return piece.extent > flat.size and not piece.ink[rows, cols].any()


def _touches(piece: Piece, ruled: Mask) -> bool:
    return bool(
        ruled[max(piece.top - 1, 0) : piece.bottom + 1, max(piece.left - 1, 0) : piece.right + 1].any()
    )


def _usual_peak(peaks: Floats) -> float:
    return float(np.median(peaks[peaks >= 0.5 * peaks.max()]))


def _shred_of_line(flat: FlatGrid, piece: Piece, ruled: Mask, clean: bool) -> bool:
    """What wiping leaves of a wavy or blotted line: ink that nowhere gets clear of it."""
    if clean and piece.ink.max() > 0.5 and not _touches(piece, ruled):
        return False
    near = flat.px(0.03 if clean else 0.07) + int(flat.blur) - 1
    top, left = max(piece.top - near, 0), max(piece.left - near, 0)
    lines = ruled[top : piece.bottom + near, left : piece.right + near]
    if not lines.any():
        return False
    beside = cv2.dilate(lines.astype(np.uint8), np.ones((2 * near + 1,) * 2, np.uint8))
    beside = beside[piece.top - top :, piece.left - left :][: piece.height, : piece.width]
    return bool((piece.ink > 0.6 * piece.ink.max())[beside == 0].sum() <= 2)


def _faint_ink(flat: FlatGrid, grid: Grid, ink: Floats, inked: Mask, peaks: Floats, found: Findings) -> None:
    """A pale shape behind a clue, too light to be cut as a piece, may still change the rules."""
    halo = 2 * round(2 * flat.blur) + 1
    pale = (ink > 0.1) & (cv2.dilate(inked.view(np.uint8), np.ones((halo, halo), np.uint8)) == 0)
    solid = cv2.erode(pale.view(np.uint8), np.ones((2, 2), np.uint8))
    shares = cv2.resize(solid * 255, peaks.shape[::-1], interpolation=cv2.INTER_AREA) / 255
    for r, c in (np.argwhere(shares > 0.02) - flat.margin).tolist():
        if (r, c) in grid:
            found.unknown((r, c))
