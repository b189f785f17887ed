"""Sort what stands beyond the outline into stacks of clues, key arrows and strays."""

import re
from collections.abc import Sequence
from math import dist

from ingest.geometry import Box, Point
from ingest.vision.finder.mesh import overlap
from ingest.vision.glyphs import look
from ingest.vision.reader.flat import FlatGrid
from ingest.vision.reader.margins import CELL, REACH, Item
from ingest.vision.reader.pieces import bounds
from ingest.vision.reader.pointers import INWARD, is_wedge
from ingest.vision.reader.spelling import SURE, Alphabet, pointing

Lane = tuple[str, int]  # a side, and the row or column
_CLUE = re.compile(r"[0-9OI]{1,4}|[A-Za-z?*]|[A-Z][0-9]{1,2}")
_SHIP_PARTS = ("ship-end", "square", "disc")
_DEEPEST = 4  # cells
NEAREST = 1.0  # in cells: a clue starts no farther from the outline, or from the clue before it


def is_asterisk(item: Item) -> bool:
    """It stands for any number of clues, and is smaller and higher than one."""
    return [glyph.label for glyph in item.glyphs] == ["*"]


def placed_clues(flat: FlatGrid, items: list[Item], others: Sequence[Box]) -> dict[Item, Point]:
    """Numbers that all stand just where further cells would, with gaps between them, or on the lines."""
    x0, top, x1, bottom = flat.lattice.box
    reach = 2 * _DEEPEST * flat.lattice.pitch
    zones = {
        "up": (x0, top - reach, x1, top),
        "down": (x0, bottom, x1, bottom + reach),
        "left": (x0 - reach, top, x0, bottom),
        "right": (x1, top, x1 + reach, bottom),
    }
    near = [item for item in items if item.near < 1]
    if not near or not all(_is_number(item) and not item.direction for item in near):
        return {}
    sides = [side for side, zone in zones.items() if not any(overlap(box, zone) for box in others)]
    alike = [i for i in items if i.side in sides and abs(i.height / near[0].height - 1) < 0.12]
    placed, spoilt = [], set()
    for item in (item for item in alike if item.far < _DEEPEST):
        left, above, right, below = bounds(item.glyphs)
        middle = flat.point((above + below) / 2, (left + right) / 2)
        at = round(2 * middle[0]) / 2, round(2 * middle[1]) / 2
        if not _is_number(item) or dist(at, middle) > 0.12 or at[item.side in ("left", "right")] % 1:
            spoilt.add(item.side)
        placed.append((item, at))
    clues = {item: at for item, at in placed if item.side not in spoilt}
    firsts = {(item.side, item.lane) for item in near}
    odd = sum(item.off > 0.35 or (item.side, item.lane) not in firsts for item in clues)
    return clues if odd > 1 and all(item in clues for item in near) else {}


def _is_number(item: Item) -> bool:
    return all(look(glyph.label).isdigit() and glyph.clarity > SURE for glyph in item.glyphs)


def sort_out(items: list[Item], alphabet: Alphabet) -> tuple[dict[Lane, list[Item]], list[Item], list[Item]]:
    """Each lane's stack of clues from the grid outwards; the key arrows; and what may be a spoilt clue."""
    stacks: dict[Lane, list[Item]] = {}
    arrows, strays, beyond = [], [], []
    fleets = {item.side for item in items for glyph in item.glyphs if glyph.label.startswith("ship-end")}
    for item in sorted(items, key=lambda item: item.near):
        labels = [alphabet.label(glyph) for glyph in item.glyphs]
        stack = stacks.get((item.side, item.lane), [])
        is_ship = item.side in fleets and all(label.startswith(_SHIP_PARTS) for label in labels)
        if item.off > 0.25 + 0.1 * is_asterisk(item) or is_ship:
            continue
        if _is_key_arrow(item, labels, stack):
            arrows.append(item)
        elif not _continues(item, stack):
            beyond.append(item)
        elif (item.height > 0.2 or is_asterisk(item)) and _CLUE.fullmatch("".join(labels)):
            stacks[item.side, item.lane] = [*stack, item]
        elif item.height > 0.2 or list(map(pointing, labels)) == [item.side]:
            strays.append(item)
    for side in INWARD:
        second = [item for item in beyond if item.side == side and (side, item.lane) not in stacks]
        second = [item for item in second if in_second_row(item)]
        clues = [clue for stack in stacks.values() for clue in stack]
        row = [*second, *(clue for clue in clues if in_second_row(clue))]
        on_pitch = all(abs((clue.near + clue.far) / 2 % 1 - 0.5) < 0.12 for clue in clues)
        if clues and len(row) > 1 and on_pitch:  # two rows of clues, with blanks in the first
            stacks |= {(side, i.lane): [i] for i in second if abs(i.height / clues[0].height - 1) < 0.1}
    strays += [i for i in beyond if _is_cut_off(i, stacks) and stacks.get((i.side, i.lane)) != [i]]
    return stacks, arrows, strays


def in_second_row(item: Item) -> bool:
    is_clear = all(
        glyph.label.isalnum() and len(glyph.label) == 1 and glyph.clarity > SURE for glyph in item.glyphs
    )
    return is_clear and item.off < 0.1 and abs((item.near + item.far) / 2 - 1.5) < 0.12


def _is_key_arrow(item: Item, labels: list[str], stack: list[Item]) -> bool:
    near = item.near - (stack[-1].far if stack else 0) < REACH
    points_in = list(map(pointing, labels)) == [INWARD[item.side]] and item.glyphs[0].clarity > 0.6
    is_dart = len(labels) == 1 and is_wedge(item.glyphs[0], item.side, CELL)
    return near and (points_in or is_dart)


def _continues(item: Item, stack: list[Item]) -> bool:
    if not stack:
        return item.near <= NEAREST and item.near + item.far <= 2.1
    heights = [clue.height for clue in (*stack, item) if not is_asterisk(clue)] or [1]
    return item.near - stack[-1].far <= NEAREST and 0.7 < heights[-1] / heights[0] < 1.4


def _is_cut_off(item: Item, stacks: dict[Lane, list[Item]]) -> bool:
    """A number like the side's clues, and little beyond them, has lost the clue before it."""
    clues = [clue for (side, _), stack in stacks.items() if side == item.side for clue in stack]
    alike = any(abs(clue.height / item.height - 1) < 0.1 and item.near < clue.near + 1.1 for clue in clues)
    return alike and all(glyph.label.isdigit() and glyph.clarity > 0.8 for glyph in item.glyphs)
