"""What the margin's audit passes over, and what it must not."""

import cv2
import pytest
from PIL import Image, ImageDraw, ImageFont

from ingest.model.drawing import Drawing
from ingest.model.legend import LegendText
from ingest.pages.page import Word
from ingest.pipeline.margin import loose_ends
from tests.vision.test_audit import BOARD, Print

PROSE = tuple(Word("words", (10 + 60 * n, 5, 60 + 60 * n, 20), 15) for n in range(9))


def write(page, words, at, scale=1.5):
    (width, height), _ = cv2.getTextSize(words, cv2.FONT_HERSHEY_DUPLEX, scale, 2)
    x, y = page.xy(*at)
    corner = x - width // 2, y + height // 2
    cv2.putText(page.color, words, corner, cv2.FONT_HERSHEY_DUPLEX, scale, (0, 120, 0), 2)


def test_a_row_of_lost_clues_is_no_caption_however_close_they_stand():
    page = Print()
    for col in (1, 2, 3):
        write(page, "5", (-1, col - 0.2))
        cv2.arrowedLine(
            page.color, page.xy(-1.3, col + 0.28), page.xy(-0.7, col + 0.28), (0, 120, 0), 3, 8, 0, 0.2
        )
    assert page.doubts() == {("unread-margin", (-1, 2))}


def test_a_lost_stack_beside_its_row_is_no_caption():
    page = Print()
    write(page, "1 2 1", (2, -1.5), 1.2)
    assert {code for code, _ in page.doubts()} == {"unread-margin"}


@pytest.mark.parametrize("caption", ["Puzzle 12", "Example", "No. 7 (hard)"])
def test_a_picture_s_caption_is_left_to_ocr(caption):
    page = Print()
    picture = Image.fromarray(page.color)  # OpenCV's own typeface changes with its version
    ImageDraw.Draw(picture).text(page.xy(-1, 2.5), caption, (0, 120, 0), ImageFont.load_default(36), "mm")
    page.color[:] = picture
    assert page.doubts() == set()


def test_a_badge_is_passed_over_only_at_the_head_of_a_caption():
    page = Print()
    cv2.circle(page.color, page.xy(-1.5, 0.5), round(0.38 * page.lattice.pitch), (0, 0, 0), -1)
    assert page.doubts() == {("unread-margin", (-1.5, 0.5))}
    write(page, "by Somebody", (-1.5, 3.3))
    assert page.doubts() == set()


def test_the_arrow_before_answer_circles_is_theirs_but_not_one_before_clues():
    page = Print()
    cv2.arrowedLine(page.color, page.xy(6.5, -0.4), page.xy(6.5, 0.2), (0, 0, 0), 8, 8, 0, 0.5)

    def boxes(reach):
        return [(*page.xy(6.5 - reach, c - reach), *page.xy(6.5 + reach, c + reach)) for c in (1, 2, 3)]

    assert page.doubts(read=boxes(0.6)) == set()
    assert page.doubts(read=boxes(0.3)) == {("unread-margin", (6.5, 0))}


def test_a_logo_is_furniture_only_at_the_foot_of_its_page():
    page = Print()
    write(page, "PUZZLEDOM", (6.9, 3), 1.2)
    assert {code for code, _ in page.doubts(words=PROSE)} == {"unread-margin"}
    page.color = page.color[: page.xy(7.3, 0)[1] + 8]
    assert page.doubts(words=PROSE) == set()


def test_a_number_that_continues_the_next_grid_s_stack_is_that_grid_s():
    page = Print()
    write(page, "3", (6.5, 2))
    assert page.doubts() == {("unread-margin", (6.5, 2))}
    assert page.doubts(others=[(*page.xy(7.2, 1.8), *page.xy(7.8, 2.2))]) == set()


def test_a_word_list_stands_together_and_scattered_capitals_are_none():
    def beside(*lines):
        legend = tuple(LegendText(word, box=(x, y, x + 80, y + 20)) for word, x, y in lines)
        found, doubts = loose_ends(Drawing(BOARD, legend=legend), BOARD)
        return [*found, *(doubt.code for doubt in doubts)]

    assert beside(("OAK", 0, 0), ("ELM", 0, 30), ("ASH", 0, 60), ("YEW", 400, 0)) == [
        "OAK",
        "YEW",
        "ELM",
        "ASH",
    ]
    assert beside(("OAK", 0, 0), ("E#M", 0, 30), ("ASH", 0, 60)) == ["OAK", "ASH", "unread-margin"]
    assert beside(("NEWS", 0, 0), ("SP#RT", 500, 300), ("TV", 0, 600)) == []
    assert beside(("N###", 0, 0), ("S##", 0, 30), ("T#I#", 0, 60)) == []
