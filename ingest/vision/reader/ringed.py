"""What a circle holds: a number, a mirror line, or only the grid lines that show through it."""

import numpy as np

from ingest.geometry import Point
from ingest.model.board import Mark
from ingest.model.drawing import Unsure
from ingest.vision.reader.circles import Circle
from ingest.vision.reader.findings import Findings
from ingest.vision.reader.flat import FlatGrid, Floats
from ingest.vision.reader.pieces import Piece, cut_pieces
from ingest.vision.reader.spelling import Alphabet, is_text
from ingest.vision.reader.strokes import axes_through, line_runs_into, wipe_axis
from ingest.vision.reader.tones import Tones, contrast


def read_circles(
    flat: FlatGrid, tones: Tones, circles: list[Circle], ink: Floats, lines: list[Point], found: Findings
) -> dict[Point, list[Piece]]:
    """Add the circles' marks, and give the pieces of ink inside each."""
    inside = np.zeros_like(ink) if circles else ink
    hollows = {circle: circle.disc(ink.shape, max(circle.hollow, 1)) for circle in circles}
    for circle, (window, disc) in hollows.items():
        inside[window] = np.where(disc, contrast(tones.tone[window], circle.fill), inside[window])
    axes = {circle: axes_through(flat, circle, inside) for circle in circles}
    see_through = all(axes[circle] == _grid_axes(circle.at) for circle in circles)

    ringed = {}
    for circle, (window, disc) in hollows.items():
        r, c = circle.at
        crossed = line_runs_into(circle, lines, inside)
        ruled = (
            bool(axes[circle]) and axes[circle] == _grid_axes(circle.at) and (see_through or r % 1 == c % 1)
        )
        mirror = axes[circle][0] if len(axes[circle]) == 1 and not (crossed or ruled) else None
        if mirror:
            wipe_axis(flat, ink, circle, mirror)
            wipe_axis(flat, inside, circle, mirror)
        found.add(Mark(kind="symbol", at=circle.at, shape="circle", color=circle.color, direction=mirror))
        held = inside[window] * disc
        if not (crossed or ruled) and circle.radius > 0.2 * flat.size and held.max() > 0.2 + 3 * tones.noise:
            ringed[circle.at] = cut_pieces(held, held > 0.45 * held.max(), window[1].start, window[0].start)
    return ringed


def _grid_axes(at: Point) -> list[str]:
    return [axis for axis, half in (("up", at[1] % 1), ("right", at[0] % 1)) if half]


def spell_round_letters(
    flat: FlatGrid,
    circles: list[Circle],
    glyphs: dict[Point, list[Piece]],
    alphabet: Alphabet,
    found: Findings,
) -> None:
    """In some fonts O and 0 are true circles. They show by being just as tall as the other clues."""
    heights = [group[0].height for group in glyphs.values() if len(group) == 1 and is_text(group[0].label)]
    if len(heights) < 3 or any(
        glyph.clarity > 0.5 for circle in circles for glyph in glyphs.get(circle.at, ())
    ):
        return
    for circle in circles:
        ring = Mark(kind="symbol", at=circle.at, shape="circle", color="white")
        as_tall = abs(2 * circle.radius / np.median(heights) - 1) < 0.12 and circle.radius < 0.34 * flat.size
        if as_tall and ring in found.marks and not (circle.at[0] % 1 or circle.at[1] % 1):
            letter = Mark(kind="text", at=circle.at, text="O" if alphabet.letters else "0")
            found.marks[found.marks.index(ring)] = letter
            found.unsure.append(Unsure(circle.at, letter, 0.8, (ring,)))
