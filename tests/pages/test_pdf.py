from io import BytesIO

import numpy as np
import pypdfium2 as pdfium
import pytest
from PIL import Image
from reportlab.lib.pdfencrypt import StandardEncryption
from reportlab.lib.utils import ImageReader

from ingest.model.errors import InputError
from ingest.pages.page import PIXEL_BUDGET
from ingest.pages.source import open_pages
from tests.pages.making import BLOCK, RULES, block_of, draw_page, first_page, pdf, text_of

TEXT = " ".join(("Akari Puzzle", *RULES))


def altered(data, change):
    document = pdfium.PdfDocument(data)
    change(document[0])
    file = BytesIO()
    document.save(file)
    return file.getvalue()


def sideways(canvas):
    canvas.translate(600, 0)
    canvas.rotate(90)
    draw_page(canvas)


def offset(canvas):
    canvas.translate(50, 70)
    draw_page(canvas)


def refusal(data, password=None):
    with pytest.raises(InputError) as caught:
        first_page(data, password)
    return caught.value.code


def test_words_and_links_lie_on_their_pixels():
    def linked(canvas):
        draw_page(canvas)
        canvas.linkURL("https://example.org/p?" + "x" * 9000, (100, 260, 160, 300))

    page = first_page(pdf(linked))
    akari, *_, wall = page.words
    assert text_of(page.words) == TEXT
    assert page.to_source(akari.box) == pytest.approx((100, 84, 150, 104), abs=1)
    assert (akari.bold, wall.bold) == (True, False)
    assert [(len(link.url), page.to_source(link.box)) for link in page.links] == [
        (9022, pytest.approx(BLOCK, abs=1))
    ]


@pytest.mark.parametrize(
    "data",
    [
        altered(pdf(sideways, (600, 420)), lambda page: page.set_rotation(90)),
        altered(pdf(offset, (600, 800)), lambda page: page.set_cropbox(50, 70, 470, 670)),
        b"junk from a mail program\n" + pdf(),
    ],
    ids=["rotated", "cropped", "junk-first"],
)
def test_a_page_is_read_as_displayed(data):
    page, plain = first_page(data), first_page(pdf())
    assert text_of(page.words) == TEXT
    assert page.words[0].box == pytest.approx(plain.words[0].box, abs=1)
    assert block_of(page) == pytest.approx(BLOCK, abs=1)
    with open_pages(data) as pages:
        assert np.asarray(pages.crop(1, BLOCK))[4:-4, 4:-4].max() == 0


def test_sideways_text_turns_the_page_and_boxes_turn_back():
    page = first_page(pdf(sideways, (600, 420)))
    assert text_of(page.words) == TEXT
    assert page.height > page.width
    assert block_of(page) == pytest.approx((300, 260, 340, 320), abs=1)


def test_a_stamp_up_the_margin_turns_nothing():
    def stamped(canvas):
        canvas.rotate(90)
        canvas.drawString(100, -15, "Downloaded from the library of puzzles")

    page = first_page(pdf(stamped))
    assert (page.turns, {word.turns for word in page.words}) == (0, {3})


def test_text_without_rendering_is_the_same():
    with open_pages(pdf(pages=30)) as pages:
        page = pages.page(1)
        texts = [pages.text(number) for number in range(1, 31)]
    assert {(text.width, text.height, text.words) for text in texts} == {
        (page.width, page.height, page.words)
    }


def test_unseen_and_doubled_words_are_left_out():
    def tricky(canvas):
        for shift in (0, 0.4):
            canvas.drawString(50 + shift, 500, "Twice 33")
        canvas.rect(40, 390, 100, 14, fill=1)
        canvas.setFillGray(1)
        canvas.drawString(50, 300, "White")
        canvas.setFillGray(0)
        canvas.drawString(50, 400, "Invisible", mode=3)

    assert text_of(first_page(pdf(tricky)).words) == "Twice 33"


def test_yellow_ink_stays_visible():
    def yellow(canvas):
        canvas.setFillColorRGB(1, 1, 0)
        canvas.rect(100, 100, 1, 50, stroke=0, fill=1)

    assert first_page(pdf(yellow)).pixels.min() < 170


def test_passwords():
    locked = pdf(encrypt=StandardEncryption("open", "owner", strength=128))
    assert [refusal(locked, given) for given in (None, "shut", "鍵")] == [
        "password-needed",
        *["wrong-password"] * 2,
    ]
    assert text_of(first_page(locked, "open").words) == TEXT
    no_copying = pdf(encrypt=StandardEncryption("", "owner", canCopy=0))
    assert text_of(first_page(no_copying, "meant for another file").words) == TEXT


@pytest.mark.parametrize(
    ("data", "code"),
    [
        (b"", "empty-file"),
        (b"<!DOCTYPE html><title>Sign in</title>", "web-page"),
        (b"PK\x03\x04", "unsupported-file"),
        (pdf()[:700], "truncated-file"),
        (pdf().rpartition(b"startxref")[0], "truncated-file"),  # which PDFium would open
        (b"%PDF-1.4\nnothing\n%%EOF", "damaged-file"),
    ],
    ids=["empty", "html", "zip", "half", "no-end", "hollow"],
)
def test_refusals(data, code):
    assert refusal(data) == code


@pytest.mark.parametrize("limit", ["source.MAX_PAGES", "source.MAX_FILE_BYTES", "pdf.MAX_PAGE_PIXELS"])
def test_limits(monkeypatch, limit):
    data = pdf(lambda canvas: canvas.drawImage(ImageReader(Image.new("L", (9, 9))), 0, 0), pages=3)
    monkeypatch.setattr(f"ingest.pages.{limit}", 2)
    assert refusal(data) == "too-large"


def test_a_huge_page_is_rendered_within_the_budget():
    with open_pages(pdf(size=(14_400, 14_400))) as pages:
        text = pages.text(1)
    assert text.width * text.height == pytest.approx(PIXEL_BUDGET, rel=0.01)


def test_a_crop_outside_the_page_is_empty():
    with open_pages(pdf()) as pages:
        assert pages.crop(1, (900, 900, 950, 950)).size == (0, 0)
