"""Panes, the patches of paper that lines shut in: they find grids in photos, and grids of other shapes."""

from collections.abc import Iterator

import cv2
import numpy as np

from ingest.geometry import Box
from ingest.pages.page import Pixels
from ingest.vision.finder.image import MIN_PITCH, Floats, SearchImage
from ingest.vision.finder.points import mesh_through, patches

MIN_TILES = 7
MAX_GUESSES = 30


def pane_meshes(image: SearchImage, box: Box) -> Iterator[Floats]:
    """Meshes through the square panes of part of the image, however it is tilted or curled."""
    scale = image.shrink
    rows, cols = image.thumbnail_window(box)
    thumbnail, top, left = image.thumbnail[rows, cols], rows.start, cols.start
    found = []
    for blur in (1.0, 2.2):
        squares = []
        for outline in _panes(_ridges(thumbnail, blur), MIN_PITCH):
            (x, y), sides, _ = cv2.minAreaRect(outline)
            if max(sides) < 1.5 * min(sides) and cv2.contourArea(outline) > 0.75 * sides[0] * sides[1]:
                squares.append((x + left + 0.5, y + top + 0.5, sum(sides) / 2))
        panes = np.array(squares, np.float32).reshape(-1, 3) * scale
        centres = panes[:, :2] - 0.5
        found += [(centres, patch) for patch in patches(centres, panes[:, 2], 0.85, 1.6)]
    for centres, patch in sorted(found, key=lambda pair: -len(pair[1]))[:MAX_GUESSES]:
        yield mesh_through(centres, patch, centred=True, flat=False)


def _ridges(thumbnail: Pixels, blur: float) -> Pixels:
    """Where the picture is darker than its surroundings, at the scale of a blurred line."""
    greys, side = thumbnail.astype(np.float32), 2 * round(2.5 * blur) + 1
    ridges = np.zeros(thumbnail.shape, bool)
    # Each direction is judged alone, or a bold line would outshine the thin ones where they meet it.
    for way in (1, -1):
        across, along = (blur, 1.5 * blur)[::way]
        fine = cv2.GaussianBlur(greys, (0, 0), sigmaX=across, sigmaY=along)
        ridges |= fine < 0.993 * cv2.blur(fine, (side, 1)[::way])
    return ridges.astype(np.uint8)


def _panes(lines: Pixels, least: float) -> Iterator[Pixels]:
    """The convex hulls of the gaps in a mask."""
    for contour in cv2.findContours(lines, cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)[0]:
        if len(contour) >= 3 and cv2.contourArea(contour, oriented=True) > least**2:
            yield np.asarray(cv2.convexHull(contour))


def is_like_grid(image: SearchImage, ink: Pixels, box: Box) -> bool:
    """Whether most of a blot is shut into panes of about one size, whatever their shape."""
    part = ink[image.thumbnail_window(box)]
    crop = cv2.copyMakeBorder(part, 6, 6, 6, 6, cv2.BORDER_CONSTANT, value=(0,))
    for gap in (1, 7, 15):
        lines = np.asarray(cv2.dilate(crop, np.ones((gap, gap), np.uint8)), np.uint8)
        sizes = [
            np.add(cv2.boundingRect(pane)[2:], gap) for pane in _panes(lines, 2 * MIN_PITCH / image.shrink)
        ]
        # A table's cells are oblong.
        areas = [int(size.prod()) for size in sizes if size.max() < 1.8 * size.min()]
        usual = np.median(areas) if areas else 0
        alike = [area for area in areas if usual / 3 < area < 3 * usual]
        is_strip = min(part.shape) < 3 * np.sqrt(usual)  # of answer boxes, or a table of points
        if len(alike) >= 2 * MIN_TILES and sum(alike) > 0.45 * part.size and not is_strip:
            return True
    return False


def is_tiling(image: SearchImage, ink: Pixels, box: Box) -> bool:
    """Whether a blot is mostly cells of one size that are not upright rectangles: hexagons, say."""
    part = ink[image.thumbnail_window(box)]
    crop = cv2.copyMakeBorder(part, 6, 6, 6, 6, cv2.BORDER_CONSTANT, value=(0,))
    for gap in (1, 5, 9):
        lines = cv2.dilate(crop, np.ones((gap, gap), np.uint8))
        areas = []
        for contour in cv2.findContours(lines, cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)[0]:
            area = cv2.contourArea(contour, oriented=True)
            if area * image.shrink**2 < 18**2 or area < 0.75 * cv2.contourArea(cv2.convexHull(contour)):
                continue
            _, _, width, height = cv2.boundingRect(contour)
            if area < 0.85 * (width - 1) * (height - 1) and max(width, height) < 2.5 * min(width, height):
                areas.append(area)
        usual = np.median(areas) if areas else 0
        alike = [area for area in areas if 0.5 * usual < area < 2 * usual]
        if len(alike) >= MIN_TILES and sum(alike) > 0.15 * part.size:
            return True
    return False
