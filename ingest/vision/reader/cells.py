"""The glyphs inside the playing area, and the ink there that nothing explains."""

from collections import defaultdict
from collections.abc import Collection
from functools import reduce

import cv2
import numpy as np

from ingest.model.board import Mark
from ingest.model.drawing import Unsure
from ingest.model.geometry import Cell, Grid, Place, Point, cell_at, touching
from ingest.vision.reader.findings import Findings
from ingest.vision.reader.pieces import UNREADABLE, Piece, bounds, cut_pieces
from ingest.vision.reader.plate import Floats, Mask, Plate
from ingest.vision.reader.spelling import SURE, Alphabet, add_symbol, add_text, is_text, pointing, words
from ingest.vision.reader.tones import Tones

_SMALLEST_TEXT = 8  # pixels of the plate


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
    level = np.maximum(peaks * (0.42 if tones.clean else 0.5), floor * (1 if tones.clean else 0.6))
    level[(peaks < floor)] = floor
    inked = (tiles > level[:, None, :, None]).reshape(ink.shape)

    overhang = size * plate.margin - (plate.px(0.35) if tones.clean else 0)
    inked[:overhang] = inked[-overhang:] = inked[:, :overhang] = inked[:, -overhang:] = False
    pieces = [piece for piece in cut_pieces(ink, inked) if not _is_frame(plate, piece)]
    places: dict[Point, list[Piece]] = defaultdict(list)
    for at, parts in _astride(plate, grid, pieces, ruled).items():
        left, top, right, bottom = (int(side) for side in bounds(parts))
        whole = tones.ink[top:bottom, left:right]
        places[at] = cut_pieces(whole, whole > 0.5 * max(part.ink.max() for part in parts), left, top)
        pieces = [piece for piece in pieces if piece not in parts]
    for piece in pieces:
        cell = cell_at(plate.point(piece.y, piece.x))
        if cell in grid and not _shred_of_line(plate, piece, ruled, tones.clean):
            places[cell].append(piece)
    if tones.clean:
        for piece in pieces:
            if min(piece.width, piece.height) > 0.5 * size:  # a symbol may have a pale filling
                inked[piece.top : piece.bottom, piece.left : piece.right] = True
        _faint_ink(plate, grid, ink, inked, peaks, found)
    # Blank is a reading too. Under uneven light, the back of the page shows through everywhere.
    trace = 0.5 * floor if tones.shadowed else 0.04 + 2.5 * tones.noise
    for r, c in np.argwhere((inner <= floor) & (inner > 1.6 * trace)).tolist():
        if (r, c) in grid and (ink[plate.window((r, c), 0.35)] > trace).mean() > (
            0.08 if tones.shadowed else 0.04
        ):
            found.unsure.append(Unsure((r, c), None, 0.7))
    return places


def _astride(plate: Plate, grid: Grid, pieces: list[Piece], ruled: Mask) -> dict[Point, list[Piece]]:
    """Glyphs that stand on an edge or a vertex, where wiping the lines may have cut them up."""
    near: dict[Point, list[Piece]] = defaultdict(list)
    for piece in pieces:
        row, col = plate.point(piece.y, piece.x)
        near[round(row * 2) / 2, round(col * 2) / 2].append(piece)
    astride = {}
    for at, parts in near.items():
        within = all(cell in grid for cell in touching(at)) or plate.lattice.ruling in ("dots", "none")
        if within and grid.place(at) in Place.EDGE | Place.VERTEX:
            left, top, right, bottom = bounds(parts)
            y, x = plate.pixel(at)
            centred = max(abs((left + right) / 2 - x), abs((top + bottom) / 2 - y)) < 0.07 * plate.size
            width, height = (right - left) / plate.size, (bottom - top) / plate.size
            whole = max(part.extent for part in parts) > 0.06 * plate.size and max(width, height) < 0.8
            if centred and whole and min(width, height) > 0.12 and (height if at[0] % 1 else width) > 0.18:
                union = reduce(Piece.__add__, parts)
                alone = all(
                    max(union.gap(piece)) > 0.15 * plate.size for piece in pieces if piece not in parts
                )
                if alone and (len(parts) == 1 or all(_touches(part, ruled) for part in parts)):
                    astride[at] = parts
    return astride


def _is_frame(plate: Plate, piece: Piece) -> bool:
    """A box round a grid of dots, with no ink in the playing area."""
    edge = plate.margin * plate.size
    rows = slice(max(edge - piece.top, 0), max(edge + plate.rows * plate.size - piece.top, 0))
    cols = slice(max(edge - piece.left, 0), max(edge + plate.cols * plate.size - piece.left, 0))
    return piece.extent > plate.size and not piece.ink[rows, cols].any()


def _touches(piece: Piece, ruled: Mask) -> bool:
    return bool(
        ruled[max(piece.top - 1, 0) : piece.bottom + 1, max(piece.left - 1, 0) : piece.right + 1].any()
    )


def _usual_peak(peaks: Floats) -> float:
    return float(np.median(peaks[peaks >= 0.5 * peaks.max()]))


def _shred_of_line(plate: Plate, piece: Piece, ruled: Mask, clean: bool) -> bool:
    """What wiping leaves of a wavy or blotted line: ink that nowhere gets clear of it."""
    if clean and piece.ink.max() > 0.5 and not _touches(piece, ruled):
        return False
    near = plate.px(0.03 if clean else 0.07) + int(plate.blur) - 1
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


def without_diagonals(
    plate: Plate, glyphs: dict[Point, list[Piece]], diagonals: list[Cell]
) -> dict[Point, list[Piece]]:
    """Diagonals that miss the corners arrive as glyphs, whole or in slivers. New ones join `diagonals`."""

    def is_stroke(glyph: Piece, at: Point) -> bool:
        row, col = plate.point(glyph.y, glyph.x)
        if at in diagonals:
            return abs((row - at[0]) - (col - at[1])) < 0.16 and not (
                glyph.label.isdigit() and glyph.clarity > 0.5
            )
        return glyph.label == "\\" and min(glyph.width, glyph.height) > 0.7 * plate.size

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


def read_place(
    plate: Plate,
    at: Point,
    glyphs: list[Piece],
    alphabet: Alphabet,
    diagonals: Collection[Cell],
    found: Findings,
) -> None:
    """Turn the glyphs of one cell, or of one circle, into marks."""
    smallest = min(_SMALLEST_TEXT, 0.13 * plate.size)
    specks = [glyph for glyph in glyphs if not glyph.guesses]
    glyphs = [glyph for glyph in glyphs if glyph.guesses]
    labels = {glyph: alphabet.label(glyph) for glyph in glyphs}
    letters = [glyph for glyph in glyphs if is_text(labels[glyph])]
    texts = [word for word in words(letters) if max(g.height for g in word) >= smallest]
    others = [glyph for glyph in glyphs if not any(glyph in word for word in texts)]
    specks += [glyph for glyph in others if glyph.extent < smallest]
    others = [glyph for glyph in others if glyph not in specks]
    if any(_could_be_sign(speck, word[-1]) for speck in specks for word in texts):
        found.unknown(at)
    # Solvers dot the cells that they leave empty; any other crumbs may be all that is left of a clue.
    crumbs = [speck for speck in specks if speck.guesses and not _is_dot(plate, speck, at)]
    if any(crumb.label.isdigit() and crumb.clarity > 0.5 for crumb in crumbs) or (
        crumbs and not texts and not others
    ):
        found.unsure.append(Unsure(at, None, 0.7))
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
        if len(word) == 1 and labels[word[0]] == "×" and not (at[0] % 1 or at[1] % 1):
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
            if len(glyphs) == 1 and (digits := _faint_hopes(glyph, at)):
                found.unsure.append(Unsure(at, Mark(kind="unknown", at=at), 0, digits))
        else:
            add_symbol(glyph, alphabet, found, at)


def _faint_hopes(glyph: Piece, at: Point) -> tuple[Mark, ...]:
    """The digits that a spoilt glyph most resembles."""
    likely = [guess.label for guess in glyph.guesses if guess.label.isdigit() and guess.probability > 0.001]
    return tuple(Mark(kind="text", at=at, text=digit) for digit in likely)


def _is_dot(plate: Plate, speck: Piece, at: Point) -> bool:
    y, x = plate.pixel(at)
    return max(abs(speck.y - y), abs(speck.x - x)) < 0.07 * plate.size


def _could_be_sign(speck: Piece, last: Piece) -> bool:
    """Beside a small number, a speck may be all that shows of its operator."""
    beside = last.top < speck.y < last.bottom and 0 <= speck.left - last.right < 0.6 * last.height
    return beside and speck.extent > 0.25 * last.height


def _encloses(outline: Piece, word: list[Piece]) -> bool:
    return bounds([outline, *word]) == bounds([outline])


def _slot(down: float, across: float, width: float) -> str | None:
    if abs(down) < 0.12:
        return None
    side = "left" if across < -0.08 or width > 0.55 else "right" if across > 0.08 else ""
    return "-".join(filter(None, ["top" if down < 0 else "bottom", side]))
