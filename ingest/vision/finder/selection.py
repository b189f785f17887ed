"""Which of a page's lattices are puzzles, and the order in which they are read."""

import numpy as np

from ingest.vision.finder.candidate import CUT_OFF, Candidate
from ingest.vision.finder.edges import map_edges
from ingest.vision.finder.image import SearchImage
from ingest.vision.finder.mesh import overlap, widened
from ingest.vision.finder.twins import parted
from ingest.vision.lattice import Lattice


def puzzles_among(image: SearchImage, grids: list[Candidate]) -> list[Candidate]:
    grids = [
        half
        for grid in grids
        if not (_is_scrap(image, grid) or _is_detail(image, grid) or _is_clue_stack(grid, grids))
        for half in parted(image, grid)
    ]
    largest = max(map(_area, grids), default=0)
    if image.flat:
        return grids
    # What a photo cuts off is a neighbour, unless it is what the photo is of.
    return [grid for grid in grids if _area(grid) == largest or not _is_neighbour(image, grid, largest)]


def _is_neighbour(image: SearchImage, grid: Candidate, largest: float) -> bool:
    at_edge = image.inset(grid.mesh).min() < 3.5 * grid.pitch
    return CUT_OFF in grid.doubts or bool(at_edge and _area(grid) < largest / 3)


def _area(grid: Candidate) -> float:
    return float(grid.cells.sum()) * grid.pitch**2


def _is_scrap(image: SearchImage, grid: Candidate) -> bool:
    """A shape from a bank, a strip of answer boxes, or a few cells made out in a drawing or in large type."""
    count = grid.cells.sum()
    if count <= 12 and any(doubt != CUT_OFF for doubt in grid.doubts):
        return True
    if count > 8 and min(grid.cells.shape) > 2:
        return False
    found = map_edges(image, grid.mesh)
    # A square from a bank, or a badge, is solid with at most a letter in it.
    if count <= 6 and (np.median(found.tiles(), axis=(0, 1)) < 0.6 * image.paper).all():
        return True
    crooked = grid.ruling != "dots" and min(found.upright.firm.mean(), found.level.firm.mean()) < 0.8
    return crooked or not found.marked()[grid.cells].any()


def _is_clue_stack(grid: Candidate, grids: list[Candidate]) -> bool:
    """Unruled glyphs in line with some of a ruled grid's rows or columns, and close to it."""
    if grid.ruling != "none":
        return False
    for other in grids:
        x0, top, x1, bottom = other.box
        reach = 2 * other.pitch + max(grid.cells.shape) * grid.pitch
        arms = (x0 - reach, top, x1 + reach, bottom), (x0, top - reach, x1, bottom + reach)
        smaller = grid.cells.size < 0.8 * other.cells.size and 0.5 < grid.pitch / other.pitch < 1.1
        if other.ruling != "none" and smaller and any(overlap(grid.box, arm) > 0.9 for arm in arms):
            return True
    return False


def _is_detail(image: SearchImage, grid: Candidate) -> bool:
    """An illustration of a rule: a few cells out of a picture that goes on round them."""
    if grid.cells.size > 16 or not image.flat:
        return False
    tiles = map_edges(image, widened(grid.mesh, 1, 1, 1, 1)).tiles()
    just_outside = (
        tiles[-6, :, 0, 1:-1],
        tiles[5, :, -1, 1:-1],
        tiles[:, -6, 1:-1, 0],
        tiles[:, 5, 1:-1, -1],
    )
    return bool(
        np.mean(np.concatenate([np.median(strip, axis=0) for strip in just_outside]) < 0.6 * image.paper)
        > 0.4
    )


def in_reading_order(lattices: list[Lattice]) -> tuple[Lattice, ...]:
    """In bands from the top, each from the left; a stack beside a larger grid is read downwards."""
    left = sorted(lattices, key=lambda lattice: lattice.box[1])
    ordered: list[Lattice] = []
    while left:
        _, top, _, bottom = left[0].box
        band = [left[0]]
        for lattice in left[1:]:
            _, own_top, _, own_bottom = lattice.box
            if bottom - own_top > 0.5 * min(own_bottom - own_top, bottom - top):
                band.append(lattice)
                bottom = max(bottom, own_bottom)
        left = [lattice for lattice in left if lattice not in band]
        while band:
            _, _, x1, _ = min(band, key=lambda lattice: lattice.box[0]).box
            column = [lattice for lattice in band if (lattice.box[0] + lattice.box[2]) / 2 < x1]
            ordered += column
            band = [lattice for lattice in band if lattice not in column]
    return tuple(ordered)
