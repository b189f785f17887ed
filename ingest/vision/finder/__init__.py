"""Find every square lattice on a page, blind to genre.

The page is levelled (`sheet`). Evenly spaced lines (`comb`), dots (`dotted`) or the square panes of a photo
(`panes`) each suggest a mesh. The page under a mesh is straightened and every edge is read (`edges`), which
shows whether a grid is there, where it ends and how the mesh must move to lie on it (`ruled`, `dotted`,
`bordered`). Grids with no lines are told by their clues (`rings`, `unruled`). `search` orders these steps,
and `selection` drops what is no puzzle.
"""

from dataclasses import dataclass, replace

from ingest.geometry import Box
from ingest.pages.page import Pixels
from ingest.vision.finder.search import search
from ingest.vision.finder.selection import in_reading_order, puzzles_among
from ingest.vision.finder.sheet import MIN_PITCH, prepare
from ingest.vision.lattice import Lattice

__all__ = ["Found", "find_grids"]


@dataclass(frozen=True)
class Found:
    lattices: tuple[Lattice, ...] = ()  # in reading order
    strange: tuple[Box, ...] = ()  # what looks like a puzzle's grid and is not a square lattice


def find_grids(pixels: Pixels) -> Found:
    if min(pixels.shape) < 2 * MIN_PITCH:
        return Found()
    sheet = prepare(pixels)
    grids, strange = search(sheet)
    if sheet.flat and sheet.noise and all(grid.doubts for grid in grids):
        # An evenly lit photo passes for a scan until its lines turn out not to be straight.
        photo = replace(sheet, flat=False)
        curled, still_strange = search(photo)
        if not all(grid.doubts for grid in curled):
            sheet, grids, strange = photo, curled, still_strange
    lattices = [grid.on_page(sheet) for grid in puzzles_among(sheet, grids)]
    return Found(in_reading_order(lattices), tuple(sheet.box_on_page(box) for box in strange))
