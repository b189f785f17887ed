"""Grids of hexagons, triangles and other tiles, found and read in the form that links give."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

import cv2
import numpy as np

from ingest.geometry import Box
from ingest.model.drawing import Drawing
from ingest.pages.page import Page
from ingest.vision.finder.mesh import overlap
from ingest.vision.lattice import Lattice
from ingest.vision.reader.captions import prose_boxes
from ingest.vision.tilings.faces import find_faces, outlines_in
from ingest.vision.tilings.marks import read_marks
from ingest.vision.tilings.tiles import Tiles, fit_tiles

_FEWEST_TILES = 10  # the pieces of a bank have fewer
_ROOM = 0.15  # round a box, as a share of it


@dataclass(frozen=True)
class TiledGrid:
    lattice: Lattice  # squares about as large as the tiles, over the box of them all
    drawing: Drawing
    outside: tuple[Box, ...]  # the clues beyond it


def large_drawings(page: Page) -> list[Box]:
    """Where a page with no other grid may have a dashed tiling, or a wall of bricks."""
    shrink = max(min(page.pixels.shape) // 200, 1)
    small = cv2.erode(page.pixels, np.ones((shrink, shrink), np.uint8))[::shrink, ::shrink]
    inked = (small < 0.8 * small.max()).view(np.uint8)
    for box in (word.box for word in page.words if len(word.text) > 1):
        xa, ya, xb, yb = (round(side / shrink) for side in box)
        inked[max(ya - 1, 0) : yb + 1, max(xa - 1, 0) : xb + 1] = 0
    blots = cv2.findContours(
        cv2.dilate(inked, np.ones((6, 6), np.uint8)), cv2.RETR_CCOMP, cv2.CHAIN_APPROX_SIMPLE
    )
    boxes: list[Box] = []
    holes = Counter(link[3] for link in blots[1][0].tolist()) if blots[0] else Counter()
    for number, count in holes.items():
        x, y, width, height = (side * shrink for side in cv2.boundingRect(blots[0][number]))
        if number >= 0 and count >= _FEWEST_TILES and 0.4 < width / height < 2.5:
            boxes.append((x, y, x + width, y + height))
    return boxes


def _whole_drawing(page: Page, box: Box) -> Box:
    """The finder may have taken a few rows of a wall of bricks for a grid."""
    x0, top, x1, bottom = box
    return next(
        (
            (min(x0, xa), min(top, ya), max(x1, xb), max(bottom, yb))
            for xa, ya, xb, yb in large_drawings(page)
            if overlap(box, (xa, ya, xb, yb)) > 0.9
        ),
        box,
    )


def read_tilings(page: Page, box: Box, others: Sequence[Box] = ()) -> list[TiledGrid]:
    """Those in a box of the page that holds a drawing like a grid. `others` are the page's other such."""
    x0, top, x1, bottom = box
    room = _ROOM * max(x1 - x0, bottom - top)
    left, above = max(int(x0 - room), 0), max(int(top - room), 0)
    window = np.s_[above : int(bottom + room), left : int(x1 + room)]
    grey, color = page.pixels[window].copy(), None if page.color is None else page.color[window].copy()
    for xa, ya, xb, yb in prose_boxes(page.words):
        corners = (int(xa) - left, int(ya) - above), (int(xb) - left, int(yb) - above)
        for picture in (grey,) if color is None else (grey, color):
            cv2.rectangle(picture, *corners, (255,) * 3, -1)
    part = replace(page, pixels=grey, color=color)
    faces = find_faces(grey)
    outlines = outlines_in(faces)
    frames = [
        np.array([(xa, ya), (xb, ya), (xb, yb), (xa, yb)], np.int32) - np.array((left, above), np.int32)
        for xa, ya, xb, yb in others
    ]
    grids = []
    for outline in outlines:
        x, y, width, height = cv2.boundingRect(outline)
        if not (x0 < left + x + width / 2 < x1 and top < above + y + height / 2 < bottom):
            continue
        is_cut_off = min(x, y, grey.shape[1] - x - width, len(grey) - y - height) == 0
        if is_cut_off and overlap(whole := _whole_drawing(page, box), box) < 0.9:
            return read_tilings(page, whole, [other for other in others if overlap(other, whole) < 0.9])
        tiles = fit_tiles(faces, outline)
        if tiles and len(tiles.outlines) >= _FEWEST_TILES:
            large = [
                o
                for o in outlines
                if o is not outline and cv2.contourArea(o) > 0.15 * cv2.contourArea(outline)
            ]
            placed = replace(tiles, to_page=tiles.to_page + np.array([(0, 0), (0, 0), (left, above)]))
            grids.append(_on_page(placed, read_marks(part, tiles, [*large, *frames])))
    return grids


def _on_page(tiles: Tiles, drawing: Drawing) -> TiledGrid:
    width, height = np.concatenate(tiles.outlines).max(axis=0)
    places = np.meshgrid(*(np.linspace(0, side, max(round(side), 1) + 1) for side in (width, height)))
    lattice = Lattice(tiles.on_page(np.stack(places, axis=2)).astype(np.float32))
    inside, half = {tile.at for tile in drawing.board.cells or ()}, 0.45 * tiles.pitch
    beyond = (mark.spot for mark in drawing.board.of_kind("text") if mark.spot not in inside)
    centres = (tiles.on_page(np.array(at[::-1])).tolist() for at in beyond)
    return TiledGrid(lattice, drawing, tuple((x - half, y - half, x + half, y + half) for x, y in centres))
