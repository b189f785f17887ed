"""The ink that remains once lines and circles are wiped, cut into pieces and given a place."""

from collections import defaultdict

import cv2
import numpy as np

from ingest.geometry import Cell, Grid, Point, cell_at
from ingest.model.board import Mark
from ingest.model.drawing import Unsure
from ingest.vision.reader.astride import take_astride
from ingest.vision.reader.findings import Findings
from ingest.vision.reader.flat import FlatGrid, Floats, Mask
from ingest.vision.reader.pieces import Piece, cut_pieces, read_glyphs
from ingest.vision.reader.sprays import dashes_of_ring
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
    astride, figures = take_astride(flat, grid, tones, ink, ruled, pieces)
    places.update(astride)
    for mark, held in figures:
        found.add(mark)
        places[mark.spot] += held
    for piece in pieces:
        cell = cell_at(flat.point(piece.y, piece.x))
        is_label = cell in grid.holes and tones.clean and _is_label(flat, piece, cell)
        if is_label or (cell in grid and not _shred_of_line(flat, piece, ruled, tones.clean)):
            places[cell].append(piece)
        elif cell in grid.holes and _is_centred(flat, piece, cell):
            found.strays.append(cell)
        elif cell in grid and tones.clean and _ends_a_clue(flat, piece, pieces):
            found.unsure.append(Unsure(cell, None, 0.25))
    ringed = {mark.at for mark in found.marks if mark.shape == "circle"}
    for at, group in places.items():
        if at not in ringed and (dashes := dashes_of_ring(flat, at, group)):
            found.add(Mark(kind="symbol", at=at, shape="circle", color="white", style="dashed"))
            group[:] = [piece for piece in group if piece not in dashes]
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


def _ends_a_clue(flat: FlatGrid, shred: Piece, pieces: list[Piece]) -> bool:
    """A long corner clue may run onto a line, as the × of 210× does, and be wiped with it."""
    is_print = shred.ink.max() > 0.8 and min(shred.width, shred.height) >= max(3, 0.06 * flat.size)
    return is_print and any(
        0.15 < glyph.height / flat.size < 0.45
        and glyph.top < shred.y < glyph.bottom
        and 0 < shred.left - glyph.right < 0.4 * glyph.height
        for glyph in pieces
    )


def _is_label(flat: FlatGrid, piece: Piece, cell: Cell) -> bool:
    """A clear digit or sign in the middle of a hole, such as the + and - in the corner of a Magnets."""
    y, x = flat.pixel(cell)
    if (
        max(abs(piece.y - y), abs(piece.x - x)) > 0.15 * flat.size
        or not 0.12 < piece.extent / flat.size < 0.8
    ):
        return False
    glyph, *more = read_glyphs([[piece]], flat.size)[0]
    return not more and glyph.clarity > 0.9 and glyph.label in tuple("0123456789+-")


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


def _usual_peak(peaks: Floats) -> float:
    return float(np.median(peaks[peaks >= 0.5 * peaks.max()]))


def _shred_of_line(flat: FlatGrid, piece: Piece, ruled: Mask, clean: bool) -> bool:
    """What wiping leaves of a wavy or blotted line: ink that nowhere gets clear of it."""
    if clean and piece.ink.max() > 0.5 and not piece.touches(ruled):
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
