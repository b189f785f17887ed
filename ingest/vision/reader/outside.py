"""Clues and answer-key arrows beyond the outline, told from the captions that stand just as near."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from ingest.model.board import Mark
from ingest.model.document import KeyLine
from ingest.model.geometry import Box, Cell
from ingest.pages.page import Pixels
from ingest.vision.reader.findings import Findings
from ingest.vision.reader.pieces import SPECK, Piece, bounds, cut_pieces, read_glyphs
from ingest.vision.reader.plate import Floats, Plate, cut_plate
from ingest.vision.reader.spelling import Alphabet, add_text, pointing, words

_SIDES = ("up", "down", "left", "right")
_NEAREST = 1.0  # in cells: a clue starts no farther from the outline, or from the clue before it
_ARROW_REACH = 2.2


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
    page: Pixels, plate: Plate, ruled_out: float, others: Sequence[Box], found: Findings
) -> None:
    """`ruled_out` is how far the outline's ink reaches, in cells; `others` are the page's other grids."""
    margin = 3
    while True:
        wide = cut_plate(page, plate.lattice, margin)
        items = _items(wide, ruled_out, others)
        alphabet = Alphabet.of(glyph for item in items for glyph in item.glyphs)
        stacks, arrows, strays = _sort_out(items, alphabet)
        deepest = max((stack[-1].far for stack in stacks.values()), default=0)
        if deepest < margin - _NEAREST - 0.6 or margin > max(plate.rows, plate.cols):
            break
        margin = margin * 2 + 1
    for side in _SIDES:
        lanes = {lane: stack for (where, lane), stack in stacks.items() if where == side}
        into = Findings()
        for stack in lanes.values():
            for depth, item in enumerate(stack, 1):
                add_text(item.glyphs, alphabet, into, Mark(kind="text", at=_place(wide, item, depth)))
                found.outside.append(wide.page_box(bounds(item.glyphs)))
        if _numbers_the_lines(wide, side, lanes, into.marks):
            found.ignored += into.marks
        else:
            found.marks += into.marks
            found.unsure += into.unsure
    for item in strays:
        found.unknown(_place(wide, item, len(stacks.get((item.side, item.lane), ())) + 1))
    for item in arrows:
        direction = pointing(alphabet.label(item.glyphs[0])) or ""
        found.key_lines.append(KeyLine(at=_place(wide, item, 1), direction=direction))
        found.outside.append(wide.page_box(bounds(item.glyphs)))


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


def _margin_ink(plate: Plate, ruled_out: float) -> Floats:
    size, edge = plate.size, plate.margin * plate.size
    coarse = cv2.dilate(plate.pixels[:: size // 4, :: size // 4], np.ones((5, 5), np.uint8))
    paper = cv2.resize(np.maximum(coarse, 30), plate.pixels.shape[::-1])
    ink = np.asarray(cv2.divide(cv2.subtract(paper, plate.pixels), paper, dtype=cv2.CV_32F), np.float32)
    spill = plate.px(ruled_out)
    ink[edge - spill : -edge + spill + 1, edge - spill : -edge + spill + 1] = 0
    return ink


def _items(plate: Plate, ruled_out: float, others: Sequence[Box]) -> list[_Item]:
    size = plate.size
    ink = _margin_ink(plate, ruled_out)
    inked = ink > 0.3
    if not inked.any():
        return []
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
        glyphs = [glyph for glyph in glyphs if glyph.extent >= 1.5 * SPECK * size]
        rings = [
            glyph for glyph in glyphs if glyph.extent > 0.6 * size and glyph.label in ("ring", "O", "box")
        ]
        # Answer circles, with whatever is written in them.
        glyphs = [glyph for glyph in glyphs if not any(max(glyph.gap(ring)) < 0 for ring in rings)]
        items += [_item(plate, word, side, number) for word in words(glyphs, 0.33)]
    return items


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
    if not others:
        return False
    x0, top, x1, bottom = plate.page_box(bounds([piece]))
    x, y = (x0 + x1) / 2, (top + bottom) / 2

    def distance(box: Box) -> float:
        return max(box[0] - x, x - box[2], box[1] - y, y - box[3])

    return min(map(distance, others)) < min(distance(plate.lattice.box), 1.2 * plate.lattice.pitch)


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
    for item in sorted(items, key=lambda item: item.near):
        lane = item.side, item.lane
        labels = [alphabet.label(glyph) for glyph in item.glyphs]
        stack = stacks.get(lane, [])
        gap = item.near - (stack[-1].far if stack else 0)
        if item.off > 0.25:
            continue
        inward = {"up": "down", "down": "up", "left": "right", "right": "left"}[item.side]
        if len(labels) == 1 and pointing(labels[0]) == inward and gap < _ARROW_REACH:
            arrows.append(item)
            ended.add(lane)
        elif (
            lane in ended or gap > _NEAREST or (not stack and item.far + item.near > 2.1) or "star" in labels
        ):
            ended.add(lane)
        elif stack and not 0.7 < item.height / stack[0].height < 1.4:
            ended.add(lane)
        elif (
            all(len(label) == 1 and (label.isalnum() or label == "?") for label in labels)
            and item.height > 0.2
        ):
            stacks[lane] = [*stack, item]
        elif item.height > 0.2:
            strays.append(item)
            ended.add(lane)
    return stacks, arrows, strays
