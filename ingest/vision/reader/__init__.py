"""Read everything that is drawn on one lattice, blind to genre."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ingest.model.board import Board, Mark
from ingest.model.document import Doubt
from ingest.model.drawing import Drawing, Unsure
from ingest.model.geometry import Box, Grid, Point
from ingest.pages.page import Pixels
from ingest.vision.lattice import Lattice
from ingest.vision.reader.borders import read_borders
from ingest.vision.reader.cells import pieces_by_place, read_place
from ingest.vision.reader.circles import Circle, find_circles
from ingest.vision.reader.findings import Findings
from ingest.vision.reader.outside import read_outside
from ingest.vision.reader.pieces import Piece, cut_pieces, read_glyphs
from ingest.vision.reader.plate import Floats, Mask, Plate, cut_plate
from ingest.vision.reader.rulings import measure_edges, ruled_pixels
from ingest.vision.reader.spelling import Alphabet
from ingest.vision.reader.strokes import axes_through, take_diagonals, take_lines, wipe_axis
from ingest.vision.reader.tones import Tones, contrast, read_tones


@dataclass(frozen=True)
class Reading:
    drawing: Drawing
    outside: tuple[Box, ...]  # of the page: the clues and arrows beyond the outline


def read_grid(page: Pixels, lattice: Lattice, others: Sequence[Box] = ()) -> Reading:
    """`others` are the boxes of the page's other grids."""
    grid = Grid(lattice.rows, lattice.cols, lattice.holes)
    found = Findings(doubts=list(lattice.doubts))
    plate = cut_plate(page, lattice)
    tones = read_tones(plate)
    _read_shading(plate, grid, tones, found)

    circles = _without_lattice_dots(plate, find_circles(plate, tones))
    covered = np.zeros(tones.ink.shape, bool)
    for circle in circles:
        window, disc = circle.disc(covered.shape, circle.radius + 1 + plate.blur)
        covered[window] |= disc
    edges = measure_edges(plate, tones, covered)
    read_borders(grid, edges, lattice.ruling in ("solid", "dashed"), tones.shadowed, found)
    ruled = ruled_pixels(plate, tones, edges, lattice.ruling != "none")

    ink = tones.ink.copy()
    ink[ruled | covered] = 0
    faint = 0.15 + 3 * tones.noise
    lines = take_lines(plate, grid, ink, ruled, covered, faint)
    found.marks += [Mark(kind="line", at=at) for at in lines]
    halved = [cell for cell, halves in tones.halves.items() if "up-right" in halves]
    diagonals = take_diagonals(plate, grid, ink, faint, halved)
    ringed = _read_circles(plate, tones, circles, ink, lines, found)

    places = pieces_by_place(plate, grid, tones, ink, ruled, found)
    for at, pieces in ringed.items():
        places[at] += pieces
    glyphs = dict(zip(places, read_glyphs(list(places.values()), plate.size), strict=True))
    alphabet = Alphabet.of(glyph for group in glyphs.values() for glyph in group)
    for at, group in glyphs.items():
        read_place(plate, at, group, alphabet, diagonals, found)
    found.marks += [Mark(kind="path", points=((r - 0.5, c - 0.5), (r + 0.5, c + 0.5))) for r, c in diagonals]

    on_outline = [
        c.radius for c in circles if not (0 <= c.at[0] <= grid.rows - 1 and 0 <= c.at[1] <= grid.cols - 1)
    ]
    read_outside(
        page, plate, max([0.1, *(radius / plate.size + 0.05 for radius in on_outline)]), others, found
    )
    board = Board(
        rows=grid.rows,
        cols=grid.cols,
        holes=tuple(grid.holes),
        marks=tuple(found.marks),
        ignored=tuple(found.ignored),
    )
    return Reading(
        Drawing(board, tuple(found.unsure), tuple(found.doubts), tuple(found.key_lines)), tuple(found.outside)
    )


def _read_shading(plate: Plate, grid: Grid, tones: Tones, found: Findings) -> None:
    palest = 0.96 if tones.clean else 0.92
    for r, c in grid.cells:
        tone = min(
            tones.halves.get((r, c), {"": float(tones.ground[r + plate.margin, c + plate.margin])}).values()
        )
        if tones.shadowed and 0.5 < tone < palest:
            message = "This cell is darker than its neighbours: a tint, or only a shadow."
            found.doubts.append(Doubt(code="tint-or-shadow", message=message, at=(r, c)))
        elif tone < palest:
            black = tone < (0.5 if tones.shadowed else 0.22 if tones.clean else 0.3)
            found.add(Mark(kind="shade", at=(r, c), color="black" if black else "gray"))


def _without_lattice_dots(plate: Plate, circles: list[Circle]) -> list[Circle]:
    dots = [
        c for c in circles if c.at[0] % 1 and c.at[1] % 1 and c.radius < 0.17 * plate.size and c.fill < 0.88
    ]
    if plate.lattice.ruling != "dots" and len(dots) < 0.5 * (plate.rows - 1) * (plate.cols - 1) + 2:
        return circles
    return [circle for circle in circles if circle not in dots]


def _read_circles(
    plate: Plate, tones: Tones, circles: list[Circle], ink: Floats, lines: list[Point], found: Findings
) -> dict[Point, list[Piece]]:
    """Add the circles' marks, and give the pieces of ink inside each."""
    inside = np.zeros_like(ink)
    ringed = {}
    for circle in circles:
        window, disc = circle.disc(ink.shape, max(circle.hollow, 1))
        inside[window] = contrast(tones.tone[window], circle.fill) * disc
        r, c = circle.at
        crossed = any(edge in lines for edge in ((r - 0.5, c), (r + 0.5, c), (r, c - 0.5), (r, c + 0.5)))
        axes = [] if crossed else axes_through(plate, circle, inside)
        mirror = axes[0] if len(axes) == 1 else None
        if mirror:
            wipe_axis(plate, ink, circle, mirror)
        found.add(Mark(kind="symbol", at=circle.at, shape="circle", color=circle.color, direction=mirror))
        peak = float(inside[window].max())
        if not axes and not crossed and peak > 0.3 and circle.radius > 0.2 * plate.size:
            ringed[circle.at] = cut_pieces(
                inside[window], inside[window] > 0.45 * peak, window[1].start, window[0].start
            )
    return ringed
