"""Read the grids that a person has outlined on a page."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ingest.model.claims import Claims
from ingest.model.draft import Draft
from ingest.model.errors import InputError
from ingest.pages.page import Page
from ingest.pages.source import open_pages
from ingest.pipeline.job import Input
from ingest.pipeline.outline import Outline
from ingest.pipeline.page import locate
from ingest.vision.boxed import lattice_in
from ingest.vision.lattice import Lattice
from ingest.vision.page_grids import read_lattices


def read_outlines(
    source: Input, password: str | None, number: int, outlines: Sequence[Outline]
) -> list[Draft]:
    """Nothing is claimed of them yet."""
    with open_pages(source.data, password) as pages:
        if not 1 <= number <= pages.count:
            raise InputError("no-such-page", f"{source.name} ends at page {pages.count}.")
        page = pages.page(number)
    if outlines[0].is_exact:  # its first side runs along the grid's top, however the page lies
        page = max(
            map(page.turned, range(4)),
            key=lambda p: np.diff(_in_pixels(p, outlines[0].corners[:2]), axis=0)[0, 0],
        )
    grids = read_lattices(page, [_lattice(page, outline) for outline in outlines])
    return [
        Draft(grid.drawing, locate(page, grid.lattice, source.where.but(page=number)), Claims())
        for grid in grids
    ]


def _lattice(page: Page, outline: Outline) -> Lattice:
    if outline.is_exact and outline.size:
        rows, cols = outline.size
        vertices = [[outline.vertex(row, col) for col in range(cols + 1)] for row in range(rows + 1)]
        return Lattice(_in_pixels(page, vertices))
    corners = _in_pixels(page, outline.corners)
    (x0, top), (x1, bottom) = corners.min(axis=0).tolist(), corners.max(axis=0).tolist()
    if lattice := lattice_in(page.pixels, (x0, top, x1, bottom), outline.size):
        return lattice
    if outline.size:
        raise InputError("no-grid-there", "That box is off the page, or too small for so many cells.")
    raise InputError("no-grid-there", "No grid was found in that box. Give its rows and columns too.")


def _in_pixels(page: Page, points: ArrayLike) -> NDArray[np.float32]:
    origin, right, down = np.array([page.point_to_source(x, y) for x, y in ((0, 0), (1, 0), (0, 1))])
    pixels = (np.asarray(points) - origin) @ np.linalg.inv([right - origin, down - origin])
    return np.asarray(pixels, np.float32)
