"""Brute force for the genres of digits, lines and divisions. Only `solver_answers` uses the solver."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from itertools import product

from ingest.genres import find_genre
from ingest.notation.sketch import sketch
from tests.genres.attempts import SIDES, beside, groups


def draw(cells="", **parts):
    """`sketch` on one line: a semicolon ends a row."""
    parts = {name: part.replace(";", "\n") if isinstance(part, str) else part for name, part in parts.items()}
    return sketch(cells.replace(";", "\n"), **parts)


def middle(a, b):
    return (a[0] + b[0]) / 2, (a[1] + b[1]) / 2


def onward(cell, direction, steps=1):
    return cell[0] + SIDES[direction][0] * steps, cell[1] + SIDES[direction][1] * steps


class Page:
    """A board in plain sets and dicts."""

    def __init__(self, board):
        self.height, self.width, self.params = board.rows, board.cols, board.params
        self.cells = frozenset(product(range(board.rows), range(board.cols))) - set(board.holes)
        self.rows = [sorted(cell for cell in self.cells if cell[0] == r) for r in range(board.rows)]
        self.cols = [sorted(cell for cell in self.cells if cell[1] == c) for c in range(board.cols)]
        self.pairs = [(a, b) for a in sorted(self.cells) for b in beside(a) & self.cells if a < b]
        self.shades = {mark.at: mark.color for mark in board.of_kind("shade")}
        self.borders = {mark.at for mark in board.of_kind("border")}
        self.symbols = {mark.at: mark for mark in board.of_kind("symbol")}
        self.written = board.of_kind("text")
        self.texts = {mark.at: mark.text for mark in self.written if mark.at in self.cells}
        self.numbers = {at: int(text) for at, text in self.texts.items() if text.isdigit()}
        self.regions = groups(
            self.cells, lambda a: {b for b in beside(a) if middle(a, b) not in self.borders}
        )
        self.region = {cell: region for region in self.regions for cell in region}
        self.views = {}  # by a line's cells as seen from one side: its clues, farthest first
        for mark in sorted(
            self.written, key=lambda mark: -max(mark.at) if min(mark.at) >= 0 else min(mark.at)
        ):
            if mark.at not in self.cells:
                r, c = mark.at
                line = self.rows[r] if 0 <= r < board.rows else self.cols[c]
                self.views.setdefault(tuple(line if min(r, c) < 0 else line[::-1]), []).append(mark.text)


@dataclass
class Trial:
    """How to judge a genre by trying everything, and how to make small random boards of it."""

    attempts: Callable  # page -> every attempt at an answer
    referee: Callable  # page, attempt -> for each rule, whether it is kept
    answer: Callable  # page, attempt -> the places and texts of the marks that the solver would add
    size: tuple
    tokens: str = ""
    clues: int = 2
    regions: int = 0
    outside: str = ""
    on: str = "cells"  # or "edges" too, or "vertices" too
    params: dict | None = None
    deal: Callable | None = None  # random -> the tokens of one board, where they depend on each other

    def random_sketch(self, random):
        rows, cols = self.size
        cells = list(product(range(rows), range(cols)))
        tokens = self.deal(random) if self.deal else random.choices(self.tokens.split() or ".", k=self.clues)
        if self.on != "cells":
            inner = product(range(1, 2 * rows), range(1, 2 * cols))
            spots = [(r, c) for r, c in inner if r % 2 or c % 2 or self.on == "vertices"]
            signs = dict(zip(random.sample(spots, len(tokens)), tokens, strict=True))
            return {"fine": _table(signs, 2 * rows + 1, 2 * cols + 1)}
        signs = dict(zip(random.sample(cells, len(tokens)), tokens, strict=True))
        drawn = {"cells": _table(signs, rows, cols), **(self.params or {})}
        if self.regions:
            names = dict(zip(random.sample(cells, self.regions), "abcdef", strict=False))
            while len(names) < len(cells):
                cell = random.choice(cells)
                if cell not in names and (known := sorted(beside(cell) & names.keys())):
                    names[cell] = names[random.choice(known)]
            drawn["regions"] = _table(names, rows, cols)
        for side in random.sample(("top", "bottom", "left", "right"), 2) if self.outside else ():
            length = cols if side in ("top", "bottom") else rows
            drawn[side] = " ".join(random.choices(self.outside.split(), k=length))
        return drawn

    def judge(self, board):
        """The right answers, and for each rule the answers that break it and no other."""
        page = Page(board)
        right, nearly = Counter(), {}
        for attempt in self.attempts(page):
            broken = [rule for rule, kept in self.referee(page, attempt).items() if not kept]
            if not broken:
                right[tuple(sorted(self.answer(page, attempt)))] = 1
            elif len(broken) == 1:
                nearly.setdefault(broken[0], []).append(attempt)
        return right, nearly


def _table(signs, rows, cols):
    return ";".join(" ".join(signs.get((r, c), ".") for c in range(cols)) for r in range(rows))


def solver_answers(genre, board, variants=()):
    found = find_genre(genre).solutions(board, variants, timeout=60)
    return Counter(tuple(sorted((mark.at, mark.text or "") for mark in marks)) for marks in found)
