"""Clues and answer-key arrows beyond the outline."""

from collections.abc import Sequence

from ingest.geometry import Box, Cell
from ingest.model.board import Mark
from ingest.model.document import KeyLine
from ingest.pages.page import Pixels, Word
from ingest.vision.reader.circles import Circle
from ingest.vision.reader.findings import Findings
from ingest.vision.reader.flat import FlatGrid, flatten
from ingest.vision.reader.inks import tone_name
from ingest.vision.reader.margins import CELL, Item, margin_ink, margin_items
from ingest.vision.reader.pieces import bounds
from ingest.vision.reader.pointers import INWARD, letter_in
from ingest.vision.reader.spelling import SURE, Alphabet, add_text, is_text, pointing, symbol_of
from ingest.vision.reader.stacks import NEAREST, Lane, in_second_row, is_asterisk, placed_clues, sort_out

_FEWEST_IN_PHOTO = 4  # clues; any fewer are scraps of the print that crowds round a newspaper's puzzle


def read_outside(
    page: Pixels,
    flat: FlatGrid,
    circles: Sequence[Circle],
    others: Sequence[Box],
    text: Sequence[Word],
    found: Findings,
) -> None:
    """`others` are the page's other grids, and `text` is its text layer."""
    margin = 3
    while True:
        wide = flatten(page, flat.lattice, margin, CELL)
        items, answer_circles = margin_items(
            wide, margin_ink(wide, found.explained, text), 0.06 + 3 * found.noise, others
        )
        alphabet = Alphabet.of(glyph for item in items for glyph in item.glyphs)
        stacks, arrows, strays = sort_out(items, alphabet)
        placed = placed_clues(wide, items, others) if found.clean else {}
        clues = [*(stack[-1] for stack in stacks.values()), *placed]
        deepest = max((item.far for item in clues), default=0)
        if placed and margin < 5:  # gaps may hide deeper clues
            deepest = margin
        if deepest < margin - NEAREST - 0.6 or margin > max(flat.rows, flat.cols, 4):
            break
        margin = margin * 2 + 1
    if placed:
        for item, at in placed.items():
            add_text(item.glyphs, alphabet, found, Mark(kind="text", at=at))
            found.outside.append(wide.page_box(bounds(item.glyphs)))
        stacks, strays = {}, [item for item in strays if item not in placed]
    symbols = [item for item in strays if found.clean and _is_symbol(item, items, stacks)]
    if any(pointing(item.glyphs[0].label) == item.side for item in symbols):  # a way out, so a way in too
        symbols, arrows = symbols + arrows, []
    strays = [item for item in strays if item not in symbols]
    found.marks += [_symbol(wide, item) for item in symbols]
    found.outside += [wide.page_box(bounds(item.glyphs)) for item in symbols]
    if _is_page_number(wide, page, stacks):
        stacks = {}
    sides = Findings(shadowed=found.shadowed)
    for side in _own_sides(flat, stacks, others):
        lanes = {lane: stack for (where, lane), stack in stacks.items() if where == side}
        spoilt = [
            _place(wide, item, len(lanes.get(item.lane, ())) + 1) for item in strays if item.side == side
        ]
        _add_side(wide, side, lanes, spoilt, alphabet, sides)
    _take_sides(sides, found)
    for item in arrows:
        at, direction = _place(wide, item, 1), INWARD[item.side]
        found.key_lines.append(KeyLine(at=at, direction=direction))
        letter = found.clean and item.far < 1.02 and letter_in(item.glyphs[0], CELL)
        if letter:  # as a link has it; a genre sets both aside
            found.add(Mark(kind="symbol", at=at, shape="arrow", color="black", direction=direction))
            found.add(Mark(kind="text", at=at, text=letter))
        found.outside.append(wide.page_box(bounds(item.glyphs)))
    found.outside += answer_circles
    _set_key_dots_aside(flat, circles, len(answer_circles), found)


def _take_sides(sides: Findings, found: Findings) -> None:
    found.strays += sides.strays
    if found.shadowed and len(sides.marks) < _FEWEST_IN_PHOTO and not sides.ignored:
        found.strays += [mark.spot for mark in sides.marks]
        return
    found.marks += sides.marks
    found.ignored += sides.ignored
    found.unsure += sides.unsure
    found.outside += sides.outside


def _is_symbol(item: Item, items: list[Item], stacks: dict[Lane, list[Item]]) -> bool:
    """A shape alone in the first place of its line. The pieces of a bank stand together."""
    glyph, *more = item.glyphs
    if (
        more
        or is_text(glyph.label)
        or glyph.label == "star"
        or glyph.clarity < SURE
        or (item.side, item.lane) in stacks
    ):
        return False
    rest = (g for other in items if other is not item and other.near > 0.6 for g in other.glyphs)
    is_alone = all(max(glyph.gap(other)) > 0.6 * CELL for other in rest)
    return is_alone and item.off < 0.12 and item.far < 1.02 and item.near > 0.04


def _symbol(flat: FlatGrid, item: Item) -> Mark:
    glyph = item.glyphs[0]
    mark = symbol_of(glyph.label, _place(flat, item, 1))
    middle = float(glyph.ink[glyph.height // 2, glyph.width // 2])
    return mark.but(color=tone_name(1 - middle)) if mark.color or mark.direction else mark


def _is_page_number(flat: FlatGrid, page: Pixels, stacks: dict[Lane, list[Item]]) -> bool:
    """A grid's only outside clue, at the head or foot of a page that has much else on it."""
    items = [item for stack in stacks.values() for item in stack]
    if len(items) != 1 or items[0].side not in ("up", "down"):
        return False
    x0, top, x1, bottom = flat.page_box(bounds(items[0].glyphs))
    at_end = bottom < 0.1 * len(page) or top > 0.9 * len(page)
    is_centred = abs((x0 + x1) / 2 - page.shape[1] / 2) < 0.02 * page.shape[1]
    is_astray = items[0].off > 0.08 or items[0].near > 0.45 or items[0].height < 0.35
    return at_end and (
        is_astray or (is_centred and flat.lattice.box[3] - flat.lattice.box[1] < 0.7 * len(page))
    )


def _own_sides(flat: FlatGrid, stacks: dict[Lane, list[Item]], others: Sequence[Box]) -> list[str]:
    """Stacks stand on one side of a line only, so what faces them belongs to the next grid along."""
    x0, top, x1, bottom = flat.lattice.box
    in_row = [box for box in others if box[1] < bottom and top < box[3]]
    in_column = [box for box in others if box[0] < x1 and x0 < box[2]]
    faces_grid = {
        "up": any(box[3] <= top for box in in_column),
        "down": any(box[1] >= bottom for box in in_column),
        "left": any(box[2] <= x0 for box in in_row),
        "right": any(box[0] >= x1 for box in in_row),
    }
    depths = {side: [len(stack) for (at, _), stack in stacks.items() if at == side] for side in INWARD}
    deep = {side: sum(depth > 1 for depth in depths[side]) for side in INWARD}

    def is_neighbours(side: str, opposite: str) -> bool:
        is_stacked = deep[opposite] > 1 or (deep[opposite] > 0 and sum(deep.values()) - deep[side] > 1)
        return faces_grid[side] and is_stacked and len(depths[opposite]) > len(depths[side])

    return [side for side, opposite in INWARD.items() if not is_neighbours(side, opposite)]


def _add_side(
    flat: FlatGrid,
    side: str,
    lanes: dict[int, list[Item]],
    spoilt: list[Cell],
    alphabet: Alphabet,
    found: Findings,
) -> None:
    read = Findings()
    for stack in lanes.values():
        for depth, item in enumerate(stack, 1 + in_second_row(stack[0])):
            add_text(
                item.glyphs,
                alphabet,
                read,
                Mark(kind="text", at=_place(flat, item, depth), direction=item.direction),
            )
            read.outside.append(flat.page_box(bounds(item.glyphs)))
    # A bare stroke may be a 1, or any piece of a neighbour's frame.
    unsure = {reading.mark for reading in read.unsure}
    crowded = bool(spoilt) or found.shadowed
    clear = sum(mark not in unsure and not (crowded and mark.text in ("1", "I")) for mark in read.marks)
    found.strays += spoilt
    if _numbers_the_lines(flat, side, lanes, read.marks):
        found.ignored += read.marks
    elif clear <= len(spoilt) or _ragged([stack[0] for stack in lanes.values()]):
        found.strays += [mark.spot for mark in read.marks]
        return
    else:
        found.marks += read.marks
        found.unsure += read.unsure
    found.outside += read.outside


def _ragged(nearest: list[Item]) -> bool:
    """A side's clues are of one size and stand in a row; a list of words beside the grid does not."""
    nearest = [item for item in nearest if not is_asterisk(item)] or nearest
    heights, middles = (
        [item.height for item in nearest],
        [(item.near + item.far) / 2 - in_second_row(item) for item in nearest],
    )
    return max(heights) > 1.6 * min(heights) or max(middles) - min(middles) > 0.45


def _set_key_dots_aside(
    flat: FlatGrid, circles: Sequence[Circle], answer_circles: int, found: Findings
) -> None:
    """Pale dots, one for each answer circle beside the grid, only mark the cells to copy there."""
    dots = {circle.at for circle in circles if 0.55 < circle.fill < 0.95 and circle.radius < 0.33 * flat.size}
    if answer_circles > 1 and len(dots) == answer_circles:
        found.ignored += [mark for mark in found.marks if mark.shape == "circle" and mark.at in dots]
        found.marks = [mark for mark in found.marks if mark not in found.ignored]


def _place(flat: FlatGrid, item: Item, depth: int) -> Cell:
    beyond = {"down": flat.rows - 1 + depth, "right": flat.cols - 1 + depth}.get(item.side, -depth)
    return (beyond, item.lane) if item.side in ("up", "down") else (item.lane, beyond)


def _numbers_the_lines(flat: FlatGrid, side: str, lanes: dict[int, list[Item]], marks: list[Mark]) -> bool:
    """Small 1, 2, 3... along a whole side are coordinates."""
    count = flat.cols if side in ("up", "down") else flat.rows
    texts = [mark.text for mark in sorted(marks, key=lambda mark: mark.spot)]
    counted = sum(text == str((n + 1) % 10) or text == str(n + 1) for n, text in enumerate(texts))
    small = all(stack[0].height < 0.36 for stack in lanes.values())
    return len(lanes) == len(texts) == count and count > 3 and counted >= 0.8 * count and small
