"""Prose and lines near a grid, which are not its clues however near they stand."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from ingest.geometry import Box
from ingest.pages.page import Word
from ingest.vision.reader.flat import FlatGrid
from ingest.vision.reader.pieces import SPECK, Piece, bounds
from ingest.vision.reader.spelling import words

_PROSE = re.compile(r"[a-z].|.[a-z]|[().,:;]")


def prose_boxes(text: Sequence[Word]) -> list[Box]:
    """The text layer's words with small letters or stops in them, and the words next to those."""
    boxes = np.array([word.box for word in text]).reshape(-1, 4)
    prose = np.array([bool(_PROSE.search(word.text)) for word in text], bool)
    for index in np.flatnonzero(~prose).tolist():
        x0, top, x1, bottom = boxes[index]
        gaps = np.maximum(boxes[:, 0] - x1, x0 - boxes[:, 2])
        level = (boxes[:, 1] < (top + bottom) / 2) & (boxes[:, 3] > (top + bottom) / 2)
        prose[index] = (prose & level & (gaps < 0.5 * text[index].size)).any()
    return [word.box for word, is_prose in zip(text, prose, strict=True) if is_prose]


def with_labels_as_prose(text: Sequence[Word], grid: Box) -> list[Word]:
    """The 7 of "7  Hard  by A. Setter" over a grid is no clue: no row of clues has words in it."""
    x0, top, x1, bottom = grid
    level_with_clues = [
        word
        for word in text
        if x0 - word.size < word.box[0] < x1 and not top < (word.box[1] + word.box[3]) / 2 < bottom
    ]

    def is_label(word: Word) -> bool:
        line = [other for other in level_with_clues if abs(other.box[3] - word.box[3]) < 0.3 * word.size]
        return len(line) > 1 and 2 * sum(not _PROSE.search(other.text) for other in line) <= len(line)

    labels = {word for word in level_with_clues if not _PROSE.search(word.text) and is_label(word)}
    return [replace(word, text=f"({word.text})") if word in labels else word for word in text]


def on_a_line(flat: FlatGrid, piece: Piece) -> bool:
    """A dash of a grid line that runs on, or a side of a clue's box."""
    row, col = flat.point(piece.y, piece.x)
    thin = 0.12 * flat.size
    level, upright = (
        piece.height < thin and abs(row % 1 - 0.5) < 0.08,
        piece.width < thin and abs(col % 1 - 0.5) < 0.08,
    )
    is_long = piece.extent > 0.75 * flat.size
    return (level and (is_long or -1 < row < flat.rows)) or (upright and (is_long or -1 < col < flat.cols))


def prose_among(flat: FlatGrid, pieces: list[Piece]) -> set[Piece]:
    """Lines of text that pay no heed to the lanes."""
    prose: set[Piece] = set()
    size = flat.size
    letters = [p for p in pieces if p.height >= SPECK * size and not on_a_line(flat, p)]
    lines = [bounds(line) for line in words(letters, 0.9) if _runs_on(flat, line)]
    for left, top, right, bottom in lines:
        height = bottom - top
        # A word too short to tell may stand between two stretches of one line.
        onward = (x for x, y, _, _ in lines if abs(y - top) < height / 2 and 0 < x - right < 3 * height)
        start, end = left - 0.6 * height, max(onward, default=right) + 0.6 * height
        prose.update(p for p in pieces if top <= p.y <= bottom and start <= p.x <= end)
    return prose


def _runs_on(flat: FlatGrid, line: list[Piece]) -> bool:
    left, top, right, bottom = bounds(line)
    row, _ = flat.point((top + bottom) / 2, 0)
    clusters = words(line, 0.3)
    if -0.5 < row < flat.rows - 0.5:  # beside the grid, where stacked clues run along the line
        return max(map(len, clusters)) > 3 or (len(line) > 2 and abs(row - round(row)) > 0.25)
    if len(line) < 3 or right - left < 0.9 * flat.size:
        return False
    by_lane: dict[int, list[Piece]] = defaultdict(list)
    for piece in line:
        by_lane[round(flat.point(0, piece.x)[1])].append(piece)
    astray = 0
    for lane, members in by_lane.items():
        start, _, end, _ = bounds(members)
        uneven = min(p.height for p in members) < 0.8 * max(p.height for p in members)
        off = abs(flat.point(0, (start + end) / 2)[1] - lane)
        astray += (
            len(members) > 3 or end - start > flat.size or off > 0.15 or uneven or not 0 <= lane < flat.cols
        )
    return astray > 0.3 * len(by_lane)
