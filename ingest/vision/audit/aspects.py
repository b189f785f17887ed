"""What the second reader says of each cell, edge and vertex, and a board put in those terms."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import gcd
from string import ascii_uppercase, digits

import numpy as np
from numpy.typing import NDArray

from ingest.geometry import STEPS, STRAIGHT, Point, between, cell_at, step, touching
from ingest.model.board import Board, Mark

PLAIN_SHAPES = ("circle", "square", "diamond", "triangle")

# In the order of the network's outputs. The first class of each aspect is its absence.
ASPECTS: dict[str, tuple[str, ...]] = {
    "text": ("none", *digits, *ascii_uppercase, "?", "other", "several"),  # of a number, its units
    "tens": ("none", *digits),
    "count": ("none", "1", "2", "3", "4"),
    "shape": ("none", *PLAIN_SHAPES, "star", "cross", "arrow", "picture"),
    "fill": ("none", "white", "black", "gray", "colored"),
    "direction": ("none", *STEPS),
    "shade": ("none", "black", "gray", "colored"),
    "border": ("none", "border"),
    "stroke": ("none", "stroke"),
    "cage": ("none", "cage"),
    "area": ("none", "cell"),
}
_DRAWN_AS = {"firefly": "circle"}
DIGITS = slice(1, 11)  # among the classes of text
SILENT = -1  # the aspect does not apply here

# Places half a cell apart, from the far side of the first ring of outside clues.
Classes = dict[str, NDArray[np.int8]]
RING = 3


def index_of(at: Point) -> tuple[int, int]:
    return round(2 * at[0]) + RING, round(2 * at[1]) + RING


def point_at(row: int, col: int) -> Point:
    return (row - RING) / 2, (col - RING) / 2


def classes_of(board: Board) -> Classes:
    """For each aspect, the number of the class that the board has at each place."""
    grid = board.geometry()
    size = 2 * grid.rows + 5, 2 * grid.cols + 5
    classes = {aspect: np.zeros(size, np.int8) for aspect in ASPECTS}
    down, across = np.indices(size) % 2
    for aspect in ("shade", "area"):
        classes[aspect][down + across != 2] = SILENT
    for aspect in ("border", "cage"):
        classes[aspect][down + across != 1] = SILENT
    for aspect, at, name in _facts(board):
        row, col = index_of(at)
        if 0 <= row < size[0] and 0 <= col < size[1] and classes[aspect][row, col] != SILENT:
            classes[aspect][row, col] = ASPECTS[aspect].index(name)
    cells = np.pad(classes["area"] == 1, 1)
    inner = (cells[:-2, 1:-1] & cells[2:, 1:-1]) | (cells[1:-1, :-2] & cells[1:-1, 2:])
    classes["border"][~inner] = SILENT
    return classes


def crossed_places(mark: Mark) -> Iterator[Point]:
    """The centres, edges and vertices that a line or path runs through."""
    for start, end in pairwise(mark.points or touching(mark.spot)):
        down, across = round(2 * (end[0] - start[0])), round(2 * (end[1] - start[1]))
        steps = gcd(down, across) or 1
        for n in range(steps + 1):
            yield start[0] + down * n / steps / 2, start[1] + across * n / steps / 2


def cage_edges(mark: Mark) -> Iterator[Point]:
    cells = set(map(cell_at, mark.cells or ()))
    for cell in cells:
        yield from (between(cell, other) for way in STRAIGHT if (other := step(cell, way)) not in cells)


def _facts(board: Board) -> Iterator[tuple[str, Point, str]]:
    yield from (("area", cell, "cell") for cell in board.geometry().cells)
    texts = defaultdict(list)
    for mark in board.marks:
        if mark.kind == "text":
            texts[mark.spot].append(mark)
        elif mark.kind == "symbol":
            yield from _symbol_facts(mark)
        elif mark.kind == "shade" and mark.color != "white":
            yield "shade", mark.spot, _tone(mark.color)
        elif mark.kind == "border" and mark.style != "thin":
            yield "border", mark.spot, "border"
        elif mark.kind in ("line", "path"):
            yield from (("stroke", at, "stroke") for at in crossed_places(mark))
        elif mark.kind == "cage":
            yield from (("cage", at, "cage") for at in cage_edges(mark))
    for at, marks in texts.items():
        yield from ((aspect, at, name) for aspect, name in _text_facts(marks))


def _symbol_facts(mark: Mark) -> Iterator[tuple[str, Point, str]]:
    shape = _DRAWN_AS.get(mark.shape or "", mark.shape)
    yield "shape", mark.spot, shape if shape in ASPECTS["shape"] else "picture"
    if mark.shape in PLAIN_SHAPES and mark.color:
        yield "fill", mark.spot, _tone(mark.color)
    if mark.shape in ("arrow", "triangle") and mark.direction in STEPS:
        yield "direction", mark.spot, mark.direction


def _text_facts(marks: Sequence[Mark]) -> Iterator[tuple[str, str]]:
    yield "count", str(min(len(marks), 4))
    text = marks[0].text or ""
    if len(marks) > 1:
        yield "text", "several"
        return
    if len(text) == 2 and set(text) <= set(digits):
        yield "tens", text[0]
        text = text[1]
    yield "text", text if len(text) == 1 and text in ASPECTS["text"] else "other"
    if marks[0].direction in STEPS:
        yield "direction", marks[0].direction


def _tone(color: str | None) -> str:
    return color if color in ("white", "black", "gray") else "colored" if color else "black"
