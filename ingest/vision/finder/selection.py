"""Which of a page's lattices are puzzles, and the order in which they are read."""

import numpy as np

from ingest.vision.finder.candidate import CUT_OFF, Candidate
from ingest.vision.finder.edges import survey
from ingest.vision.finder.mesh import widened
from ingest.vision.finder.sheet import Sheet
from ingest.vision.lattice import Lattice


def puzzles_among(sheet: Sheet, grids: list[Candidate]) -> list[Candidate]:
    grids = [grid for grid in grids if not _is_piece(sheet, grid) and not _is_detail(sheet, grid)]
    largest = max(map(_area, grids), default=0)
    if sheet.flat:
        return grids
    # What a photo cuts off is a neighbour, unless it is what the photo is of.
    return [grid for grid in grids if _area(grid) == largest or not _is_neighbour(sheet, grid, largest)]


def _is_neighbour(sheet: Sheet, grid: Candidate, largest: float) -> bool:
    at_edge = sheet.inset(grid.mesh).min() < 3.5 * grid.pitch
    return CUT_OFF in grid.doubts or bool(at_edge and _area(grid) < largest / 3)


def _area(grid: Candidate) -> float:
    return float(grid.cells.sum()) * grid.pitch**2


def _is_piece(sheet: Sheet, grid: Candidate) -> bool:
    """A shape from a bank, or a strip of answer boxes: a few cells, or two rows, with nothing in them."""
    if grid.cells.sum() > 8 and min(grid.cells.shape) > 2:
        return False
    return not survey(sheet, grid.mesh).marked()[grid.cells].any()


def _is_detail(sheet: Sheet, grid: Candidate) -> bool:
    """An illustration of a rule: a few cells out of a picture that goes on round them."""
    if grid.cells.size > 16 or not sheet.flat:
        return False
    tiles = survey(sheet, widened(grid.mesh, 1, 1, 1, 1)).tiles()
    just_outside = (
        tiles[-6, :, 0, 1:-1],
        tiles[5, :, -1, 1:-1],
        tiles[:, -6, 1:-1, 0],
        tiles[:, 5, 1:-1, -1],
    )
    return bool(
        np.mean(np.concatenate([np.median(strip, axis=0) for strip in just_outside]) < 0.6 * sheet.paper)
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
