"""Read everything that is drawn on one lattice, blind to genre."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ingest.geometry import Box, Cell, Grid
from ingest.model.board import Mark
from ingest.model.document import Doubt
from ingest.model.drawing import Drawing
from ingest.pages.page import Pixels, Word
from ingest.vision.lattice import Lattice
from ingest.vision.reader.borders import read_borders
from ingest.vision.reader.cells import read_place, without_diagonals, without_dirt
from ingest.vision.reader.circles import Circle, find_circles
from ingest.vision.reader.findings import Findings
from ingest.vision.reader.flat import FlatGrid, flatten
from ingest.vision.reader.margins import is_bare
from ingest.vision.reader.outside import read_outside
from ingest.vision.reader.pictures import without_pictures
from ingest.vision.reader.pieces import read_glyphs
from ingest.vision.reader.places import pieces_by_place
from ingest.vision.reader.ringed import read_circles, spell_round_letters
from ingest.vision.reader.rulings import measure_edges, ruled_pixels
from ingest.vision.reader.spelling import Alphabet
from ingest.vision.reader.strokes import find_triangles, take_diagonals, take_lines, wipe_slopes
from ingest.vision.reader.tones import Tones, read_tones

# Digits under this many pixels that read badly are read again, with cells of this many.
_TINY, _CLOSE_UP = 15, 100


@dataclass(frozen=True)
class GridReading:
    drawing: Drawing
    outside: tuple[Box, ...]  # of the page: the clues and arrows beyond the outline


def read_grid(
    page: Pixels, lattice: Lattice, others: Sequence[Box] = (), words: Sequence[Word] = ()
) -> GridReading:
    """`others` are the boxes of the page's other grids."""
    grid = _playing_area(lattice)
    flat = flatten(page, lattice)
    found, circles = _read_inside(flat, grid)
    if found.tiny_print and (found.unsure or any(mark.kind == "unknown" for mark in found.marks)):
        flat = flatten(page, lattice, size=_CLOSE_UP)
        found, circles = _read_inside(flat, grid)
    if not is_bare(page, lattice, others, words):
        read_outside(page, flat, circles, others, found)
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


def _read_inside(flat: FlatGrid, grid: Grid) -> tuple[Findings, list[Circle]]:
    tones = read_tones(flat)
    found = Findings(doubts=list(flat.lattice.doubts), noise=tones.noise, shadowed=tones.shadowed)
    triangles = find_triangles(tones.halves)
    _read_shading(flat, grid, tones, triangles, found)

    circles = _without_lattice_dots(flat, find_circles(flat, tones))
    covered = np.zeros(tones.ink.shape, bool)
    for circle in circles:
        window, disc = circle.disc(covered.shape, circle.radius + 1 + flat.blur)
        covered[window] |= disc
    edges = measure_edges(flat, tones, covered)
    read_borders(flat, grid, edges, tones.shadowed, found)
    ruled = ruled_pixels(flat, tones, edges)

    ink = tones.ink.copy()
    ink[ruled | covered] = 0
    faint = 0.15 + 3 * tones.noise
    lines = take_lines(flat, grid, ink, ruled, covered, faint)
    found.marks += [Mark(kind="line", at=at) for at in lines]
    wipe_slopes(flat, ink, triangles)
    halved = [cell for cell, halves in tones.halves.items() if "up-right" in halves and cell not in triangles]
    diagonals = take_diagonals(flat, grid, ink, ruled, faint, halved)
    ringed = read_circles(flat, tones, circles, ink, lines, found)

    places = pieces_by_place(flat, grid, tones, ink, ruled, found)
    for at, pieces in ringed.items():
        places[at] += pieces
    glyphs = dict(zip(places, read_glyphs(list(places.values()), flat.size), strict=True))
    glyphs = without_diagonals(flat, glyphs, diagonals)
    alphabet = Alphabet.of(glyph for group in glyphs.values() for glyph in group)
    spell_round_letters(flat, circles, glyphs, alphabet, found)
    if not tones.clean:
        glyphs = without_dirt(glyphs, alphabet, found)
    glyphs = without_pictures(flat, glyphs, alphabet, found)
    for at, group in glyphs.items():
        read_place(flat, at, group, alphabet, diagonals, found)
    found.marks += [Mark(kind="path", points=((r - 0.5, c - 0.5), (r + 0.5, c + 0.5))) for r, c in diagonals]
    heights = [glyph.height for group in glyphs.values() for glyph in group if glyph.label.isdigit()]
    found.tiny_print = bool(
        heights and np.percentile(heights, 30) < _TINY and max(grid.rows, grid.cols) <= 20
    )
    return found, circles


def _read_shading(
    flat: FlatGrid, grid: Grid, tones: Tones, triangles: dict[Cell, str], found: Findings
) -> None:
    palest, darkest = (0.96, 0.22) if tones.clean else (0.92, 0.5 if tones.shadowed else 0.3)
    for r, c in grid.cells:
        halves = tones.halves.get((r, c))
        tone = min(halves.values()) if halves else tones.ground[r + flat.margin, c + flat.margin]
        if (r, c) in triangles:
            found.add(Mark(kind="symbol", at=(r, c), shape="triangle", direction=triangles[r, c]))
        elif tone < palest:
            found.add(Mark(kind="shade", at=(r, c), color="black" if tone < darkest else "gray"))
    message = "This cell is darker than its neighbours: a tint, or only a shadow."
    found.doubts += [
        Doubt(code="tint-or-shadow", message=message, at=cell) for cell in tones.dim if cell in grid
    ]


def _without_lattice_dots(flat: FlatGrid, circles: list[Circle]) -> list[Circle]:
    dots = [
        c for c in circles if c.at[0] % 1 and c.at[1] % 1 and c.radius < 0.17 * flat.size and c.fill < 0.88
    ]
    if flat.lattice.ruling != "dots" and len(dots) < 0.5 * (flat.rows - 1) * (flat.cols - 1) + 2:
        return circles
    return [circle for circle in circles if circle not in dots]
