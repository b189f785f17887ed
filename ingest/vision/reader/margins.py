"""What stands round a grid in line with its rows and columns, less the captions that stand just as near."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace

import cv2
import numpy as np

from ingest.geometry import STEPS, Box, Point
from ingest.pages.page import Pixels, Word
from ingest.vision.glyphs import Guess
from ingest.vision.lattice import Lattice
from ingest.vision.reader.captions import on_a_line, prose_among, prose_boxes
from ingest.vision.reader.flat import FlatGrid, Floats, Mask
from ingest.vision.reader.pieces import SPECK, Piece, bounds, cut_pieces, has_head, read_glyphs
from ingest.vision.reader.pointers import INWARD, as_slant, is_wedge, slant_of, without_slant, without_wedge
from ingest.vision.reader.spelling import words

CELL = 40  # pixels: outside clues are never tiny
_STARS = ("star", "sun", "*")
REACH = 2.2  # in cells: no key arrow starts farther from the outline


@dataclass(frozen=True, eq=False)
class Item:
    """Glyphs that stand together in line with one row or column. Lengths are in cells."""

    glyphs: list[Piece]
    side: str
    lane: int
    near: float  # from the outline to its nearest ink
    far: float
    off: float  # from the middle of the lane
    height: float
    direction: str | None = None  # of the clue's own arrow


def is_bare(page: Pixels, lattice: Lattice, others: Sequence[Box], text: Sequence[Word]) -> bool:
    """A quick look that spares most grids the careful one: is there only prose, rules and other grids?"""
    x0, top, x1, bottom = lattice.box
    reach, spill = REACH * lattice.pitch, 0.12 * lattice.pitch
    left, above = max(int(x0 - reach), 0), max(int(top - reach), 0)
    crop = page[above : int(bottom + reach), left : int(x1 + reach)]
    inked = (crop < 0.95 * crop[::8, ::8].max()).view(np.uint8)
    corners = [
        (xa, ya, xa + reach + 1, ya + reach + 1) for xa in (x0 - reach, x1) for ya in (top - reach, bottom)
    ]
    prose = prose_boxes(text)
    known = [(box, spill) for box in (lattice.box, *others)] + [(box, 4.0) for box in corners + prose]
    for (xa, ya, xb, yb), pad in known:
        start, end = (
            (int(xa - pad) - left, int(ya - pad) - above),
            (int(xb + pad) - left, int(yb + pad) - above),
        )
        cv2.rectangle(inked, start, end, (0,), -1)
    rules = cv2.reduce(inked, 1, cv2.REDUCE_SUM, dtype=cv2.CV_32S)[:, 0] > 0.9 * (x1 - x0)
    if rules.sum() < 0.25 * lattice.pitch:  # any thicker is a band, which may hold clues
        inked[rules] = 0
    return bool(cv2.countNonZero(inked) < (0.1 * lattice.pitch) ** 2)


def margin_ink(flat: FlatGrid, explained: Mask | None, text: Sequence[Word]) -> Floats:
    """`explained` covers the grid with a margin of one cell."""
    edge = flat.margin * flat.size
    # Whatever is broader than any clue is their ground: a shadow, or a tinted band.
    broad = np.ones((flat.px(0.78) | 1,) * 2, np.uint8)
    paper = np.maximum(cv2.morphologyEx(flat.pixels, cv2.MORPH_CLOSE, broad), 30)
    ink = np.asarray(cv2.divide(cv2.subtract(paper, flat.pixels), paper, dtype=cv2.CV_32F), np.float32)
    spill = flat.px(0.1)
    ink[edge - spill : -edge + spill + 1, edge - spill : -edge + spill + 1] = 0
    if explained is not None:
        near = ink[edge - flat.size : flat.size - edge, edge - flat.size : flat.size - edge]
        taken = cv2.resize(explained.view(np.uint8), near.shape[::-1], interpolation=cv2.INTER_NEAREST)
        near[cv2.dilate(taken, np.ones((5, 5), np.uint8)) > 0] = 0
    xs, ys = flat.origins[0][len(ink) // 2], flat.origins[1][:, ink.shape[1] // 2]
    for x0, top, x1, bottom in prose_boxes(text):
        rows, cols = np.searchsorted(ys, (top - 2, bottom + 2)), np.searchsorted(xs, (x0 - 2, x1 + 2))
        ink[slice(*rows), slice(*cols)] = 0
    return ink


def margin_items(
    flat: FlatGrid, ink: Floats, faint: float, others: Sequence[Box]
) -> tuple[list[Item], list[Box]]:
    """What stands in line with the rows and columns, and the boxes of the answer circles that do."""
    size = flat.size
    inked = ink > 0.25
    pale = cv2.erode((ink > faint).view(np.uint8), np.ones((2, 2), np.uint8))
    inked |= pale > cv2.dilate(inked.view(np.uint8), np.ones((9, 9), np.uint8))
    answer_circles = _take_answer_circles(flat, ink, inked)
    # Lines that run on between the clues, and the frames of other things.
    along = np.ones((1, flat.px(1.3) | 1), np.uint8)
    level, upright = (cv2.morphologyEx(inked.view(np.uint8), cv2.MORPH_OPEN, way) for way in (along, along.T))
    inked &= cv2.dilate(cv2.max(level, upright), np.ones((3, 3), np.uint8)) == 0
    pieces = [piece for piece in cut_pieces(ink, inked) if piece.extent < 2.5 * size]
    pieces = [part for piece in pieces for part in without_slant(piece, _nearest_vertex(flat, piece), size)]
    # The letter in a key arrow may enclose scraps of it.
    darts = [p for p in pieces if (lane := _lane(flat, p)) and is_wedge(p, lane[0], size)]
    pieces = [p for p in pieces if not any(p is not d and bounds([p, d]) == bounds([d]) for d in darts)]
    slanting = {piece for piece in pieces if _is_slanting(flat, piece)}
    # A number next to such an arrow is a clue, however much its row looks like a line of prose.
    pointed = [p for p in pieces if len(slanting) > 2 and any(max(p.gap(a)) < 0.45 * size for a in slanting)]
    beside = {arrow: _beside(flat, arrow, pieces) for arrow in pieces if _points_in(flat, arrow)}
    pointed += [piece for arrow, number in beside.items() if number for piece in (arrow, *number)]
    prose = prose_among(flat, [piece for piece in pieces if piece not in (*slanting, *pointed, *darts)])
    lanes: dict[tuple[str, int], list[Piece]] = defaultdict(list)
    for piece in pieces:
        lane = _lane(flat, piece)
        is_stub = piece not in slanting and on_a_line(flat, piece)
        if lane and piece not in prose and not is_stub and not _theirs(flat, piece, others):
            is_tiny = piece in slanting and piece.extent < 0.22 * size  # it would be joined to its number
            lanes[lane] += (
                [as_slant(piece, lane[0], size)] if is_tiny else without_wedge(piece, lane[0], size)
            )
    items, arrows = [], []
    read = read_glyphs(list(lanes.values()), size)
    stars = [g for glyphs in read for g in glyphs if g.extent <= 0.4 * CELL and g.label in _STARS]
    for (side, number), glyphs in zip(lanes, read, strict=True):
        glyphs = [
            _as_asterisk(glyph, stars)
            for glyph in glyphs
            if glyph.extent >= 2 * SPECK * size or slant_of(glyph, side, size)
        ]
        ways = {glyph: _way_of(glyph, side, bool(_beside(flat, glyph, glyphs))) for glyph in glyphs}
        arrows += [(glyph, way) for glyph, way in ways.items() if way]
        wedges = [glyph for glyph in glyphs if is_wedge(glyph, side, size)]
        clues = [g for g in glyphs if not (_is_pointer(g) or g in wedges or ways[g])]
        # With no clue behind it, an arrowhead on the outline is a door.
        doors = [g for g in glyphs if len(glyphs) == 1 and g.label.startswith("triangle") and g.clarity > 0.9]
        lone = [[g] for g in glyphs if g not in clues and (g in doors or not _is_pointer(g))]
        items += [_item(flat, word, side, number) for word in (*words(clues, 0.33), *lone)]
    return _with_arrows(flat, items, arrows), answer_circles


def _as_asterisk(glyph: Piece, stars: list[Piece]) -> Piece:
    """So few pixels read poorly, but they are sure among others like them."""
    twins = sum(max(abs(s.width - glyph.width), abs(s.height - glyph.height)) <= 2 for s in stars)
    if glyph not in stars and (twins < 3 or (glyph.label.isalnum() and len(glyph.label) == 1)):
        return glyph
    chance = 0.95 if twins > 2 else sum(guess.probability for guess in glyph.guesses)
    return Piece(glyph.left, glyph.top, glyph.ink, [Guess("*", chance)])


def _points_in(flat: FlatGrid, piece: Piece) -> bool:
    """A slim arrow in the first place of its line."""
    if not 0.45 * flat.size < piece.extent < 0.9 * flat.size or not (lane := _lane(flat, piece)):
        return False
    return _item(flat, [piece], *lane).far < 1 and has_head(piece, f"arrow-{INWARD[lane[0]]}")


def _beside(flat: FlatGrid, arrow: Piece, pieces: list[Piece]) -> list[Piece]:
    """What stands alongside an arrow's shaft, in the same place."""
    lane, along = _lane(flat, arrow), arrow.width > arrow.height
    return [
        piece
        for piece in pieces
        if arrow.gap(piece)[along] < -0.5 * piece.ink.shape[along]
        and 0 <= arrow.gap(piece)[not along] < 0.25 * flat.size
        and piece.height > 0.3 * flat.size
        and _lane(flat, piece) == lane
    ]


def _way_of(glyph: Piece, side: str, is_alongside: bool) -> str | None:
    """Of an arrow that may be a clue's. One that points into the grid is a key's, unless it is alongside."""
    way = glyph.label.removeprefix("arrow-") if glyph.label.startswith("arrow") else None
    is_straight = way in INWARD and (is_alongside or way != INWARD[side]) and glyph.clarity > 0.9
    return way if is_straight else slant_of(glyph, side, CELL)


def _with_arrows(flat: FlatGrid, items: list[Item], arrows: list[tuple[Piece, str]]) -> list[Item]:
    """An arrow gives its way to the number next to it. Only such clues stand off the grid's corners."""
    for arrow, way in arrows:
        down, right = STEPS[way]
        numbers = [
            item for item in items if all(g.label.isalnum() and len(g.label) == 1 for g in item.glyphs)
        ]
        if down and right:  # it leads away from its number, and may stand as near to the next one
            numbers = [item for item in numbers if all((arrow.y - g.y) * down > 0 for g in item.glyphs)]
            numbers = [item for item in numbers if any((arrow.x - g.x) * right > 0 for g in item.glyphs)]
        gaps = {
            item: min(max(arrow.gap(glyph)) for glyph in item.glyphs) for item in numbers if item.near < 1
        }
        number = min(gaps, key=gaps.__getitem__, default=None)
        if number and gaps[number] < 0.35 * flat.size and not number.direction:
            items = [item for item in items if item is not number and item.glyphs != [arrow]]
            items.append(replace(number, direction=way, off=0))
    return [
        item
        for item in items
        if item.direction or item.side in ("left", "right") or 0 <= item.lane < flat.cols
    ]


def _is_pointer(glyph: Piece) -> bool:
    """The small wedge that some publishers put between a clue and its line."""
    return (
        glyph.extent < 0.33 * CELL
        and glyph.width > 0.4 * glyph.height
        and len(glyph.label) > 1
        and glyph.label != "other"
    )


def _nearest_vertex(flat: FlatGrid, piece: Piece) -> Point:
    """Of the outline, to any of the piece's ink; y and x in pixels."""
    ys, xs = np.nonzero(piece.ink >= 0.45 * piece.ink.max())
    ink = np.stack([ys + piece.top, xs + piece.left], axis=1) / flat.size
    vertices = np.clip(np.rint(ink), flat.margin, (flat.margin + flat.rows, flat.margin + flat.cols))
    y, x = vertices[np.abs(ink - vertices).sum(axis=1).argmin()] * flat.size
    return float(y), float(x)


def _is_slanting(flat: FlatGrid, piece: Piece) -> bool:
    """A little killer's arrow stands close to the outline."""
    row, col = flat.point(piece.y, piece.x)
    beyond = max(-0.5 - row, row - flat.rows + 0.5, -0.5 - col, col - flat.cols + 0.5)
    return beyond < 0.4 and slant_of(piece, "up", flat.size) is not None


def _take_answer_circles(flat: FlatGrid, ink: Floats, inked: Mask) -> list[Box]:
    """Wipe the cell-sized rings that stand beside a grid for its answer key, with what is written in them."""
    contours, tree = cv2.findContours((ink > 0.1).view(np.uint8), cv2.RETR_CCOMP, cv2.CHAIN_APPROX_SIMPLE)
    rings = []
    for index, contour in enumerate(contours):
        if len(contour) > 20 and tree[0, index, 3] >= 0:
            (x, y), radius = cv2.minEnclosingCircle(contour)
            if 0.36 < radius / flat.size < 0.55 and cv2.contourArea(contour) > 0.85 * np.pi * radius**2:
                rings.append((round(x), round(y), round(radius) + flat.px(0.15)))
    # A few ringed numbers are clues; answer circles run along the grid.
    if len(rings) < 0.6 * min(flat.rows, flat.cols):
        return []
    for x, y, radius in rings:
        cv2.circle(inked.view(np.uint8), (x, y), radius, (0,), -1)
    return [flat.page_box((max(x - r, 0), max(y - r, 0), x + r, y + r)) for x, y, r in rings]


def _lane(flat: FlatGrid, piece: Piece) -> tuple[str, int] | None:
    row, col = (round(axis) for axis in flat.point(piece.y, piece.x))
    if -1 <= col <= flat.cols and not 0 <= row < flat.rows:
        return "up" if row < 0 else "down", col
    if 0 <= row < flat.rows and not 0 <= col < flat.cols:
        return "left" if col < 0 else "right", row
    return None


def _theirs(flat: FlatGrid, piece: Piece, others: Sequence[Box]) -> bool:
    """Nearer to another grid than to this one."""
    x, y = flat.on_page(piece.y, piece.x)

    def distance(box: Box) -> float:
        return max(box[0] - x, x - box[2], box[1] - y, y - box[3])

    nearest = min(map(distance, others), default=np.inf)
    return nearest < 1.2 * flat.size / flat.zoom and nearest < distance(flat.lattice.box)


def _item(flat: FlatGrid, word: list[Piece], side: str, lane: int) -> Item:
    left, top, right, bottom = bounds(word)
    (r0, c0), (r1, c1) = flat.point(top, left), flat.point(bottom, right)
    near, far = {
        "up": (-0.5 - r1, -0.5 - r0),
        "down": (r0 - flat.rows + 0.5, r1 - flat.rows + 0.5),
        "left": (-0.5 - c1, -0.5 - c0),
        "right": (c0 - flat.cols + 0.5, c1 - flat.cols + 0.5),
    }[side]
    middle = (c0 + c1) / 2 if side in ("up", "down") else (r0 + r1) / 2
    return Item(word, side, lane, near, far, abs(middle - lane), r1 - r0)
