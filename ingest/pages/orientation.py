"""Set a scan or picture upright by its running text. A page without any is left as it is."""

import numpy as np

from ingest.model.errors import InputError
from ingest.pages.ocr import CAPITAL, read_strips
from ingest.pages.page import Page, Pixels
from ingest.pages.textlines import Boxes, TextLine, cut_out, even_paper, find_blots, find_lines

_FEWEST_LETTERS = 12
_SAMPLE_LINES = 4
_SAMPLE_LENGTH = 900


def upright(page: Page) -> Page:
    """The shapes of the lines raise a suspicion for free; only Tesseract can confirm it."""
    paper = even_paper(page.pixels)
    blots = find_blots(paper)
    x, y, width, height = blots.T
    across = _prose(blots)
    down = _prose(np.stack([y, page.width - x - width, height, width], axis=1))
    turns = int(_count(down) > 2 * _count(across))
    lines = down if turns else across
    if _count(lines) < _FEWEST_LETTERS or (not turns and _stands_on_its_feet(lines)):
        return page
    try:
        as_is, flipped = _legibility(np.ascontiguousarray(np.rot90(paper, turns)), lines)
    except InputError:
        return page
    if max(as_is, flipped) < max(8, 3 * min(as_is, flipped)):
        return page
    return page.turned(turns if as_is > flipped else turns + 2)


def _prose(blots: Boxes) -> list[TextLine]:
    return [line for line in find_lines(blots) if len(line.letters) >= 6 and line.is_wordy]


def _count(lines: list[TextLine]) -> int:
    return sum(len(line.letters) for line in lines)


def _stands_on_its_feet(lines: list[TextLine]) -> bool:
    """In Latin type far more letters rise above the rest than hang below them."""
    ragged_tops = ragged_bottoms = 0
    for line in lines:
        tops, bottoms = (np.abs(edge - np.median(edge)) > 0.15 * line.height for edge in line.levelled())
        ragged_tops += int(tops.sum())
        ragged_bottoms += int(bottoms.sum())
    return ragged_tops > 1.5 * ragged_bottoms + 1


def _legibility(paper: Pixels, lines: list[TextLine]) -> tuple[int, int]:
    """How many letters of the longest lines read as words, as they are and upside down."""
    longest = sorted(lines, key=lambda line: -len(line.letters))[:_SAMPLE_LINES]
    strips = [cut_out(paper, line, CAPITAL)[0][:, :_SAMPLE_LENGTH] for line in longest]
    letters = [0, 0]
    for index, reading in read_strips([*strips, *(strip[::-1, ::-1] for strip in strips)]):
        word = reading.text.strip(".,:;()")
        if reading.confidence >= 80 and len(word) >= 3 and word.isalpha():
            letters[index >= len(strips)] += len(word)
    return letters[0], letters[1]
