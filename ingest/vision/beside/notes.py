"""Short lines of text round a grid, such as `2★`, `(A-C)`, `1~6` or the words of a list."""

import re
from dataclasses import replace

from ingest.geometry import Box
from ingest.model.legend import LegendText
from ingest.vision.beside.lettering import line_height, read_lines
from ingest.vision.beside.surroundings import CELL, Surroundings, gap, hull
from ingest.vision.glyphs import classify, look
from ingest.vision.reader.pieces import Piece, bounds
from ingest.vision.reader.spelling import words

_LONGEST = 26  # glyphs
_MOST = 60  # lines, the nearest
_NEAR = 3.5  # cells; farther off, a line may be about anything
_NEAREST = 1.2  # and a bare word may be a heading


def find_notes(around: Surroundings) -> list[LegendText]:
    """Nearest first, with boxes on the page."""
    lines = [line for line in around.lines if len(line) <= _LONGEST and line_height(line) > 0.14 * CELL]
    near = (glyph for glyph in around.glyphs if around.distance(bounds([glyph])) < 0.7)
    in_lanes = [box for box in map(bounds, words(near, 0.35)) if around.is_in_lane(box)]
    lines = sorted(_without_numbers(lines), key=lambda line: around.distance(bounds(line)))[:_MOST]
    notes = [(text, around.from_page(box), box, False) for text, box in around.typed]
    for text, box in read_lines(lines, around):
        # A `1-3` among other outside clues is one of them.
        is_clue = around.is_in_lane(box) and sum(gap(box, clue) > 0 for clue in in_lanes) > 1
        if re.search(r"[^0-9# ]", text) and (len(text) > 1 or text == "★"):
            notes.append((text, box, around.flat.page_box(around.framed(box)), is_clue))
    ranked = []
    for text, box, on_page, is_clue in notes:
        is_note = not text.isalpha() or text.startswith("ABC")  # a word list stands as a bank does
        is_certain = not is_clue and around.distance(box) < (_NEAREST if text.isalpha() else _NEAR)
        is_shared = around.rival(on_page, is_note) is not None
        note = LegendText(text, box=on_page, is_certain=is_certain, is_shared=is_shared)
        ranked.append((around.remoteness(on_page, is_note), note))
    return _with_whole_lists([note for _, note in sorted(ranked, key=lambda entry: entry[0])], around)


def _with_whole_lists(notes: list[LegendText], around: Surroundings) -> list[LegendText]:
    """A list of words belongs to one grid, although its end or its last column may be nearer to another."""
    boxes = {n: note.box for n, note in enumerate(notes) if note.box and note.text.isupper()}
    grids = [grid.box for grid in (around.flat.lattice, *around.others)]
    notes = list(notes)
    for parts in _lists(boxes, grids):
        lines = [n for column in parts for n in column]
        share = sum(notes[n].is_shared for n in lines) / len(lines)
        if share < 1 / 3 or len(parts) > 1:
            for n in lines:
                notes[n] = replace(notes[n], is_shared=share > 0.5)
    return notes


def _lists(boxes: dict[int, Box], grids: list[Box]) -> list[list[dict[int, Box]]]:
    """Each as its columns. They start level, and are nearer to each other than to any grid."""
    lists: list[list[dict[int, Box]]] = []
    while boxes:
        left, top, _, bottom = min(boxes.values())
        column = {n: box for n, box in boxes.items() if box[0] - left < 0.5 * (bottom - top)}
        boxes = {n: box for n, box in boxes.items() if n not in column}
        for parts in lists:
            before, after = hull(*parts[-1].values()), hull(*column.values())
            is_level = abs(before[1] - after[1]) < 0.3 * (bottom - top) and len(parts[-1]) > 2
            if is_level and gap(before, after) < min(gap(b, grid) for b in (before, after) for grid in grids):
                parts.append(column)
                break
        else:
            lists.append([column])
    return lists


def _without_numbers(lines: list[list[Piece]]) -> list[list[Piece]]:
    """Rows of bare numbers are outside clues, and their first glyph gives them away."""
    even = [line for line in lines if all(g.height > 0.85 * line_height(line) > g.width for g in line)]
    firsts = classify([line[0].ink / line[0].ink.max() for line in even])
    numbers = [
        line
        for line, (first, *_) in zip(even, firsts, strict=True)
        if look(first.label).isdigit()
        and (len(line) == 1 or look(first.label) not in "01")
        and len(line) != 2
    ]
    return [line for line in lines if line not in numbers]
