"""Ships with round or pointed ends, drawn whole, cell by cell, or as rows of discs."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from ingest.model.legend import Ship
from ingest.vision.beside.solids import solids
from ingest.vision.beside.surroundings import CELL, Surroundings
from ingest.vision.reader.flat import Mask
from ingest.vision.reader.pieces import Piece, bounds
from ingest.vision.reader.spelling import words

_LONGEST = 8


def find_ships(thick: Mask, around: Surroundings) -> list[Ship]:
    parts = [solid for solid in solids(thick) if _is_hull(solid)]
    # Among black ships, a ring is an outside clue's 0.
    is_black = {part: around.ink[round(part.y), round(part.x)] > 0.5 for part in parts}
    if sum(is_black.values()) > 0.6 * len(parts):
        parts = [part for part in parts if is_black[part]]
    beams = sorted({min(part.width, part.height) for part in parts})
    fleets = [_fleet(parts, beam, turned) for beam in beams for turned in (False, True)]
    ships = max(fleets, key=_tonnage, default=[])
    if not _tonnage(ships):
        return []
    lengths = {ship.length for ship in ships}
    boxes = [ship.box for ship in ships if ship.box]
    # Stacks of round clues start at the grid.
    by_grid = any(around.distance(b) < 0.4 and min(b[2] - b[0], b[3] - b[1]) > 0.6 * CELL for b in boxes)
    is_fleet = len(ships) > 2 and len(lengths) > 1 and min(lengths) <= 2 and not by_grid
    return [replace(ship, is_certain=is_fleet) for ship in ships]


def _tonnage(ships: list[Ship]) -> float:
    boxes = [ship.box for ship in ships if ship.box]
    is_fleet = any(ship.length > 1 for ship in ships)
    return sum((right - left) * (bottom - top) for left, top, right, bottom in boxes) if is_fleet else 0


def _is_hull(solid: Piece) -> bool:
    """Symmetric about its length, unlike a letter. A 0 is too long for one part, too short for two."""
    beam = min(solid.width, solid.height)
    # A speck on one side makes its box a pixel too large.
    trimmed = [side[rows] for side in (solid.ink, solid.ink.T) for rows in (np.s_[:], np.s_[1:], np.s_[:-1])]
    mirrored = [np.abs(ink - ink[::-1]).mean() for ink in trimmed if ink.size]
    is_odd = 1.25 < solid.extent / beam < 1.65
    return solid.ink.mean() > 0.48 and min(mirrored) < 0.09 and beam < 1.2 * CELL and not is_odd


def _fleet(parts: list[Piece], beam: int, turned: bool) -> list[Ship]:
    if turned:
        parts = [Piece(part.top, part.left, part.ink.T) for part in parts]
    lying = [part for part in parts if abs(part.height / beam - 1) < 0.17 and part.width > 0.8 * beam]
    whole = [part.width - part.height for part in lying if part.width > 1.5 * beam]
    # Whole ships are as long as their cells, which may be a little wider than the ships are.
    step = min(beam * np.linspace(0.88, 1.48, 16), key=lambda step: sum(_misfit(w / step) for w in whole))
    hulls = [hull for row in words(lying, 0.6) for hull in _hulls(row)]
    if all(len(hull) == 1 and hull[0].width < 1.5 * beam for hull in hulls):
        hulls = words([hull[0] for hull in hulls], 0.35)  # discs that all but touch are one ship
    ships = []
    for hull in hulls:
        steps = [(part.width - part.height) / step for part in hull]
        length = sum(1 + round(extra) for extra in steps)
        left, top, right, bottom = bounds(hull)
        if length <= _LONGEST and max(map(_misfit, steps)) < 0.27:
            ships.append(
                Ship(length, box=(top, left, bottom, right) if turned else (left, top, right, bottom))
            )
    return ships


def _misfit(count: float) -> float:
    return abs(count - round(count))


def _hulls(row: list[Piece]) -> Iterator[list[Piece]]:
    """A ship runs from one round end to the next."""
    hull: list[Piece] = []
    for part in row:
        if _is_round(part, 0):
            hull = [part]
        elif hull:
            hull.append(part)
        if hull and _is_round(part, -1):
            yield hull
            hull = []


def _is_round(part: Piece, end: int) -> bool:
    corner = max(round(part.height / 6), 1)
    columns = part.ink[:, :corner] if end == 0 else part.ink[:, -corner:]
    return bool(max(columns[:corner].mean(), columns[-corner:].mean()) < 0.55)
