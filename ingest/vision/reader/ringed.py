"""What a circle holds: a number, a mirror line, or only the grid lines that show through it."""

import cv2
import numpy as np

from ingest.geometry import STEPS, STRAIGHT, Point, between
from ingest.model.board import Mark
from ingest.model.drawing import Unsure
from ingest.vision.reader.circles import Circle
from ingest.vision.reader.findings import Findings
from ingest.vision.reader.flat import FlatGrid, Floats
from ingest.vision.reader.inks import ink_hue, tint_hue
from ingest.vision.reader.paths import FoundPaths
from ingest.vision.reader.pieces import Piece, cut_pieces
from ingest.vision.reader.spelling import Alphabet, is_text
from ingest.vision.reader.strokes import Stroke, across, axes_through, erase, line_runs_into, wipe_axis
from ingest.vision.reader.tones import Tones, contrast


def read_circles(
    flat: FlatGrid,
    tones: Tones,
    circles: list[Circle],
    ink: Floats,
    strokes: list[Stroke],
    paths: FoundPaths,
    found: Findings,
) -> dict[Point, list[Piece]]:
    """Add the circles' marks, and give the pieces of ink inside each."""
    lines = [between(stroke.a, stroke.b) for stroke in strokes if stroke.is_step]
    inside = np.zeros_like(ink) if circles else ink
    hollows = {circle: circle.disc(ink.shape, max(circle.hollow, 1)) for circle in circles}
    for circle, (window, disc) in hollows.items():
        inside[window] = np.where(disc, contrast(tones.tone[window], circle.fill), inside[window])
    if circles and (pale := [stroke for stroke in strokes if stroke.is_pale]):
        before = inside.copy()
        erase(flat, inside, pale, paths.paint)
        for circle, (window, disc) in hollows.items():
            if _stop_at_rim(circle, pale, before):
                inside[window] = np.where(disc, before[window], inside[window])
    spots = {circle: _spot_on_rim(flat, tones, circle, lines, [ink, inside]) for circle in circles}
    axes = {circle: axes_through(flat, circle, inside) for circle in circles}
    see_through = all(axes[circle] == _grid_axes(circle.at) for circle in circles)
    on_crossings = any(axes[circle] == _grid_axes(circle.at) == ["up", "right"] for circle in circles)

    ringed = {}
    for circle, (window, disc) in hollows.items():
        r, c = circle.at
        crossed = line_runs_into(circle, lines, inside)
        ruled = (
            bool(axes[circle]) and axes[circle] == _grid_axes(circle.at) and (see_through or r % 1 == c % 1)
        )
        # A bold line through a ring hides the thin one that crosses it.
        ruled |= on_crossings and bool(axes[circle]) and set(axes[circle]) <= set(_grid_axes(circle.at))
        mirror = axes[circle][0] if len(axes[circle]) == 1 and not (crossed or ruled) else None
        if mirror and (inside[window] * disc).sum() > 1.1 * circle.hollow**2 and circle.hollow > 10:
            mirror = None  # more ink than a line has: a dense character
        if mirror:
            wipe_axis(flat, ink, circle, mirror)
            wipe_axis(flat, inside, circle, mirror)
        held = inside[window] * disc
        if spots[circle]:
            found.add(Mark(kind="symbol", at=circle.at, shape="firefly", direction=spots[circle]))
        elif circle.at not in paths.claimed:
            color = tint_hue(flat, window, disc & (held < 0.15), tones.clean) or circle.color
            ring = Mark(kind="symbol", at=circle.at, shape="circle", color=color, direction=mirror)
            found.add(ring.but(style="double") if circle.double else ring)
        is_roomy = circle.radius > 0.2 * flat.size or (circle.has_rim and circle.hollow > 5 * flat.blur)
        if not (crossed or ruled) and is_roomy and held.max() > 0.2 + 3 * tones.noise:
            pieces = cut_pieces(held, held > 0.45 * held.max(), window[1].start, window[0].start)
            # What is left of a coloured loop is no clue.
            hues = {s.color for s in strokes if circle.at in (s.a, s.b) and s.color not in (None, "gray")}
            ringed[circle.at] = [p for p in pieces if not hues or ink_hue(flat, p.window, p.ink) not in hues]
    return ringed


def _stop_at_rim(circle: Circle, strokes: list[Stroke], inside: Floats) -> bool:
    """Whether strokes lead here and none goes in, so that a number in their own ink is not theirs."""
    ways = [(np.array(way), s.ink) for s in strokes for at, way in s.halves() if at == circle.at]
    if not ways or circle.hollow < 8:
        return False
    centre, depths = np.array([circle.y, circle.x]), [0.6 * circle.hollow, circle.hollow - 1]
    ends = np.array([centre + np.outer(depths, way / np.hypot(*way)) for way, _ in ways])
    lightest = across(inside, ends, 1).max(axis=2).min(axis=1)
    return bool((lightest < 0.3 * np.array([ink for _, ink in ways])).all())


def _spot_on_rim(
    flat: FlatGrid, tones: Tones, circle: Circle, lines: list[Point], inks: list[Floats]
) -> str | None:
    """The side on which a ring has a black dot, as a firefly does. The dot is wiped from the inks."""
    if circle.fill < 0.88 or not 0.22 < circle.radius / flat.size < 0.5:
        return None
    for way in STRAIGHT:
        down, right = STEPS[way]
        y, x = round(circle.y + down * (circle.radius - 1)), round(circle.x + right * (circle.radius - 1))
        if (circle.at[0] + down / 2, circle.at[1] + right / 2) in lines:
            continue
        core, halo = (
            tones.tone[y - reach : y + reach + 1 : reach, x - reach : x + reach + 1 : reach]
            for reach in (flat.px(0.05), flat.px(0.13))
        )
        beyond = flat.point(y + down * flat.px(0.18), x + right * flat.px(0.18))
        ends = tones.tone[flat.window(beyond, 0.04)].mean() > 0.4  # where a bold line would run on
        if core.max() < 0.3 and halo[::2, ::2].mean() > 0.6 and ends:
            for ink, reach in zip(inks, (0.14, 0.11), strict=True):
                cv2.circle(ink, (x, y), flat.px(reach) + round(flat.blur) - 1, (0.0,), -1)
            return way
    return None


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
    letters = [group[0] for group in glyphs.values() if len(group) == 1 and is_text(group[0].label)]
    heights = [letter.height for letter in letters]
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
            # A letter is drawn with its neighbours' pen, and no circle of another size stands among them.
            pen = abs((circle.radius - circle.hollow - 0.75 * flat.blur) / _pen_width(letters) - 1) < 0.45
            if not (alphabet.letters and pen and all(abs(c.radius - circle.radius) < 1 for c in circles)):
                found.unsure.append(Unsure(circle.at, letter, 0.8, (ring,)))


def _pen_width(glyphs: list[Piece]) -> float:
    """Twice the ink's area over the length of its edges."""
    edges = (np.hypot(*np.gradient(np.pad(glyph.ink, 1))).sum() for glyph in glyphs)
    return float(2 * sum(glyph.ink.sum() for glyph in glyphs) / sum(edges)) + 1
