"""Read everything that is drawn on one lattice, blind to genre."""

from collections.abc import Sequence
from dataclasses import dataclass

from ingest.geometry import Box, Grid
from ingest.model.drawing import Drawing
from ingest.pages.page import Pixels, Word
from ingest.vision.lattice import Lattice
from ingest.vision.reader.centring import centred
from ingest.vision.reader.flat import flatten
from ingest.vision.reader.inside import read_inside
from ingest.vision.reader.margins import is_bare
from ingest.vision.reader.outside import read_outside

# Tiny digits that read badly are read again, with cells of this many pixels.
_CLOSE_UP = 100


@dataclass(frozen=True)
class GridReading:
    drawing: Drawing
    outside: tuple[Box, ...]  # of the page: the clues and arrows beyond the outline


def read_grid(
    page: Pixels,
    lattice: Lattice,
    others: Sequence[Box] = (),
    words: Sequence[Word] = (),
    color: Pixels | None = None,
) -> GridReading:
    """`others` are the boxes of the page's other grids, and `color` is the page in colour."""
    grid = _playing_area(lattice)
    flat = flatten(page, lattice, color=color)
    found, circles = read_inside(flat, grid)
    kinds = {mark.kind for mark in found.marks}
    if (found.tiny_print or "cage" in kinds) and (found.unsure or "unknown" in kinds):
        lattice = centred(flat) if "cage" in kinds or found.clean else lattice
        flat = flatten(page, lattice, size=_CLOSE_UP, color=color)
        found, circles = read_inside(flat, grid)
    if not is_bare(page, lattice, others, words):
        read_outside(page, flat, circles, others, words, found)
    return GridReading(found.drawing(grid), tuple(found.outside))


def _playing_area(lattice: Lattice) -> Grid:
    """One boxed cell looks the same as a hole and as a region. It stays a cell, and the genre decides."""
    whole = Grid(lattice.rows, lattice.cols)
    if lattice.doubts and len(lattice.holes) <= 2:  # likelier a gap in a worn frame, and doubted either way
        return whole
    areas = whole.areas(lattice.holes)
    return whole.without(
        cell for area in areas for cell in area if len(area) > 1 or len(whole.neighbours(cell)) < 4
    )
