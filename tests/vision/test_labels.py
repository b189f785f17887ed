"""A puzzle's number and its key arrows are no clues, however near the grid they stand."""

import cv2
import pytest

from ingest.pages.page import Page, Word
from ingest.vision.page_grids import read_page
from tests.vision.grids import FINE, Paper
from tests.vision.test_audit import Print
from tests.vision.test_audit_margin import PROSE


def outside_clues(line):
    paper, words = Paper(), []
    paper.grid(6, 6, 60, at=(100, 120))
    for x, text in line:
        paper.text((x, 95), text, 36 if text.isdigit() else 22)
        words.append(Word(text, (x - 10 * len(text), 77, x + 10 * len(text), 113), 36))
    (grid,) = read_page(Page(1, paper.pixels(), 1, words=tuple(words))).grids
    return [mark.text for mark in grid.drawing.board.of_kind("text") if mark.at[0] < 0]


def test_a_number_at_the_head_of_a_caption_is_its_label():
    assert outside_clues([(130, "7"), (220, "Hard")]) == []


def test_a_row_of_clues_outweighs_one_word():
    assert outside_clues([(130, "7"), (190, "3"), (250, "4"), (410, "sum")]) == ["7", "3", "4"]


@pytest.mark.parametrize(("inside", "doubts"), [("12", set()), ("AB", {"unread-margin"})])
def test_the_frame_round_a_puzzle_s_number_is_no_figure(inside, doubts):
    page = Print()
    (x0, top), (x1, bottom) = page.xy(-2.1, 0.1), page.xy(-1.3, 1)
    cv2.rectangle(page.color, (x0, top), (x1, bottom), (0, 0, 0), 3)
    word = Word(inside, (x0 + 15, top + 12, x1 - 15, bottom - 12), bottom - top - 24)
    assert {code for code, _ in page.doubts(words=(*PROSE, word))} == doubts


@pytest.mark.parametrize(("fill", "letter"), [(255, "B"), (205, "B"), (205, "")])
def test_an_outlined_key_arrow_is_no_clue(fill, letter):
    paper = Paper()
    paper.grid(6, 6, 60, at=(100, 120))
    outline = [(0, -12), (24, -12), (24, -21), (42, 0), (24, 21), (24, 12), (0, 12)]
    paper.pen.polygon([((49 + x) * FINE, (270 + y) * FINE) for x, y in outline], fill, 0, FINE * 3 // 2)
    paper.text((63, 270), letter, 18)
    (grid,) = read_page(Page(1, paper.pixels(), 1)).grids
    assert [(line.at, line.direction) for line in grid.drawing.key_lines] == [((2, -1), "right")]
    assert not [mark for mark in grid.drawing.board.marks if mark.spot[1] < 0]
    assert not grid.drawing.doubts
