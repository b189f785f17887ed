"""Grids that show only rings with clues in them, as a Hashi does."""

from collections.abc import Iterator
from dataclasses import replace

import cv2
import numpy as np
from numpy.typing import NDArray

from ingest.pages.page import Pixels
from ingest.vision.finder.candidate import UNSURE_PITCH, Candidate
from ingest.vision.finder.edges import MARGIN, map_edges_round
from ingest.vision.finder.extent import bounds_of, enclosed, largest_patch
from ingest.vision.finder.image import Flags, Floats, SearchImage
from ingest.vision.finder.mesh import divided, pitches
from ingest.vision.finder.points import Patch, mesh_through

MIN_RING = 10  # pixels of the thumbnail across; the bowl of a digit is smaller
MAX_RINGS = 1500
OFF_LATTICE = 0.1  # in cells


def ring_grids(image: SearchImage, ink: Pixels) -> Iterator[Candidate]:
    centres, sizes, written = _rings(image, ink)
    left = np.ones(len(centres), bool)
    while 4 <= left.sum() <= MAX_RINGS:
        size = float(np.sort(sizes[left])[left.sum() // 2])
        alike = left & (np.abs(sizes - size) <= 0.1 * size + image.shrink)
        left &= ~alike
        for patch in _islands(centres[alike], size, 0 if image.flat else 0.05):
            if written[alike][list(patch.values())].mean() < 0.5:  # answer circles
                continue
            mesh = mesh_through(centres[alike], patch, centred=True, flat=image.flat)
            if min(pitches(mesh)) < 2.2 * size:
                yield _framed(image, mesh)
            else:  # rings so small for their cells more likely stand on every other row and column
                halved = divided(mesh, 4)[1:-1:2, 1:-1:2]
                yield replace(_framed(image, halved), doubts=(UNSURE_PITCH,))


def circle_grid(image: SearchImage) -> Candidate | None:
    """A page of nothing but circles of one size, black or white, that line up in rows and columns."""
    found = []
    for contour in cv2.findContours(image.ink, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0]:
        (x, y), radius = cv2.minEnclosingCircle(contour)
        if 2 * radius > MIN_RING and cv2.contourArea(contour) > 0.85 * np.pi * radius**2:
            found.append((x + 0.5, y + 0.5, 2 * radius))
    circles = np.array(found, np.float32).reshape(-1, 3) * image.shrink
    if not 6 <= len(circles) <= MAX_RINGS or np.ptp(circles[:, 2]) > 0.15 * circles[:, 2].max():
        return None
    centres, size = circles[:, :2] - 0.5, float(np.median(circles[:, 2]))
    if (image.pixels[*centres.astype(int).T[::-1]] < image.paper - image.faintest).all():
        return None  # discs alone are likelier a logo
    for patch in _islands(centres, size, 0):
        mesh = mesh_through(centres, patch, centred=True, flat=True)
        if len(patch) == len(circles) and min(pitches(mesh)) < 1.8 * size:
            return _framed(image, mesh)
    return None


def _rings(image: SearchImage, ink: Pixels) -> tuple[Floats, Floats, Flags]:
    """The centres and inner widths of the round gaps in the ink, and which have something written in them."""
    found = []
    for contour in cv2.findContours(ink, cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)[0]:
        if len(contour) < 12:
            continue
        x, y, width, height = cv2.boundingRect(contour)
        if (
            width < MIN_RING
            or abs(width - height) > 1 + 0.08 * width
            or cv2.contourArea(contour, oriented=True) < 0
        ):
            continue
        if 0.72 < cv2.contourArea(cv2.convexHull(contour)) / ((width - 1) * (height - 1)) < 0.86:
            middle = ink[y + height // 3 : y + height - height // 3, x + width // 3 : x + width - width // 3]
            found.append((x + width / 2, y + height / 2, (width + height) / 2, middle.any()))
    rings = np.array(found, np.float32).reshape(-1, 4) * image.shrink
    return rings[:, :2] - 0.5, rings[:, 2], rings[:, 3] > 0


def _islands(centres: Floats, size: float, drift: float) -> Iterator[Patch]:
    """The sets of rings that bridges of whole cells could join, give or take `drift` of their length."""
    bridges = _bridges(centres, size, drift)
    if len(bridges) < 3:
        return
    spans = centres[bridges[:, 1]] - centres[bridges[:, 0]]
    # The longest bridges may join two puzzles. Rings that nearly touch at a corner show a single step.
    lengths = np.sort(spans.max(axis=1))[: max(3, int(0.8 * len(spans)))]
    offsets = np.abs(centres[None, :] - centres[:, None])
    corners = offsets[(offsets.min(axis=2) > size / 2) & (offsets.max(axis=2) < 1.8 * size), 0]
    pitch = _common_measure(np.concatenate([lengths, corners]), size, drift)
    if pitch is None:
        return
    neighbours: dict[int, list[tuple[int, int, int]]] = {}
    for (a, b), (right, down) in zip(bridges.tolist(), (spans / pitch).tolist(), strict=True):
        length = max(right, down)
        if abs(length - round(length)) < 1.5 * (OFF_LATTICE + drift * length):
            neighbours.setdefault(a, []).append((b, round(down), round(right)))
            neighbours.setdefault(b, []).append((a, -round(down), -round(right)))
    while neighbours:
        queue = [min(neighbours)]
        places = {queue[0]: (0, 0)}
        for ring in queue:
            for other, down, right in neighbours.pop(ring):
                if other not in places:
                    places[other] = places[ring][0] + down, places[ring][1] + right
                    queue.append(other)
        yield from _split(np.array(list(places.values())), np.array(queue))


def _bridges(centres: Floats, size: float, drift: float) -> NDArray[np.intp]:
    """Each ring paired with the next in its row and the next in its column."""
    pairs = []
    offsets = centres[None, :] - centres[:, None]
    for ahead, aside in ((offsets[..., 0], offsets[..., 1]), (offsets[..., 1], offsets[..., 0])):
        distances = np.where(
            (ahead > size / 2) & (np.abs(aside) < 0.15 * size + drift * ahead), ahead, np.inf
        )
        starts = np.flatnonzero(np.isfinite(distances.min(axis=1)))
        pairs.append(np.c_[starts, distances.argmin(axis=1)[starts]])
    return np.concatenate(pairs)


def _common_measure(lengths: Floats, size: float, drift: float) -> float | None:
    """The longest pitch that divides nearly all of the lengths."""
    tries = np.sort((lengths[:, None] / np.arange(1, 5)).ravel())[::-1]
    for pitch in tries[(tries > 0.6 * size) & (tries < 4 * size)]:
        cells = np.maximum(np.rint(lengths / pitch), 1)
        whole = np.abs(lengths / pitch - cells) < OFF_LATTICE + drift * cells
        if whole.mean() >= 0.95:
            return float(lengths[whole].sum() / cells[whole].sum())
    return None


def _split(places: NDArray[np.int64], rings: NDArray[np.int64]) -> Iterator[Patch]:
    """Part two puzzles that happen to line up, at a band of three empty rows or columns."""
    for along in places.T:
        used = np.unique(along)
        for last in used[:-1][np.diff(used) > 3]:
            if min(np.ptp(along[along <= last]), np.ptp(along[along > last])) >= 2:
                yield from _split(places[along <= last], rings[along <= last])
                yield from _split(places[along > last], rings[along > last])
                return
    places = places - places.min(axis=0)
    if len(rings) >= 4 and places.max(axis=0).min() >= 2:
        yield {(row, col): ring for (row, col), ring in zip(places.tolist(), rings.tolist(), strict=True)}


def _framed(image: SearchImage, mesh: Floats) -> Candidate:
    """The rings' own rectangle, or the frame round it where there is one."""
    found = map_edges_round(image, mesh)
    inside = enclosed(found)
    if inside[MARGIN:-MARGIN, MARGIN:-MARGIN].all():
        top, bottom, left, right = bounds_of(largest_patch(inside))
        if inside[top:bottom, left:right].all():
            mesh = found.part(top, bottom, left, right).mesh
    return Candidate(mesh, np.ones((mesh.shape[0] - 1, mesh.shape[1] - 1), bool), "none", 1, 0)
