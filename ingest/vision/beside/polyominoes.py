"""Shapes made of squares, drawn whole or square by square."""

from collections.abc import Iterator
from dataclasses import replace

import cv2
import numpy as np

from ingest.geometry import Cell, Grid
from ingest.model.legend import Polyomino
from ingest.model.pieces import as_rows
from ingest.vision.beside.solids import THINNEST, solids
from ingest.vision.beside.surroundings import CELL, Surroundings
from ingest.vision.reader.flat import Mask
from ingest.vision.reader.pieces import Piece, bounds

_GAPS = (0, 0.07, 0.14, 0.24)  # between the squares of one shape, in cells
_LONGEST, _MOST_ROOM = 8, 30  # in squares: a side of the box round a shape, and its area


def find_polyominoes(thick: Mask, around: Surroundings) -> list[Polyomino]:
    """The gap and the size of a square are those that explain the most, of this grid's own shapes if any."""
    parts = solids(thick)
    squares = sum(abs(part.width / part.height - 1) < 0.15 and part.ink.mean() > 0.92 for part in parts)
    choices = []
    for gap in _GAPS if squares > 3 else _GAPS[:1]:
        pieces = [piece for piece in (solids(thick, gap) if gap else parts) if _is_angular(piece)]
        own = [piece for piece in pieces if around.owns(bounds([piece]))]
        for is_own, sample in ((True, own), (False, [piece for piece in pieces if piece not in own])):
            if fit := _best_unit(sample, thick):
                choices.append((is_own, *fit, pieces))
                break
    if not choices:
        return []
    is_own, most = max(choice[:2] for choice in choices)
    best = [(unit, pieces) for own, area, unit, pieces in choices if own == is_own and area > 0.97 * most]
    # With no gap closed, each square passes for a block of four; with too wide a gap, shapes run together.
    best = [(unit, pieces) for unit, pieces in best if unit > 0.7 * max(unit for unit, _ in best)]
    unit, pieces = min(
        best, key=lambda choice: sum(len(_squares(piece, choice[0])) == 1 for piece in choice[1])
    )
    found = [shape for piece in pieces for shape in _shapes(piece, unit, around)]
    return [replace(shape, is_certain=_is_bank(found, unit, around)) for shape in found]


def _is_bank(found: list[Polyomino], unit: float, around: Surroundings) -> bool:
    """Buttons and answer boxes are rectangles, and shaded cells by the grid are clues."""
    large = [shape.rows for shape in found if "".join(shape.rows).count("#") > 1]
    are_bars = (
        len(found) > 3 and len(set(large)) > 1 and all(1 in (len(rows), len(rows[0])) for rows in large)
    )
    is_varied = are_bars or any("." in "".join(rows) for rows in large)
    by_grid = unit > 0.7 * CELL and any(shape.box and around.distance(shape.box) < 0.4 for shape in found)
    return len(large) > 1 and is_varied and not by_grid


def _is_angular(piece: Piece) -> bool:
    outlines, _ = cv2.findContours(piece.ink.astype(np.uint8), cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)
    corners = cv2.approxPolyDP(outlines[0], 2, True).reshape(-1, 2)
    sides = np.abs(corners - np.roll(corners, 1, axis=0))
    lengths = sides.max(axis=1)
    return bool(lengths[sides.min(axis=1) <= 0.2 * lengths].sum() > 0.7 * lengths.sum())


def _best_unit(pieces: list[Piece], thick: Mask) -> tuple[float, int] | None:
    """The area explained, and the side of a square. Half a side explains as much, so the largest wins."""
    inked = {piece: float(piece.ink[_cut(thick, piece)].sum()) for piece in pieces}
    sides = {side for piece in pieces for side in (piece.width, piece.height)}
    units = {round(side / count) for side in sides for count in range(1, 6)}
    areas = {}
    for unit in (unit for unit in units if THINNEST < unit / CELL < 1.3):
        counts = {piece: len(_squares(piece, unit)) for piece in pieces}
        joined = sum(inked[piece] for piece, count in counts.items() if count > 1)
        # Lone squares are shapes too, but many of them are the tiles of shapes not yet put together.
        areas[unit] = joined + min(
            sum(inked[piece] for piece, count in counts.items() if count == 1), joined / 2
        )
    most = max(areas.values(), default=0)
    return (most, max(unit for unit, area in areas.items() if area >= 0.97 * most)) if most else None


def _cut(mask: Mask, piece: Piece) -> Mask:
    return mask[piece.top : piece.bottom, piece.left : piece.right]


def _squares(piece: Piece, unit: float) -> list[Cell]:
    """The squares of this size that the piece is made of; none if it is not made of them."""
    counts = [side / unit for side in (piece.width, piece.height)]
    if any(abs(count - round(count)) > 0.3 or not 1 <= round(count) <= _LONGEST for count in counts):
        return []
    if round(counts[0]) * round(counts[1]) > _MOST_ROOM:
        return []
    cover = cv2.resize(piece.ink, (round(counts[0]), round(counts[1])), interpolation=cv2.INTER_AREA)
    full = cover > 0.5
    if ((cover > 0.3) & (cover < 0.7)).any() or not full.any():
        return []
    # Only the outline's own width can spill, and a rectangle has nowhere to spill.
    if cover[full].mean() < (0.94 if full.all() else 0.86):
        return []
    return [(r, c) for r, c in np.argwhere(full).tolist()]


def _shapes(piece: Piece, unit: float, around: Surroundings) -> Iterator[Polyomino]:
    squares = _squares(piece, unit)
    if not squares:
        return
    rows, cols = (max(axis) + 1 for axis in zip(*squares, strict=True))
    window = _cut(around.pictured, piece)
    inked = cv2.resize(window.astype(np.float32), (cols, rows), interpolation=cv2.INTER_AREA)
    if np.median([inked[square] for square in squares]) > 0.7:  # so a white square is a hole in the shape
        squares = [square for square in squares if inked[square] > 0.25]
    for area in Grid(rows, cols).areas(squares):
        yield Polyomino(tuple(as_rows(area)), box=bounds([piece]))
