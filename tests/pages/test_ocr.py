import subprocess
import sys

import numpy as np
import pytesseract
import pytest
from PIL import ImageDraw

from ingest.model.errors import InputError
from ingest.pages.ocr import lacks_text, read_words
from ingest.pages.page import Page
from tests.pages.making import BLOCK, RULES, block_of, draw_page, first_page, pdf, printed, saved, text_of

PAGE = printed()


def page_of(image):
    return Page(1, np.array(image), 1.0)


def clue_grid(canvas):
    canvas.grid(range(60, 361, 30), range(200, 501, 30))
    canvas.setFont("Helvetica", 18)
    for index in range(100):
        canvas.drawCentredString(75 + index % 10 * 30, 208 + index // 10 * 30, str(index * 7 % 23))


@pytest.fixture
def no_tesseract(monkeypatch):
    monkeypatch.setattr(pytesseract.pytesseract, "tesseract_cmd", "no-such-tesseract")


@pytest.fixture
def tesseract_forbidden(monkeypatch):
    monkeypatch.setattr(pytesseract, "run_and_get_output", lambda *_, **__: pytest.fail("Tesseract was run"))


def test_a_skewed_grey_scan_gives_its_words_in_place():
    scan = PAGE.rotate(2, resample=2, center=(280, 260), fillcolor=255).point(lambda grey: 30 + grey * 0.7)
    words, typed = read_words(page_of(scan), []), first_page(pdf()).words
    assert text_of(words) == text_of(typed)
    assert words[0].box == pytest.approx(typed[0].box, abs=8)
    assert [word.size for word in words] == pytest.approx([word.size for word in typed], rel=0.12)


def test_a_bold_heading_in_the_size_of_the_text_is_seen_as_bold():
    def draw(canvas):
        draw_page(canvas)
        canvas.setFont("Helvetica-Bold", 11)
        canvas.drawString(60, 400, "Simple Loop")

    words = read_words(page_of(printed(draw)), [(0, 0, 1200, 310)])
    assert text_of(word for word in words if word.bold) == "Simple Loop"
    assert text_of(word for word in words if not word.bold) == " ".join(RULES)


def test_a_heading_on_a_dark_bar():
    def draw(canvas):
        canvas.rect(40, 490, 340, 32, fill=1)
        canvas.setFillGray(1)
        canvas.setFont("Helvetica-Bold", 16)
        canvas.drawString(100, 500, "Killer Sudoku")

    assert text_of(read_words(page_of(printed(draw)), [])) == "Killer Sudoku"


@pytest.mark.parametrize("turns", [1, 2, 3])
def test_a_scan_is_set_upright(turns):
    page = first_page(saved(PAGE.rotate(90 * turns, expand=True)))
    assert np.array_equal(page.pixels, np.asarray(PAGE))
    if turns == 2:
        x0, top, x1, bottom = (side * 200 / 72 for side in BLOCK)
        shown = PAGE.width - x1, PAGE.height - bottom, PAGE.width - x0, PAGE.height - top
        assert block_of(page) == pytest.approx(shown, abs=2)


def test_an_upright_scan_and_a_bare_grid_cost_no_tesseract(tesseract_forbidden):
    assert first_page(saved(PAGE)).turns == 0
    grid = first_page(saved(printed(clue_grid).rotate(180)))
    assert (grid.turns, read_words(grid, [])) == (0, ())
    dashes = PAGE.point(lambda _: 255)
    for x in range(100, 900, 16):
        ImageDraw.Draw(dashes).rectangle((x, 100, x + 13, 113), fill=0)
    assert read_words(page_of(dashes), []) == ()


def test_words_of_the_text_layer_are_not_read_again(tesseract_forbidden):
    page = first_page(pdf())
    assert (lacks_text(page), read_words(page, [])) == (False, ())
    assert lacks_text(first_page(pdf(clue_grid)))


def test_without_tesseract_a_page_still_opens(no_tesseract):
    page = first_page(saved(PAGE.rotate(180)))
    assert page.turns == 0
    with pytest.raises(InputError, match="apt install tesseract-ocr") as caught:
        read_words(page, [])
    assert caught.value.code == "tesseract-missing"


@pytest.mark.parametrize(
    ("script", "code"),
    [
        ("raise SystemExit(139)", "tesseract-failed"),
        ("", "tesseract-failed"),
        ("import time; time.sleep(60)", "tesseract-timeout"),
    ],
    ids=["crashes", "writes-nothing", "hangs"],
)
def test_a_broken_tesseract(monkeypatch, script, code):
    start = subprocess.Popen
    monkeypatch.setattr(
        subprocess, "Popen", lambda _, **options: start([sys.executable, "-c", script], **options)
    )
    if code == "tesseract-timeout":
        monkeypatch.setattr("ingest.pages.tesseract.TIMEOUT", 0.1)
    with pytest.raises(InputError) as caught:
        read_words(page_of(PAGE), [])
    assert caught.value.code == code


def test_a_language_that_is_not_installed_says_how_to_get_it():
    with pytest.raises(InputError, match="apt install tesseract-ocr-klingon") as caught:
        read_words(page_of(PAGE), [], "eng+klingon")
    assert caught.value.code == "tesseract-language"
