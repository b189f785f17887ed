"""The words of a page that has no text layer."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

import numpy as np

from ingest.geometry import Box
from ingest.pages.page import Page, Pixels
from ingest.pages.tesseract import OcrWord, recognise
from ingest.pages.textlines import TextLine, cut_out, even_paper, find_blots, find_lines
from ingest.pages.words import Word, is_unspaced

CAPITAL = 26  # pixels high, as Tesseract is shown them
_LEADING = 20
_TALLEST_COLUMN = 20_000  # Tesseract refuses more than 32,767 pixels a side
_CAPITAL_SHARE = 0.72  # of the type size
_FEW_WORDS = 8
_SURE = 35  # of 100
_BOLD = 1.25  # times the usual stroke of the page


def lacks_text(page: Page) -> bool:
    """A scan may still carry a page number, or the scanner's stamp."""
    spaced = sum(word.text.isalpha() and len(word.text) > 1 for word in page.words)
    # Chinese and Japanese run their words together.
    return spaced + sum(is_unspaced(letter) for word in page.words for letter in word.text) / 2 < _FEW_WORDS


def read_words(page: Page, skip: Sequence[Box], language: str | None = None) -> tuple[Word, ...]:
    """The words that are neither in these boxes nor in `page.words`.

    Raises InputError if there is text and Tesseract can't be had.
    """
    paper = even_paper(page.pixels)
    lines = find_lines(find_blots(paper, [*skip, *(word.box for word in page.words)]))
    wordy = [line for line in lines if line.is_wordy]
    if not wordy:
        return ()
    smallest = 0.8 * min(line.height for line in wordy)
    lines = [line for line in lines if line in wordy or line.height >= smallest]
    return tuple(_read_lines(paper, lines, language))


def _read_lines(paper: Pixels, lines: Sequence[TextLine], language: str | None) -> Iterator[Word]:
    cuts = [cut_out(paper, line, CAPITAL) for line in lines]
    by_line: dict[int, list[OcrWord]] = defaultdict(list)
    for index, word in read_strips([strip for strip, _ in cuts], language):
        by_line[index].append(word)
    strokes = {index: _stroke(cuts[index][0]) for index in by_line}
    usual = float(np.median([strokes[index] for index in by_line for _ in by_line[index]] or [0]))
    for index, found in by_line.items():
        # Pictures and clues come back as words too, but never as sure ones.
        if max(word.confidence for word in found) < _SURE:
            continue
        line, (strip, matrix) = lines[index], cuts[index]
        size = line.height / _CAPITAL_SHARE
        for word in found:
            x0, x1 = (float(matrix[0] @ (x, len(strip) / 2, 1)) for x in word.box[::2])
            baseline = line.baseline + ((x0 + x1) / 2 - line.left) * line.slope
            box = x0, baseline - 0.8 * size, x1, baseline + 0.2 * size
            yield Word(word.text, box, size, bold=strokes[index] > _BOLD * usual)


def _stroke(strip: Pixels) -> float:
    """The mean length of a row's runs of ink."""
    starts = np.count_nonzero((strip[:, 1:] < 165) & (strip[:, :-1] >= 165))
    return float((255 - strip[strip < 220]).sum() / 255 / max(1, starts))


def read_strips(strips: Sequence[Pixels], language: str | None = None) -> Iterator[tuple[int, OcrWord]]:
    """Each word with the index of its strip.

    Stacked in one column, lines cost one run of Tesseract and are spared its guesses at the layout.
    """
    tops = np.cumsum([0, *(len(strip) + _LEADING for strip in strips)])
    first = 0
    while first < len(strips):
        end = max(first + 1, int(np.searchsorted(tops, tops[first] + _TALLEST_COLUMN)) - 1)
        width = min(_TALLEST_COLUMN, max(strip.shape[1] for strip in strips[first:end]))
        column = np.full((tops[end] - tops[first], width), 255, np.uint8)
        for strip, top in zip(strips[first:end], tops[first:end] - tops[first], strict=True):
            column[top : top + len(strip), : strip.shape[1]] = strip[:, :width]
        for word in recognise(np.pad(column, ((_LEADING, 0), (0, 0)), constant_values=255), language):
            middle = tops[first] + (word.box[1] + word.box[3] - _LEADING) / 2
            yield int(np.clip(np.searchsorted(tops, middle) - 1, first, end - 1)), word
        first = end
