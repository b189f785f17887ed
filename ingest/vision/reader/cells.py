"""The glyphs inside the playing area, and the ink there that nothing explains."""

from collections import defaultdict
from collections.abc import Collection

import cv2
import numpy as np

from ingest.model.board import Mark
from ingest.model.drawing import Unsure
from ingest.model.geometry import Cell, Grid, Point, cell_at
from ingest.vision.reader.findings import Findings
from ingest.vision.reader.pieces import SPECK, UNREADABLE, Piece, bounds, cut_pieces
from ingest.vision.reader.plate import Floats, Mask, Plate
from ingest.vision.reader.spelling import Alphabet, add_symbol, add_text, is_text, pointing, words
from ingest.vision.reader.tones import Tones

_SMALLEST_TEXT = 0.13  # in cells


def pieces_by_place(
    plate: Plate, grid: Grid, tones: Tones, ink: Floats, ruled: Mask, found: Findings
) -> dict[Point, list[Piece]]:
    """`ink` has lost its lines and circles."""
    size = plate.size
    tiles = ink.reshape(ink.shape[0] // size, size, -1, size)
    core = slice(plate.px(0.1), size - plate.px(0.1))
    peaks = tiles[:, core].max(axis=1)[..., core].max(axis=2)
    inner = peaks[plate.margin : -plate.margin, plate.margin : -plate.margin]
    floor = 0.14 if tones.clean else max(0.07 + 3 * tones.noise, 0.3 * _usual_peak(inner))
    level = np.maximum(peaks * (0.42 if tones.clean else 0.5), floor * (1 if tones.clean else 0.75))
    level[(peaks < floor)] = floor
    inked = (tiles > level[:, None, :, None]).reshape(ink.shape)

    places: dict[Point, list[Piece]] = defaultdict(list)
    for piece in cut_pieces(ink, inked):
        cell = cell_at(plate.point(piece.y, piece.x))
        if cell in grid and not _shred_of_line(plate, piece, ruled):
            places[cell].append(piece)
    if tones.clean:
        _faint_ink(plate, grid, ink, inked, peaks, found)
    else:
        for r, c in np.argwhere((inner < floor) & (inner > 0.8 * floor)).tolist():
            if (r, c) in grid and (ink[plate.window((r, c), 0.35)] > 0.5 * floor).mean() > 0.08:
                found.unsure.append(Unsure((r, c), None, 0.7))
    return places


def _usual_peak(peaks: Floats) -> float:
    return float(np.median(peaks[peaks >= 0.5 * peaks.max()]))


def _shred_of_line(plate: Plate, piece: Piece, ruled: Mask) -> bool:
    """What wiping leaves of a wavy or blotted line: ink that nowhere gets clear of it."""
    near = plate.px(0.05) + round(plate.blur) - 1
    top, left = max(piece.top - near, 0), max(piece.left - near, 0)
    lines = ruled[top : piece.bottom + near, left : piece.right + near]
    if not lines.any():
        return False
    beside = cv2.dilate(lines.astype(np.uint8), np.ones((2 * near + 1,) * 2, np.uint8))
    beside = beside[piece.top - top :, piece.left - left :][: piece.height, : piece.width]
    return bool((piece.ink > 0.6 * piece.ink.max())[beside == 0].sum() <= 2)


def _faint_ink(plate: Plate, grid: Grid, ink: Floats, inked: Mask, peaks: Floats, found: Findings) -> None:
    """A pale shape behind a clue, too light to be cut as a piece, may still change the rules."""
    halo = 2 * round(2 * plate.blur) + 1
    pale = (ink > 0.1) & (cv2.dilate(inked.view(np.uint8), np.ones((halo, halo), np.uint8)) == 0)
    solid = cv2.erode(pale.view(np.uint8), np.ones((2, 2), np.uint8))
    shares = cv2.resize(solid * 255, peaks.shape[::-1], interpolation=cv2.INTER_AREA) / 255
    for r, c in (np.argwhere(shares > 0.02) - plate.margin).tolist():
        if (r, c) in grid:
            found.unknown((r, c))


def read_place(
    plate: Plate,
    at: Point,
    glyphs: list[Piece],
    alphabet: Alphabet,
    diagonals: Collection[Cell],
    found: Findings,
) -> None:
    """Turn the glyphs of one cell, or of one circle, into marks."""
    glyphs = [glyph for glyph in glyphs if glyph.extent >= SPECK * plate.size]
    labels = {glyph: alphabet.label(glyph) for glyph in glyphs}
    letters = [glyph for glyph in glyphs if is_text(labels[glyph])]
    texts = [word for word in words(letters) if max(g.height for g in word) >= _SMALLEST_TEXT * plate.size]
    others = [glyph for glyph in glyphs if not any(glyph in word for word in texts)]
    direction, trust = None, 1.0
    if (
        len(texts) == 1
        and len(others) == 1
        and pointing(labels[others[0]])
        and not _encloses(others[0], texts[0])
    ):
        arrow = others.pop()
        direction = pointing(labels[arrow])
        trust = sum(guess.probability for guess in arrow.guesses if pointing(guess.label) == direction)
    for word in texts:
        left, top, right, bottom = bounds(word)
        row, col = plate.point((top + bottom) / 2, (left + right) / 2)
        down, across = row - at[0], col - at[1]
        if len(word) == 1 and labels[word[0]] == "×":
            add_symbol(word[0], alphabet, found, at)
        elif at in diagonals:
            way = "right" if across > down else "down"
            add_text(word, alphabet, found, Mark(kind="text", at=at, direction=way))
        else:
            small = len(texts) == 1 and not direction and bottom - top < 0.42 * plate.size
            slot = _slot(down, across, (right - left) / plate.size) if small else None
            add_text(word, alphabet, found, Mark(kind="text", at=at, direction=direction, slot=slot), trust)
    for glyph in others:
        if labels[glyph] in UNREADABLE or is_text(labels[glyph]):
            found.unknown(at)
        else:
            add_symbol(glyph, alphabet, found, at)


def _encloses(outline: Piece, word: list[Piece]) -> bool:
    return bounds([outline, *word]) == bounds([outline])


def _slot(down: float, across: float, width: float) -> str | None:
    if abs(down) < 0.12:
        return None
    side = "left" if across < -0.08 or width > 0.55 else "right" if across > 0.08 else ""
    return "-".join(filter(None, ["top" if down < 0 else "bottom", side]))
