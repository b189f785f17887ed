"""The pieces of paper that a drawing's lines enclose."""

from dataclasses import dataclass

import cv2
import numpy as np
from numpy.typing import NDArray

from ingest.pages.page import Pixels

Points = NDArray[np.float64]  # x and y
Contour = NDArray[np.int32]

_SMALLEST = 150  # pixels
_DARK = 100
_MOST_REGIONS = 30
_GAPS = (1, 3, 5, 7, 10, 13, 17)  # pixels between dashes


@dataclass(frozen=True)
class Face:
    corners: Points  # out to the middles of its lines, about
    area: float

    @property
    def centre(self) -> Points:
        return np.asarray(self.corners.mean(axis=0))


@dataclass(frozen=True)
class Faces:
    faces: list[Face]
    lines: Pixels  # with their dashes joined
    gap: int


def find_faces(grey: Pixels) -> Faces:
    """With the narrowest brush that closes the lines. A wider one finds no more faces, only smaller ones."""
    brush = cv2.getStructuringElement(cv2.MORPH_RECT, (9, 9))
    ink = ((cv2.morphologyEx(grey, cv2.MORPH_BLACKHAT, brush) > 22) | (grey < _DARK)).view(np.uint8)
    best, is_settled = Faces([], ink, 1), False
    for gap in _GAPS:
        lines = np.asarray(
            cv2.dilate(ink, cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (gap, gap))), np.uint8
        )
        contours, tree = cv2.findContours(lines, cv2.RETR_CCOMP, cv2.CHAIN_APPROX_SIMPLE)
        holes = (np.asarray(contour, np.int32) for n, contour in enumerate(contours) if tree[0, n, 3] >= 0)
        faces = [face for hole in holes if (face := _face(hole, gap / 2 + 0.5))]
        # Even faces may be regions, whose dashed cells only a wider brush closes.
        if len(faces) > (2 if is_settled else 1.02) * len(best.faces):
            best, is_settled = Faces(faces, lines, gap), False
        elif len(best.faces) > 8 and _are_even(best.faces):
            is_settled = True
            if len(best.faces) > _MOST_REGIONS:
                break
    return best


def _are_even(faces: list[Face]) -> bool:
    """Before the dashes are joined, the faces are a few symbols and the whole grid."""
    areas = [face.area for face in faces]
    return bool(np.median(areas) > 0.4 * np.mean(areas))


def outlines_in(faces: Faces) -> list[Contour]:
    """Of the drawings that have several faces."""
    contours = cv2.findContours(faces.lines, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0]
    large = (np.asarray(c, np.int32) for c in contours if cv2.contourArea(c) > 6 * _SMALLEST)
    return [outline for outline in large if sum(holds(outline, face.centre) for face in faces.faces) > 3]


def holds(outline: Contour, point: Points) -> bool:
    return cv2.pointPolygonTest(outline, (float(point[0]), float(point[1])), False) > 0


def area_of(corners: Points) -> float:
    return float(cv2.contourArea(corners.astype(np.float32)))


def _face(hole: Contour, inset: float) -> Face | None:
    """A convex polygon, less the bites that clues take out of it. The inside of a ring is none."""
    if (area := cv2.contourArea(hole)) < _SMALLEST:
        return None
    hull = cv2.convexHull(hole)
    whole = cv2.contourArea(hull)
    corners = cv2.approxPolyDP(hull, 0.03 * cv2.arcLength(hull, True), True).reshape(-1, 2).astype(float)
    enclosing, triangle = cv2.minEnclosingTriangle(hull.astype(np.float32))
    if whole > 0.78 * enclosing:  # the brush blunts a triangle's corners
        corners = triangle.reshape(-1, 2).astype(float)
    if area < 0.55 * whole or not 3 <= len(corners) <= 8 or area_of(corners) < 0.8 * whole:
        return None
    if whole > 0.93 * np.pi * cv2.minEnclosingCircle(hull)[1] ** 2:
        return None
    # Each side moves out to touch the hull, and then by the inset.
    along = np.roll(corners, -1, axis=0) - corners
    normals = along[:, ::-1] * (1, -1) / np.hypot(*along.T)[:, None]
    normals *= np.sign(((corners - corners.mean(axis=0)) * normals).sum(axis=1))[:, None]
    reaches = (normals @ hull.reshape(-1, 2).T).max(axis=1) + inset
    sides = np.stack([np.roll(normals, 1, axis=0), normals], axis=1)
    if np.abs(np.linalg.det(sides)).min() < 0.2:
        return None
    grown = np.linalg.solve(sides, np.stack([np.roll(reaches, 1), reaches], axis=1)[..., None])[..., 0]
    return Face(grown, area_of(grown))
