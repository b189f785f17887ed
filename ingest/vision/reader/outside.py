"""Clues and answer-key arrows beyond the outline, told from the captions that stand just as near."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from ingest.model.board import Mark
from ingest.model.document import KeyLine
from ingest.model.geometry import Box, Cell
from ingest.pages.page import Pixels
from ingest.vision.reader.circles import Circle
from ingest.vision.reader.findings import Findings
from ingest.vision.reader.pieces import SPECK, Piece, bounds, cut_pieces, read_glyphs
from ingest.vision.reader.plate import Floats, Mask, Plate, cut_plate
from ingest.vision.reader.spelling import Alphabet, add_text, pointing, words

_SIDES = ("up", "down", "left", "right")
_CLUE = re.compile(r"[0-9OI]{1,4}|[A-Z?]")
_SHIP_PARTS = ("ship-end", "square", "disc")
_NEAREST = 1.0  # in cells: a clue starts no farther from the outline, or from the clue before it
_ARROW_REACH = 2.2
_CELL = 40  # pixels: outside clues are never tiny


@dataclass(frozen=True, eq=False)
class _Item:
    """Glyphs that stand together in line with one row or column. Lengths are in cells."""

    glyphs: list[Piece]
    side: str
    lane: int
    near: float  # from the outline to its nearest ink
    far: float
    off: float  # from the middle of the lane
    height: float


def read_outside(
    page: Pixels, plate: Plate, circles: Sequence[Circle], others: Sequence[Box], found: Findings
) -> None:
    """`circles` may overhang the outline; `others` are the page's other grids."""
    margin = 3
    while True:
        wide = cut_plate(page, plate.lattice, margin, _CELL)
        items, answer_circles = _items(
            wide, _margin_ink(wide, plate, circles), 0.07 + 4 * found.noise, others
        )
        alphabet = Alphabet.of(glyph for item in items for glyph in item.glyphs)
        stacks, arrows, strays = _sort_out(items, alphabet)
        deepest = max((stack[-1].far for stack in stacks.values()), default=0)
        if deepest < margin - _NEAREST - 0.6 or margin > max(plate.rows, plate.cols):
            break
        margin = margin * 2 + 1
    for side in _SIDES:
        lanes = {lane: stack for (where, lane), stack in stacks.items() if where == side}
        spoilt = [
            _place(wide, item, len(lanes.get(item.lane, ())) + 1) for item in strays if item.side == side
        ]
        _add_side(wide, side, lanes, spoilt, alphabet, found)
    for item in arrows:
        direction = pointing(alphabet.label(item.glyphs[0])) or ""
        found.key_lines.append(KeyLine(at=_place(wide, item, 1), direction=direction))
        found.outside.append(wide.page_box(bounds(item.glyphs)))
    _set_key_dots_aside(plate, circles, answer_circles, found)


def _add_side(
    plate: Plate,
    side: str,
    lanes: dict[int, list[_Item]],
    spoilt: list[Cell],
    alphabet: Alphabet,
    found: Findings,
) -> None:
    read = Findings()
    for stack in lanes.values():
        for depth, item in enumerate(stack, 1):
            add_text(item.glyphs, alphabet, read, Mark(kind="text", at=_place(plate, item, depth)))
            read.outside.append(plate.page_box(bounds(item.glyphs)))
    # A bare stroke may be a 1, or any piece of a neighbour's frame.
    unsure = {reading.mark for reading in read.unsure}
    clear = sum(mark not in unsure and (mark.text not in ("1", "I") or not spoilt) for mark in read.marks)
    found.strays += spoilt
    if _numbers_the_lines(plate, side, lanes, read.marks):
        found.ignored += read.marks
    elif clear <= len(spoilt) or _ragged([stack[0] for stack in lanes.values()]):
        found.strays += [mark.spot for mark in read.marks]
        return
    else:
        found.marks += read.marks
        found.unsure += read.unsure
    found.outside += read.outside


def _ragged(nearest: list[_Item]) -> bool:
    """A side's clues are of one size and stand in a row; a list of words beside the grid does not."""
    heights, middles = [item.height for item in nearest], [(item.near + item.far) / 2 for item in nearest]
    return max(heights) > 1.6 * min(heights) or max(middles) - min(middles) > 0.45


def _set_key_dots_aside(
    plate: Plate, circles: Sequence[Circle], answer_circles: int, found: Findings
) -> None:
    """Pale dots, one for each answer circle beside the grid, only mark the cells to copy there."""
    dots = {
        circle.at for circle in circles if 0.55 < circle.fill < 0.95 and circle.radius < 0.33 * plate.size
    }
    if answer_circles > 1 and len(dots) == answer_circles:
        found.ignored += [mark for mark in found.marks if mark.shape == "circle" and mark.at in dots]
        found.marks = [mark for mark in found.marks if mark not in found.ignored]


def _place(plate: Plate, item: _Item, depth: int) -> Cell:
    beyond = {"down": plate.rows - 1 + depth, "right": plate.cols - 1 + depth}.get(item.side, -depth)
    return (beyond, item.lane) if item.side in ("up", "down") else (item.lane, beyond)


def _numbers_the_lines(plate: Plate, side: str, lanes: dict[int, list[_Item]], marks: list[Mark]) -> bool:
    """Small 1, 2, 3... along a whole side are coordinates."""
    count = plate.cols if side in ("up", "down") else plate.rows
    texts = [mark.text for mark in sorted(marks, key=lambda mark: mark.spot)]
    counted = sum(text == str((n + 1) % 10) or text == str(n + 1) for n, text in enumerate(texts))
    small = all(stack[0].height < 0.36 for stack in lanes.values())
    return len(lanes) == len(texts) == count and count > 3 and counted >= 0.8 * count and small


def _margin_ink(plate: Plate, inner: Plate, circles: Sequence[Circle]) -> Floats:
    size, edge = plate.size, plate.margin * plate.size
    coarse = cv2.dilate(plate.pixels[:: size // 4, :: size // 4], np.ones((5, 5), np.uint8))
    paper = cv2.resize(np.maximum(coarse, 30), plate.pixels.shape[::-1])
    ink = np.asarray(cv2.divide(cv2.subtract(paper, plate.pixels), paper, dtype=cv2.CV_32F), np.float32)
    spill = plate.px(0.1)
    ink[edge - spill : -edge + spill + 1, edge - spill : -edge + spill + 1] = 0
    for circle in circles:
        y, x = plate.pixel(inner.point(circle.y, circle.x))
        cv2.circle(ink, (x, y), plate.px(circle.radius / inner.size + 0.07), (0.0,), -1)
    return ink


def _items(plate: Plate, ink: Floats, faint: float, others: Sequence[Box]) -> tuple[list[_Item], int]:
    """What stands in line with the rows and columns, and how many answer circles do."""
    size = plate.size
    inked = ink > 0.25
    pale = cv2.erode((ink > faint).view(np.uint8), np.ones((2, 2), np.uint8))
    inked |= pale > cv2.dilate(inked.view(np.uint8), np.ones((9, 9), np.uint8))
    answer_circles = _take_answer_circles(plate, ink, inked)
    # Lines that run on between the clues, and the frames of other things.
    for shape in ((1, plate.px(1.3) | 1), (plate.px(1.3) | 1, 1)):
        lines = cv2.morphologyEx(inked.view(np.uint8), cv2.MORPH_OPEN, np.ones(shape, np.uint8))
        inked &= cv2.dilate(lines, np.ones((3, 3), np.uint8)) == 0
    pieces = [piece for piece in cut_pieces(ink, inked) if piece.extent < 2.5 * size]
    prose = _prose(plate, pieces)
    lanes: dict[tuple[str, int], list[Piece]] = defaultdict(list)
    for piece in pieces:
        lane = _lane(plate, piece)
        if lane and piece not in prose and not _on_a_line(plate, piece) and not _theirs(plate, piece, others):
            lanes[lane].append(piece)
    items = []
    for (side, number), glyphs in zip(lanes, read_glyphs(list(lanes.values()), size), strict=True):
        glyphs = [glyph for glyph in glyphs if glyph.extent >= 2 * SPECK * size and not _is_pointer(glyph)]
        items += [_item(plate, word, side, number) for word in words(glyphs, 0.33)]
    return items, answer_circles


def _is_pointer(glyph: Piece) -> bool:
    """The small wedge that some publishers put between a clue and its line."""
    return (
        glyph.extent < 0.33 * _CELL
        and glyph.width > 0.4 * glyph.height
        and len(glyph.label) > 1
        and glyph.label != "other"
    )


def _take_answer_circles(plate: Plate, ink: Floats, inked: Mask) -> int:
    """Wipe the cell-sized rings that stand beside a grid for its answer key, with what is written in them."""
    contours, tree = cv2.findContours((ink > 0.1).view(np.uint8), cv2.RETR_CCOMP, cv2.CHAIN_APPROX_SIMPLE)
    rings = []
    for index, contour in enumerate(contours):
        if len(contour) > 20 and tree[0, index, 3] >= 0:
            (x, y), radius = cv2.minEnclosingCircle(contour)
            if 0.36 < radius / plate.size < 0.55 and cv2.contourArea(contour) > 0.85 * np.pi * radius**2:
                rings.append((round(x), round(y), round(radius) + plate.px(0.15)))
    # A few ringed numbers are clues; answer circles run along the grid.
    if len(rings) < 0.6 * min(plate.rows, plate.cols):
        return 0
    for x, y, radius in rings:
        cv2.circle(inked.view(np.uint8), (x, y), radius, (0,), -1)
    return len(rings)


def _lane(plate: Plate, piece: Piece) -> tuple[str, int] | None:
    row, col = (round(axis) for axis in plate.point(piece.y, piece.x))
    if 0 <= col < plate.cols and not 0 <= row < plate.rows:
        return "up" if row < 0 else "down", col
    if 0 <= row < plate.rows and not 0 <= col < plate.cols:
        return "left" if col < 0 else "right", row
    return None


def _on_a_line(plate: Plate, piece: Piece) -> bool:
    """A dash of a grid line that runs on."""
    row, col = plate.point(piece.y, piece.x)
    thin = 0.12 * plate.size
    flat, upright = (
        piece.height < thin and abs(row % 1 - 0.5) < 0.08,
        piece.width < thin and abs(col % 1 - 0.5) < 0.08,
    )
    return (flat and -1 < row < plate.rows) or (upright and -1 < col < plate.cols)


def _theirs(plate: Plate, piece: Piece, others: Sequence[Box]) -> bool:
    """Nearer to another grid than to this one."""
    x, y = plate.on_page(piece.y, piece.x)

    def distance(box: Box) -> float:
        return max(box[0] - x, x - box[2], box[1] - y, y - box[3])

    nearest = min(map(distance, others), default=np.inf)
    return nearest < 1.2 * plate.size / plate.zoom and nearest < distance(plate.lattice.box)


def _prose(plate: Plate, pieces: list[Piece]) -> set[Piece]:
    """Lines of text that pay no heed to the lanes."""
    prose: set[Piece] = set()
    size = plate.size
    letters = [p for p in pieces if p.height >= SPECK * size and not _on_a_line(plate, p)]
    for line in words(letters, 0.9):
        if _runs_on(plate, line):
            left, top, right, bottom = bounds(line)
            reach = 0.6 * (bottom - top)
            prose.update(p for p in pieces if top <= p.y <= bottom and left - reach <= p.x <= right + reach)
    return prose


def _runs_on(plate: Plate, line: list[Piece]) -> bool:
    left, top, right, bottom = bounds(line)
    row, _ = plate.point((top + bottom) / 2, 0)
    clusters = words(line, 0.3)
    if -0.5 < row < plate.rows - 0.5:  # beside the grid, where stacked clues run along the line
        return max(map(len, clusters)) > 3 or (len(line) > 2 and abs(row - round(row)) > 0.25)
    if len(line) < 3 or right - left < 0.9 * plate.size:
        return False
    by_lane: dict[int, list[Piece]] = defaultdict(list)
    for piece in line:
        by_lane[round(plate.point(0, piece.x)[1])].append(piece)
    astray = 0
    for lane, members in by_lane.items():
        start, _, end, _ = bounds(members)
        uneven = min(p.height for p in members) < 0.8 * max(p.height for p in members)
        off = abs(plate.point(0, (start + end) / 2)[1] - lane)
        astray += (
            len(members) > 3 or end - start > plate.size or off > 0.15 or uneven or not 0 <= lane < plate.cols
        )
    return astray > 0.3 * len(by_lane)


def _item(plate: Plate, word: list[Piece], side: str, lane: int) -> _Item:
    left, top, right, bottom = bounds(word)
    (r0, c0), (r1, c1) = plate.point(top, left), plate.point(bottom, right)
    near, far = {
        "up": (-0.5 - r1, -0.5 - r0),
        "down": (r0 - plate.rows + 0.5, r1 - plate.rows + 0.5),
        "left": (-0.5 - c1, -0.5 - c0),
        "right": (c0 - plate.cols + 0.5, c1 - plate.cols + 0.5),
    }[side]
    middle = (c0 + c1) / 2 if side in ("up", "down") else (r0 + r1) / 2
    return _Item(word, side, lane, near, far, abs(middle - lane), r1 - r0)


def _sort_out(
    items: list[_Item], alphabet: Alphabet
) -> tuple[dict[tuple[str, int], list[_Item]], list[_Item], list[_Item]]:
    """Each lane's stack of clues from the grid outwards; the key arrows; and what may be a spoilt clue."""
    stacks: dict[tuple[str, int], list[_Item]] = {}
    arrows, strays = [], []
    ended = set()
    fleets = {item.side for item in items for glyph in item.glyphs if glyph.label.startswith("ship-end")}
    for item in sorted(items, key=lambda item: item.near):
        lane = item.side, item.lane
        labels = [alphabet.label(glyph) for glyph in item.glyphs]
        stack = stacks.get(lane, [])
        gap = item.near - (stack[-1].far if stack else 0)
        if item.off > 0.25 or (
            item.side in fleets and all(label.startswith(_SHIP_PARTS) for label in labels)
        ):
            continue
        inward = {"up": "down", "down": "up", "left": "right", "right": "left"}[item.side]
        if (
            len(labels) == 1
            and pointing(labels[0]) == inward
            and gap < _ARROW_REACH
            and item.glyphs[0].clarity > 0.6
        ):
            arrows.append(item)
        elif (
            lane in ended or gap > _NEAREST or (not stack and item.far + item.near > 2.1) or "star" in labels
        ) or (stack and not 0.7 < item.height / stack[0].height < 1.4):
            ended.add(lane)
        elif _CLUE.fullmatch("".join(labels)) and item.height > 0.2:
            stacks[lane] = [*stack, item]
        elif item.height > 0.2:
            strays.append(item)
            ended.add(lane)
    return stacks, arrows, strays
