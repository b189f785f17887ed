"""A set of dominoes: pairs of digits, on tiles or bare, or tiles with pips."""

from collections.abc import Sequence
from dataclasses import replace

import cv2
import numpy as np

from ingest.geometry import Box
from ingest.model.legend import Domino
from ingest.vision.beside.surroundings import CELL, Surroundings, hull
from ingest.vision.glyphs import classify, look
from ingest.vision.reader.pieces import Piece, bounds

_CLEAR = 0.7


def find_dominoes(around: Surroundings) -> list[Domino]:
    """A list counts only if it would fill the grid, which no outside clues do by chance."""
    lattice = around.flat.lattice
    count, odd = divmod(lattice.rows * lattice.cols - len(lattice.holes), 2)
    if odd or count < 3:
        return []
    for find in (_on_tiles, _bare):
        tiles = find(around, count)
        own = [tile for tile in tiles if tile.box and around.owns(tile.box)]
        for listed, is_shared in ((own, False), (tiles, not own)):
            if len(listed) == count and len({tuple(sorted(tile.faces)) for tile in listed}) > 0.7 * count:
                return [replace(tile, is_shared=is_shared) for tile in listed]
    return []


def _bare(around: Surroundings, count: int) -> list[Domino]:
    """Each digit pairs with its nearest neighbour."""
    glyphs = list(filter(_may_be_digit, around.glyphs))
    if len(glyphs) < 2 * count:
        return []
    height = _commonest_height(glyphs, 2 * count)
    pairs = _pairs([glyph for glyph in glyphs if abs(glyph.height / height - 1) < 0.12])
    if not count <= len(pairs) <= 2 * count + 10:
        return []
    return [Domino(faces, box=around.framed(bounds(pair))) for pair in pairs if (faces := _digits(pair))]


def _may_be_digit(glyph: Piece) -> bool:
    return 0.15 * CELL < glyph.height < 0.8 * CELL and 0.12 < glyph.width / glyph.height < 0.87


def _digits(pair: Sequence[Piece]) -> tuple[int, int] | None:
    guesses = classify([half.ink / half.ink.max() for half in pair])
    first, second = (Piece(0, 0, half.ink, best) for half, best in zip(pair, guesses, strict=True))
    if all(look(half.label).isdigit() and half.clarity > _CLEAR for half in (first, second)):
        return int(look(first.label)), int(look(second.label))
    return None


def _commonest_height(glyphs: Sequence[Piece], enough: int) -> float:
    """The greatest height that enough glyphs share, since prose has more but smaller ones."""
    heights = np.array([glyph.height for glyph in glyphs])
    alike = (np.abs(heights[:, None] / heights - 1) < 0.08).sum(axis=0)
    return float(heights[alike >= min(enough, alike.max())].max())


def _pairs(glyphs: Sequence[Piece]) -> list[tuple[Piece, Piece]]:
    if len(glyphs) < 2:
        return []
    centres = np.array([(glyph.y, glyph.x) for glyph in glyphs], np.float32)
    offsets = np.abs(centres[:, None] - centres[None])
    ways = []
    for along in (1, 0):  # the tiles all lie, or all stand
        in_line = offsets[..., 1 - along] < 0.1 * CELL
        apart = np.where(in_line & (offsets[..., along] > 0), offsets[..., along], np.inf)
        partner = apart.argmin(axis=1).tolist()
        mutual = [
            (a, b) for a, b in enumerate(partner) if a < b and partner[b] == a and apart[a, b] < 1.3 * CELL
        ]
        ways.append([(glyphs[a], glyphs[b]) for a, b in mutual])
    return ways[1] if len(ways[1]) > len(ways[0]) else ways[0]


def _on_tiles(around: Surroundings, count: int) -> list[Domino]:
    outlines, _ = cv2.findContours(around.pictured.view(np.uint8), cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)
    tiles: list[Box] = []
    for outline in outlines:
        x, y, width, height = cv2.boundingRect(outline)
        is_oblong = 1.7 < max(width, height) / min(width, height) < 2.3 and min(width, height) > 0.35 * CELL
        if is_oblong and cv2.contourArea(outline) > 0.85 * width * height:
            tiles.append((x, y, x + width, y + height))
    dominoes = []
    for tile in tiles if len(tiles) >= count else ():
        inside = [g for g in around.glyphs if _may_be_digit(g) and hull(tile, bounds([g])) == tile]
        if faces := (_digits(inside) if len(inside) == 2 else None) or (
            None if inside else _pips(around, tile)
        ):
            dominoes.append(Domino(faces, box=tile))
    return dominoes


def _pips(around: Surroundings, tile: Box) -> tuple[int, int]:
    """The small round blots on each half, dark on light or light on dark."""
    left, top, right, bottom = map(int, tile)
    ink = around.ink[top:bottom, left:right]
    dark = (ink if ink.shape[1] > ink.shape[0] else ink.T) > 0.5
    _, _, stats, centres = cv2.connectedComponentsWithStats((dark ^ (dark.mean() > 0.55)).astype(np.uint8))
    side = len(dark)
    halves = [
        x > dark.shape[1] / 2
        for (_, _, width, height, area), (x, _) in zip(stats[1:].tolist(), centres[1:].tolist(), strict=True)
        if 0.1 * side < min(width, height) <= max(width, height) < 0.35 * side and area > 0.6 * width * height
    ]
    return halves.count(False), halves.count(True)
