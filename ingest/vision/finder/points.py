"""Number scattered points by the rows and columns of the square lattices that they lie on."""

from collections import deque
from collections.abc import Iterator

import cv2
import numpy as np
from numpy.typing import NDArray

from ingest.geometry import Cell
from ingest.vision.finder.image import MIN_PITCH, Floats
from ingest.vision.finder.lines import MAX_OBLONG

Patch = dict[Cell, int]  # the point at each row and column

MAX_POINTS = 6000
SLACK = 0.16  # how far a point may lie from where its neighbour puts it, in cells


def patches(points: Floats, sizes: Floats, nearest: float, furthest: float) -> Iterator[Patch]:
    """Lattices of points alike in size, whose pitch is from `nearest` to `furthest` times that size."""
    if not 4 <= len(points) <= MAX_POINTS:
        return
    places = (points[:, 0] + 1j * points[:, 1]).astype(np.complex64)
    right, down = _neighbours(places, sizes, nearest, furthest)
    across, along = _steps(places, right), _steps(places, down)
    corners = np.flatnonzero((across != 0) & (along != 0))
    shape = along[corners] / across[corners] / 1j
    seeds = corners[(np.abs(np.log(np.abs(shape))) < np.log(MAX_OBLONG)) & (np.abs(np.angle(shape)) < 0.3)]
    # A whole square is a surer start than a corner, and the smallest has no point missing from it.
    whole = (right >= 0) & (down >= 0) & (down[right] == right[down]) & (down[right] >= 0)
    taken = np.zeros(len(points), bool)
    for seed in seeds[np.lexsort((np.abs(across[seeds]), ~whole[seeds]))]:
        if not taken[seed]:
            alike = np.flatnonzero(_alike(sizes, sizes[seed]))
            patch = _grown(places, alike, int(seed), complex(across[seed]), complex(along[seed]))
            taken[list(patch.values())] = True
            if len(patch) >= 4:
                yield patch


def _steps(places: NDArray[np.complex64], onward: NDArray[np.intp]) -> NDArray[np.complex64]:
    """The step from each point to the next or, failing that, from the one before; 0 with neither."""
    steps = np.zeros_like(places)
    some = np.flatnonzero(onward >= 0)
    steps[onward[some]] = places[onward[some]] - places[some]
    steps[some] = places[onward[some]] - places[some]
    return steps


def _alike(sizes: Floats, size: Floats) -> NDArray[np.bool_]:
    return np.asarray((sizes < 1.4 * size + 1) & (size < 1.4 * sizes + 1))


def _neighbours(
    places: NDArray[np.complex64], sizes: Floats, nearest: float, furthest: float
) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    """Each point's closest like to its right and below it, or -1 where that is too near or far."""
    found = np.full((2, len(places)), -1, np.intp)
    x, y = np.ascontiguousarray(places.real), np.ascontiguousarray(places.imag)
    for start in range(0, len(places), 256):
        some = slice(start, start + 256)
        dx, dy = x - x[some, None], y - y[some, None]
        alike, squared = _alike(sizes, sizes[some, None]), dx * dx + dy * dy
        for neighbour, ahead, aside in ((found[0], dx, dy), (found[1], dy, dx)):
            distances = np.where(alike & (np.abs(aside) < 0.45 * ahead), squared, np.inf)
            gap = np.sqrt(distances.min(axis=1))
            fits = (gap >= np.maximum(MIN_PITCH, nearest * sizes[some])) & (gap <= furthest * sizes[some])
            neighbour[some] = np.where(fits, distances.argmin(axis=1), -1)
    return found[0], found[1]


def _grown(
    places: NDArray[np.complex64], alike: NDArray[np.intp], seed: int, across: complex, down: complex
) -> Patch:
    """Step from point to point, letting the steps drift as perspective makes them."""
    spots: list[complex] = places.tolist()
    size = abs(across)
    buckets: dict[Cell, list[int]] = {}
    for index in alike.tolist():
        buckets.setdefault((int(spots[index].real // size), int(spots[index].imag // size)), []).append(index)

    def point_at(spot: complex, slack: float) -> int | None:
        for x in {int((spot.real - slack) // size), int((spot.real + slack) // size)}:
            for y in {int((spot.imag - slack) // size), int((spot.imag + slack) // size)}:
                for index in buckets.get((x, y), ()):
                    if abs(spots[index] - spot) < slack:
                        return index
        return None

    patch, used = {(0, 0): seed}, {seed}
    queue = deque([(0, 0, across, down)])
    while queue:
        row, col, across, down = queue.popleft()
        here = spots[patch[row, col]]
        for dr, dc in ((0, 1), (1, 0), (0, -1), (-1, 0), (1, 1), (1, -1), (-1, 1), (-1, -1)):
            if (row + dr, col + dc) in patch:
                continue
            expected = here + dr * down + dc * across
            index = point_at(expected, SLACK * abs(across))
            if index is not None and index not in used:
                patch[row + dr, col + dc] = index
                used.add(index)
                drift = (spots[index] - expected) * 0.4 / (abs(dr) + abs(dc))
                queue.append((row + dr, col + dc, across + dc * drift, down + dr * drift))
    top, left = min(row for row, _ in patch), min(col for _, col in patch)
    return {(row - top, col - left): index for (row, col), index in patch.items()}


def mesh_through(points: Floats, patch: Patch, *, centred: bool, flat: bool) -> Floats:
    """The mesh that has the points for its vertices or, if `centred`, for the middles of its cells."""
    known = np.array(list(patch), np.float32)[:, ::-1] + 0.5 * centred
    spots = points[list(patch.values())]
    cols, rows = np.ceil(known.max(axis=0)).astype(int)
    wanted = np.stack(np.meshgrid(np.arange(cols + 1), np.arange(rows + 1)), axis=2).astype(np.float32)
    view = None if flat or len(patch) < 12 or min(rows, cols) < 3 else cv2.findHomography(known, spots)[0]
    if view is not None:
        return np.asarray(cv2.perspectiveTransform(wanted, view), np.float32)
    affine = np.linalg.lstsq(np.c_[known, np.ones(len(known))], spots)[0]
    return np.asarray(wanted @ affine[:2] + affine[2], np.float32)
