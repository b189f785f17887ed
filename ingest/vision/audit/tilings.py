"""Same reading, same look, for hexagons and other tiles: each is set in a square cell of a made-up grid."""

from collections.abc import Iterator

import cv2
import numpy as np
from numpy.typing import NDArray

from ingest.geometry import Point
from ingest.model.board import Board, Mark, Tile
from ingest.pages.page import Page, Pixels
from ingest.vision.audit.network import CELL
from ingest.vision.audit.same_look import odd_places
from ingest.vision.lattice import Lattice

_INSIDE = 0.72  # the share of a tile that is clear of its sides
_RADIUS = 13  # pixels, of that part
_ACROSS = 20  # tiles to a row


def odd_tiles(page: Page, frame: Lattice, board: Board) -> list[Point]:
    """`frame` spans the tiles' corners on the page."""
    tiles = board.cells or ()
    height, width = np.concatenate([tile.corners for tile in tiles]).max(axis=0)
    extent = np.array([(0, 0), (width, 0), (0, height)], np.float32)
    to_page = cv2.getAffineTransform(extent, frame.vertices[[0, 0, -1], [0, -1, 0]])
    pixels = cv2.cvtColor(page.pixels, cv2.COLOR_GRAY2RGB) if page.color is None else page.color
    rows = -(-len(tiles) // _ACROSS)
    margin = CELL + CELL // 4
    picture = np.full((rows * CELL + 2 * margin, _ACROSS * CELL + 2 * margin, 3), 255, np.uint8)
    marks: list[Mark] = []
    for number, tile in enumerate(tiles):
        row, col = divmod(number, _ACROSS)
        top, left = margin + row * CELL, margin + col * CELL
        picture[top : top + CELL, left : left + CELL] = _inside(np.asarray(pixels), np.asarray(to_page), tile)
        # As a shade, which does not part the cells round it into groups of their own.
        marks.append(Mark(kind="shade", at=(row, col), style=" ".join(sorted(_reading(tile, board)))))
    odd = odd_places(picture, Board(rows=rows, cols=_ACROSS, marks=tuple(marks)), evenly_lit=True)
    return [tiles[int(row * _ACROSS + col)].at for row, col in odd if not (row % 1 or col % 1)]


def _inside(pixels: Pixels, to_page: NDArray[np.float64], tile: Tile) -> Pixels:
    """Drawn at thrice the size and shrunk, so that thin strokes survive."""
    offsets = (np.array(tile.corners) - tile.at)[:, ::-1] * _INSIDE
    scale, middle = 3 * _RADIUS / np.hypot(*offsets.T).max(), 1.5 * CELL
    row, col = tile.at
    to_board = np.array(
        [(1 / scale, 0, col - middle / scale), (0, 1 / scale, row - middle / scale), (0, 0, 1)]
    )
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    large = cv2.warpAffine(pixels, to_page @ to_board, (3 * CELL, 3 * CELL), flags=flags)
    beyond = np.full_like(large, 255)
    cv2.fillPoly(beyond, [np.rint(offsets * scale + middle).astype(np.int32)], (0, 0, 0))
    return np.asarray(
        cv2.resize(cv2.max(large, beyond), (CELL, CELL), interpolation=cv2.INTER_AREA), np.uint8
    )


def _reading(tile: Tile, board: Board) -> Iterator[str]:
    """Its shape, and every mark that is in it or on its sides, with its place."""
    outline = np.array(tile.corners, np.float32)
    yield str(sorted(map(tuple, (np.round(outline - tile.at, 1) + 0.0).tolist())))
    for mark in (*board.marks, *board.ignored):
        places = mark.points or (mark.spot,)
        if mark.kind != "border" and any(cv2.pointPolygonTest(outline, at, True) > -0.05 for at in places):
            offsets = (np.round(np.array(places) - tile.at, 1) + 0.0).tolist()
            yield f"{offsets} {mark.model_dump(exclude={'at', 'points'}, exclude_none=True)}"
