"""Find every square lattice on a page, blind to genre.

The page is levelled (`image`). Evenly spaced lines (`lines`), dots (`dotted`) or the square panes of a photo
(`panes`) each suggest a mesh. The page under a mesh is straightened and every edge is read (`edges`), which
shows whether a grid is there, where it ends and how the mesh must move to lie on it (`ruled`, `dotted`,
`bordered`). Grids with no lines are told by their clues (`rings`, `unruled`). `search` orders these steps,
`selection` drops what is no puzzle, and `gutters` parts neighbours that were taken for one.
"""

from dataclasses import dataclass, replace

from ingest.geometry import Box
from ingest.pages.page import Pixels
from ingest.vision.finder.gutters import sides_of_gutter
from ingest.vision.finder.image import MIN_PITCH, prepare
from ingest.vision.finder.mesh import overlap
from ingest.vision.finder.search import search_image
from ingest.vision.finder.selection import in_reading_order, puzzles_among
from ingest.vision.lattice import Lattice

__all__ = ["FoundGrids", "find_grids"]


@dataclass(frozen=True)
class FoundGrids:
    lattices: tuple[Lattice, ...] = ()  # in reading order
    strange: tuple[Box, ...] = ()  # what looks like a puzzle's grid and is not a square lattice


def find_grids(pixels: Pixels) -> FoundGrids:
    found = _search(pixels)
    lattices = _parted(pixels, list(found.lattices))
    if lattices == list(found.lattices):
        return found
    strange = (box for box in found.strange if all(overlap(box, grid.box) < 0.5 for grid in lattices))
    return FoundGrids(in_reading_order(lattices), tuple(strange))


def _parted(pixels: Pixels, lattices: list[Lattice]) -> list[Lattice]:
    """Where a gutter runs through a lattice, the page is searched again on each side of it."""
    kept = list(lattices)
    for lattice in (grid for grid in lattices if grid in kept):
        parts = [
            part
            for side in sides_of_gutter(pixels, lattice)
            for part in _parted(side, [g for g in _search(side).lattices if overlap(g.box, lattice.box)])
        ]
        if len(parts) > 1:
            kept = [grid for grid in kept if all(overlap(part.box, grid.box) < 0.1 for part in parts)] + parts
    return kept


def _search(pixels: Pixels) -> FoundGrids:
    if min(pixels.shape) < 2 * MIN_PITCH:
        return FoundGrids()
    image = prepare(pixels)
    grids, strange = search_image(image)
    if image.flat and image.noise and all(grid.doubts for grid in grids):
        # An evenly lit photo passes for a scan until its lines turn out not to be straight.
        photo = replace(image, flat=False)
        curled, still_strange = search_image(photo)
        if not all(grid.doubts for grid in curled):
            image, grids, strange = photo, curled, still_strange
    lattices = [grid.on_page(image) for grid in puzzles_among(image, grids)]
    return FoundGrids(in_reading_order(lattices), tuple(image.box_on_page(box) for box in strange))
