"""The order in which the playing area is read. Each step takes what it explains out of the ink."""

from dataclasses import replace

import numpy as np

from ingest.geometry import Cell, Grid, Point, between, cell_at, step
from ingest.model.board import Mark
from ingest.vision.reader.astride import take_edge_arrows
from ingest.vision.reader.barbs import take_barbs
from ingest.vision.reader.beads import without_beads
from ingest.vision.reader.borders import read_borders
from ingest.vision.reader.cages import take_cages
from ingest.vision.reader.cells import PlaceReader, signs_among
from ingest.vision.reader.circles import Circle, find_circles
from ingest.vision.reader.clipped import with_clipped_mended
from ingest.vision.reader.crossed import mend_crossed
from ingest.vision.reader.dirt import without_diagonals, without_dirt
from ingest.vision.reader.edge_signs import take_edge_signs
from ingest.vision.reader.figures import take_figures
from ingest.vision.reader.findings import Findings
from ingest.vision.reader.flat import FlatGrid, Floats, Mask
from ingest.vision.reader.fringes import without_fringes
from ingest.vision.reader.grays import with_grays_apart
from ingest.vision.reader.inks import tint_hue
from ingest.vision.reader.paths import compasses, read_paths
from ingest.vision.reader.pictures import without_pictures
from ingest.vision.reader.pieces import Piece, read_glyphs
from ingest.vision.reader.pills import Pill, covered_by_pills, find_pills
from ingest.vision.reader.places import pieces_by_place
from ingest.vision.reader.ringed import read_circles, spell_round_letters
from ingest.vision.reader.rulings import Edge, measure_edges, ruled_pixels
from ingest.vision.reader.spelling import Alphabet
from ingest.vision.reader.sprays import without_arrows, without_double_strokes
from ingest.vision.reader.strokes import Stroke, erase, find_triangles, wipe_slopes, with_colors
from ingest.vision.reader.tones import Tones, read_tones
from ingest.vision.reader.tracing import find_strokes
from ingest.vision.reader.underlays import take_underlays
from ingest.vision.reader.wires import without_wires

_TINY = 15  # pixels of a digit's height


def read_inside(flat: FlatGrid, grid: Grid) -> tuple[Findings, list[Circle]]:
    underlays, flat = take_underlays(flat, grid)
    tones = without_fringes(flat, read_tones(flat))
    found = Findings(
        doubts=list(flat.lattice.doubts), noise=tones.noise, clean=tones.clean, shadowed=tones.shadowed
    )
    faint, drawn = 0.15 + 3 * tones.noise, tones.ink
    triangles = find_triangles(tones.halves)
    _read_shading(flat, grid, tones, triangles, found)

    circles = _without_lattice_dots(flat, find_circles(flat, tones))
    pills = find_pills(flat, grid, tones)
    in_pills = {ring.at: ring for pill in pills for ring in pill.rings(flat)}
    circles = [*(circle for circle in circles if circle.at not in in_pills), *in_pills.values()]
    covered = _covered_by(flat, circles, pills)
    cages, tones = take_cages(flat, grid, tones, covered)
    signs = take_edge_signs(flat, grid, tones, covered)
    tones, covered = signs.tones, covered | signs.hidden
    found.marks += underlays + cages + signs.bars
    edges = measure_edges(flat, tones, covered)
    ruled = ruled_pixels(flat, tones, edges)
    ink = np.where(ruled | covered, np.float32(0), tones.ink)
    for circle in circles:  # a picture's compression leaves a faint ring round a black one
        window, halo = circle.disc(ink.shape, circle.radius + 0.1 * flat.size)
        if circle.fill < 0.4:
            ink[window][halo & (ink[window] < 0.25)] = 0
    wipe_slopes(flat, ink, triangles)
    halved = [cell for cell, halves in tones.halves.items() if "up-right" in halves and cell not in triangles]
    strokes = find_strokes(flat, grid, tones.ink, ink, ruled, covered, min(faint, 0.1 + 6 * tones.noise))
    strokes = with_colors(flat, tones.ink, _with_seams(flat, strokes, halved))
    paths = read_paths(flat, tones.ink, strokes, circles)
    found.marks += paths.marks + [pill.mark for pill in pills]
    paths.claimed |= in_pills.keys()
    if any(stroke.is_pale and stroke.half > 0.07 * flat.size for stroke in strokes):
        # Broad strokes hide the grid's lines, or darken them.
        circles = [circle for circle in circles if circle.at not in paths.knobs]
        covered, bare = _covered_by(flat, circles, pills) | signs.hidden, tones.ink.copy()
        erase(flat, bare, [stroke for stroke in strokes if stroke.is_pale], paths.paint)
        changed = bare != tones.ink
        beneath = replace(tones, ink=bare, tone=np.where(changed, 1 - bare, tones.tone))
        edges = measure_edges(flat, beneath, covered, changed)
        ruled = ruled_pixels(flat, beneath, edges)
        ink = np.where(ruled | covered, np.float32(0), tones.ink)
    read_borders(flat, grid, tones, _without_legs(edges, triangles), found)
    if strokes:
        before = ink.copy()
        erase(flat, ink, strokes, paths.paint)
        mend_crossed(flat, before, ink, strokes, [tip for _, tip in paths.heads])
    if tones.clean:
        found.marks += take_barbs(flat, tones.ink, ink, circles)
    found.marks += take_edge_arrows(flat, grid, ink, ruled)
    held = read_circles(flat, tones, circles, ink, strokes, paths, found)
    for mark, pieces in take_figures(flat, grid, tones, ink):
        found.add(mark)
        held.setdefault(mark.spot, []).extend(pieces)

    places = pieces_by_place(flat, grid, tones, ink, ruled, found)
    found.explained = (ink < drawn / 2) & (covered | ~ruled)
    for piece in (piece for at, group in places.items() if at not in grid for piece in group):
        found.explained[piece.window] = True
    for at, pieces in held.items():
        places[at] += pieces
    for at, sign in signs.glyphs.items():
        places[at].append(sign)
    glyphs = dict(zip(places, read_glyphs(list(places.values()), flat.size), strict=True))
    if tones.clean:
        glyphs = without_wires(flat, tones.ink, glyphs, found)
        glyphs = without_beads(flat, tones, glyphs, found)
        glyphs = with_clipped_mended(flat, glyphs, tones.ink, _wiped(tones.ink, ink, circles))
    _read_places(flat, tones, glyphs, circles, strokes, found)
    _set_blank_dots_aside(grid, found)
    return found, circles


def _covered_by(flat: FlatGrid, circles: list[Circle], pills: list[Pill]) -> Mask:
    covered = covered_by_pills(flat, pills)
    for circle in circles:
        window, disc = circle.disc(covered.shape, circle.radius + 1 + flat.blur)
        covered[window] |= disc
    return covered


def _without_legs(edges: list[Edge], triangles: dict[Cell, str]) -> list[Edge]:
    """A triangle that fills half its cell hides two of the cell's sides."""
    legs = {between(cell, step(cell, way)) for cell, corner in triangles.items() for way in corner.split("-")}
    return [edge._replace(weight=None) if edge.at in legs else edge for edge in edges]


def _wiped(drawn: Floats, left: Floats, circles: list[Circle]) -> Mask:
    """The ink that lines and rims have taken. What a circle holds is not lost."""
    wiped = left < drawn / 2
    for circle in circles:
        window, disc = circle.disc(wiped.shape, max(circle.hollow - 1, 1))
        wiped[window] &= ~disc
    return wiped


def _with_seams(flat: FlatGrid, strokes: list[Stroke], halved: list[Cell]) -> list[Stroke]:
    """A block in two tones has a diagonal, whether or not a line is drawn on it."""
    drawn = {(stroke.a, stroke.b) for stroke in strokes}
    seams = [((r - 0.5, c - 0.5), (r + 0.5, c + 0.5)) for r, c in halved]
    return strokes + [Stroke(*ends, 1 + flat.blur, 1) for ends in seams if ends not in drawn]


def _read_places(
    flat: FlatGrid,
    tones: Tones,
    glyphs: dict[Point, list[Piece]],
    circles: list[Circle],
    strokes: list[Stroke],
    found: Findings,
) -> None:
    falling = [stroke for stroke in strokes if stroke.is_falling]
    halved = [cell_at(between(stroke.a, stroke.b)) for stroke in falling]
    glyphs = without_diagonals(flat, glyphs, halved)
    for r, c in halved[len(falling) :]:
        found.add(Mark(kind="path", points=((r - 0.5, c - 0.5), (r + 0.5, c + 0.5))))
    # An X or a V on an edge is no sign that the cells hold letters.
    alphabet = Alphabet.of(
        glyph
        for (row, col), group in glyphs.items()
        for glyph in group
        if row % 1 == col % 1 or glyph.label not in ("X", "V")
    )
    spell_round_letters(flat, circles, glyphs, alphabet, found)
    if not tones.clean:
        glyphs = without_dirt(glyphs, alphabet, found)
    glyphs = without_arrows(flat, tones.ink, without_double_strokes(flat, glyphs, found), found)
    glyphs = without_pictures(flat, glyphs, alphabet, found)
    signs = signs_among(glyphs, alphabet)
    reader = PlaceReader(flat, tones, alphabet, found, halved, compasses(strokes), signs)
    for at, group in glyphs.items():
        reader.read(at, group)
    heights = [glyph.height for group in glyphs.values() for glyph in group if glyph.label.isdigit()]
    found.tiny_print = bool(
        heights and np.percentile(heights, 30) < _TINY and max(flat.rows, flat.cols) <= 20
    )


def _set_blank_dots_aside(grid: Grid, found: Findings) -> None:
    """Solvers dot the cells that they leave empty."""
    dots = [mark for mark in found.marks if mark.shape == "dot"]
    used = {mark.at for mark in found.marks if mark.shape != "dot"}
    if 2 * len(dots) > sum(cell not in used for cell in grid.cells):
        found.ignored += dots
        found.marks = [mark for mark in found.marks if mark.shape != "dot"]


def _read_shading(
    flat: FlatGrid, grid: Grid, tones: Tones, triangles: dict[Cell, str], found: Findings
) -> None:
    palest, darkest = (0.96, 0.29) if tones.clean else (0.92, 0.5 if tones.shadowed else 0.3)
    for r, c in grid.cells:
        halves = tones.halves.get((r, c))
        tone = min(halves.values()) if halves else float(tones.ground[r + flat.margin, c + flat.margin])
        if tone >= palest:
            continue
        color = "black" if tone < darkest else "gray"
        if flat.color is not None:
            window = flat.window((r, c), 0.4)
            color = tint_hue(flat, window, np.abs(tones.tone[window] - tone) < 0.05, tones.clean) or color
        if (r, c) in triangles:
            found.add(
                Mark(kind="symbol", at=(r, c), shape="triangle", color=color, direction=triangles[r, c])
            )
        else:
            found.add(Mark(kind="shade", at=(r, c), color=color))
    if tones.clean and grid.rows == grid.cols:
        found.marks = with_grays_apart(flat, tones, found.marks)


def _without_lattice_dots(flat: FlatGrid, circles: list[Circle]) -> list[Circle]:
    dots = [
        c for c in circles if c.at[0] % 1 and c.at[1] % 1 and c.radius < 0.17 * flat.size and c.fill < 0.88
    ]
    if flat.lattice.ruling != "dots" and len(dots) < 0.5 * (flat.rows - 1) * (flat.cols - 1) + 2:
        return circles
    return [circle for circle in circles if circle not in dots]
