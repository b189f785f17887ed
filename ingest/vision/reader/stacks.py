"""Sort what stands beyond the outline into stacks of clues, key arrows and strays."""

import re

from ingest.vision.reader.margins import CELL, REACH, Item
from ingest.vision.reader.pointers import INWARD, is_wedge
from ingest.vision.reader.spelling import SURE, Alphabet, pointing

Lane = tuple[str, int]  # a side, and the row or column
_CLUE = re.compile(r"[0-9OI]{1,4}|[A-Za-z?*]|[A-Z][0-9]{1,2}")
_SHIP_PARTS = ("ship-end", "square", "disc")
NEAREST = 1.0  # in cells: a clue starts no farther from the outline, or from the clue before it


def is_asterisk(item: Item) -> bool:
    """It stands for any number of clues, and is smaller and higher than one."""
    return [glyph.label for glyph in item.glyphs] == ["*"]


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
