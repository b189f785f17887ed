"""Words into lines. A wide gap ends a line, so that captions side by side stay apart."""

import math
import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from statistics import median

from ingest.geometry import Box
from ingest.layout.boxes import around, centre, holds
from ingest.layout.page import PageWords
from ingest.pages.words import Word, is_unspaced

_WIDEST_SPACE = 1.1  # type sizes
_WIDEST_TAB = 3.0  # after a heading's number
_SAME_SIZE = 1.12  # OCR measures type no better
_NUMBERING = re.compile(r"[A-Z]?[\d.]*\d[.):]?(?: ?[-–—] ?[A-Z]?[\d.]+)?")
_LIGATURES = {code: unicodedata.normalize("NFKC", chr(code)) for code in range(0xFB00, 0xFB07)}


@dataclass(frozen=True)
class Typeface:
    size: float
    bold: bool

    def matches(self, other: "Typeface") -> bool:
        return not self.outranks(other) and not other.outranks(self)

    def outranks(self, other: "Typeface") -> bool:
        if max(self.size, other.size) > _SAME_SIZE * min(self.size, other.size):
            return self.size > other.size
        return self.bold and not other.bold


@dataclass(frozen=True, eq=False)
class Line:
    words: tuple[Word, ...]
    text: str
    box: Box
    style: Typeface

    @classmethod
    def of(cls, words: Sequence[Word]) -> "Line":
        lettered = [word for word in words if any(map(str.isalnum, word.text))] or words
        # A heading's aside may be in lighter type.
        named = next(
            (lettered[:n] for n, word in enumerate(lettered) if n and word.text[0] in "(["), lettered
        )
        # Few Japanese fonts have a bold face.
        latin = [word for word in named if not is_unspaced(word.text)] or named
        style = Typeface(median(word.size for word in named), all(word.bold for word in latin))
        spaced = (
            word.text if _is_one_run(before, word) else f" {word.text}" for before, word in pairwise(words)
        )
        text = (words[0].text + "".join(spaced)).translate(_LIGATURES)
        return cls(tuple(words), text, around(word.box for word in words), style)

    @property
    def sideways(self) -> bool:
        return self.words[0].turns != 0


def _is_one_run(before: Word, word: Word) -> bool:
    """OCR cuts Chinese and Japanese into words, which print does not."""
    is_close = word.box[0] - before.box[2] < 0.25 * word.size
    return is_close and is_unspaced(before.text[-1]) and is_unspaced(word.text[0])


def levelled(page: PageWords) -> PageWords:
    """A skewed scan turned back, so that "above" and "beside" mean what they do on paper."""
    ends = [
        (centre(run[0].box), centre(run[-1].box))
        for run in _runs([word for word in page.words if not word.turns])
        if len(run) >= 5
    ]
    angle = median([math.atan2(b[1] - a[1], b[0] - a[0]) for a, b in ends] or [0])
    if abs(angle) < 0.002:
        return page

    def turn(box: Box) -> Box:
        x, y = centre(box)
        right, down = angle * (y - page.height / 2), -angle * (x - page.width / 2)
        return box[0] + right, box[1] + down, box[2] + right, box[3] + down

    return replace(
        page,
        words=tuple(replace(word, box=turn(word.box)) for word in page.words),
        links=tuple(replace(link, box=turn(link.box)) for link in page.links),
        grids=tuple(replace(grid, box=turn(grid.box)) for grid in page.grids),
    )


def find_lines(page: PageWords) -> list[Line]:
    """The lines outside the grids, from the top down."""
    words = [
        word
        for word in page.words
        if word.text and word.size > 0 and not any(holds(grid.box, centre(word.box)) for grid in page.grids)
    ]
    lines = [Line.of(run) for turns in (0, 1, 3) for run in _runs([w for w in words if w.turns == turns])]
    return sorted(lines, key=lambda line: (line.box[1], line.box[0]))


def _as_read(word: Word) -> Box:
    x0, top, x1, bottom = word.box
    return {1: (top, -x1, bottom, -x0), 3: (-bottom, x0, -top, x1)}.get(word.turns, word.box)


def _runs(words: Sequence[Word]) -> list[list[Word]]:
    """Each word follows its neighbour on the left, which holds on a slope too."""
    runs: list[list[Word]] = []
    within_reach: list[tuple[Box, list[Word]]] = []
    for word in sorted(words, key=_as_read):
        box = _as_read(word)
        within_reach = [
            (end, run) for end, run in within_reach if box[0] - end[2] < _WIDEST_TAB * run[-1].size
        ]
        for index, (end, run) in enumerate(within_reach):
            if abs(end[3] - box[3]) < 0.45 * min(word.size, run[-1].size) and _follows(
                run, word, box[0] - end[2]
            ):
                run.append(word)
                within_reach[index] = box, run
                break
        else:
            runs.append([word])
            within_reach.append((box, runs[-1]))
    return runs


def _follows(run: list[Word], word: Word, gap: float) -> bool:
    small, large = sorted((run[-1].size, word.size))
    if large > 1.8 * small or gap < -small:
        return False
    if gap < _WIDEST_SPACE * small:
        return True
    is_numbering = len(run) <= 3 and _NUMBERING.fullmatch(" ".join(w.text for w in run)) is not None
    return is_numbering and large < _SAME_SIZE * small and word.text[:2].isalpha() and len(word.text) > 1
