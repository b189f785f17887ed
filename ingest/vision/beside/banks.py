"""Banks of polyominoes and of ships."""

from collections.abc import Iterator

import cv2
import numpy as np

from ingest.geometry import Box, Cell, Grid
from ingest.model.pieces import as_rows
from ingest.vision.beside.surroundings import Surroundings
from ingest.vision.reader.pieces import Piece, bounds, cut_pieces
from ingest.vision.reader.spelling import words

_THINNEST = 0.2  # in cells: strokes of text and lines are thinner than any bank's squares


def shapes(around: Surroundings) -> list[list[str]]:
    solids = _solids(around, gap=0.14)
    sizes = {
        side / count for solid in solids for side in (solid.width, solid.height) for count in range(1, 6)
    }
    units = {round(unit) for unit in sizes if _THINNEST < unit / around.plate.size < 1.3}

    def explained(unit: int) -> tuple[float, int]:
        return sum(float(solid.ink.sum()) for solid in solids if len(_squares(solid, unit)) > 1), unit

    if not units:
        return []
    unit = max(units, key=explained)
    found = [(bounds([solid]), shape) for solid in solids for shape in _polyominoes(_squares(solid, unit))]
    return sorted(around.own(found))


def fleet(around: Surroundings) -> list[int]:
    """A ship runs from one round end to the next, whether it is drawn whole or cell by cell."""
    parts = [solid for solid in _solids(around, gap=0) if solid.ink.mean() > 0.72]
    if not parts:
        return []
    beam = float(np.median([min(part.width, part.height) for part in parts]))
    parts = [part for part in parts if abs(min(part.width, part.height) / beam - 1) < 0.2]
    flat = list(_ships(parts, beam))
    turned = _ships([Piece(part.top, part.left, part.ink.T) for part in parts], beam)
    upright = [((box[1], box[0], box[3], box[2]), length) for box, length in turned]
    ships = max(flat, upright, key=lambda ships: sum(length for _, length in ships))
    lengths = sorted(around.own(ships), reverse=True)
    return lengths if lengths and lengths[0] > 1 else []


def _solids(around: Surroundings, gap: float) -> list[Piece]:
    """Thick shapes, filled, with gaps up to this many cells closed."""
    plate = around.plate
    outlines, _ = cv2.findContours(around.pictured.view(np.uint8), cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)
    filled = np.zeros(around.pictured.shape, np.uint8)
    for outline in outlines:
        # A frame round the whole bank, or round the rules, is not a shape.
        if cv2.contourArea(outline) < 1.5 * plate.size**2:
            cv2.drawContours(filled, [outline], -1, (1,), -1)
    thick = cv2.morphologyEx(
        filled | around.pictured, cv2.MORPH_OPEN, np.ones((plate.px(_THINNEST) | 1,) * 2, np.uint8)
    )
    solid = cv2.morphologyEx(thick, cv2.MORPH_CLOSE, np.ones((plate.px(gap) | 1,) * 2, np.uint8))
    return cut_pieces(solid.astype(np.float32), solid > 0)


def _squares(solid: Piece, unit: float) -> list[Cell]:
    """The squares of this size that the solid is made of; none if it is not made of them."""
    counts = [side / unit for side in (solid.width, solid.height)]
    if any(abs(count - round(count)) > 0.27 or round(count) < 1 for count in counts):
        return []
    cover = cv2.resize(solid.ink, (round(counts[0]), round(counts[1])), interpolation=cv2.INTER_AREA)
    if ((cover > 0.22) & (cover < 0.74)).any() or (cover.size == 1 and cover.min() < 0.93):
        return []
    return [(r, c) for r, c in np.argwhere(cover > 0.5).tolist()]


def _polyominoes(squares: list[Cell]) -> Iterator[list[str]]:
    size = max((max(square) for square in squares), default=0) + 1
    return map(as_rows, Grid(size, size).areas(squares))


def _ships(parts: list[Piece], beam: float) -> Iterator[tuple[Box, int]]:
    lying = [part for part in parts if part.height < 1.2 * beam]
    whole = [part.width for part in lying if part.width > 1.5 * beam]
    # Whole ships are as long as their cells, which may be a little wider than the ships are.
    steps = beam * np.linspace(1, 1.4, 9)
    step = min(steps, key=lambda step: sum(abs(((width - beam) / step + 0.5) % 1 - 0.5) for width in whole))
    for row in words(lying, 0.6):
        ship: list[Piece] = []
        for part in row:
            if _is_round(part, 0):
                ship = [part]
            elif ship:
                ship.append(part)
            if ship and _is_round(part, -1):
                yield bounds(ship), sum(1 + round((piece.width - beam) / step) for piece in ship)
                ship = []


def _is_round(part: Piece, end: int) -> bool:
    corner = max(part.height // 9, 1)
    columns = part.ink[:, :corner] if end == 0 else part.ink[:, -corner:]
    return bool(columns[:corner].mean() < 0.3 and columns[-corner:].mean() < 0.3)
