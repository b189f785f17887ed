"""PDFs and pictures as other programs leave them."""

import shutil
from io import BytesIO

import numpy as np
import pillow_heif
import pytesseract
import pytest
from reportlab.pdfbase.pdfdoc import PDFArray, PDFDictionary, PDFName, PDFString

from ingest.model.errors import InputError
from ingest.pages.sniff import file_kind
from ingest.pages.source import open_pages
from ingest.pages.tesseract import PROGRAM_VARIABLE, recognise
from tests.pages.making import block_of, draw_page, first_page, pdf, printed, saved

AKARI = "https://puzz.link/p?akari/3/3/j4j"
PAGE = printed().crop((100, 200, 1100, 1000))


def refusal(data):
    with pytest.raises(InputError) as error:
        first_page(data)
    return error.value.code


def test_a_phones_heic_photo():
    photo = BytesIO()
    pillow_heif.from_pillow(PAGE.convert("RGB")).save(photo, enc_params={"preset": "ultrafast"})
    assert block_of(first_page(photo.getvalue())) == pytest.approx(block_of(first_page(saved(PAGE))), abs=2)
    assert refusal(photo.getvalue()[:2000]) == "damaged-file"


def test_a_tiffs_thumbnail_is_no_page():
    thumbnail = PAGE.resize((100, 80))
    data = saved(
        thumbnail, "TIFF", save_all=True, append_images=[PAGE.copy(), PAGE.copy()], tiffinfo={254: 2}
    )
    paged, reduced = (b"\xfe\0\4\0\1\0\0\0" + bytes([kind]) for kind in (2, 1))
    with open_pages(data.replace(paged, reduced, 1)) as pages:
        assert (pages.count, pages.text(1).width) == (2, PAGE.width)


def test_zeros_after_a_pdf_are_harmless_but_not_in_place_of_its_end():
    data = pdf()
    assert np.array_equal(first_page(data + bytes(9000)).pixels, first_page(data).pixels)
    assert refusal(data[: len(data) // 2] + bytes(9000)) == "truncated-file"


def test_a_pdf_without_pages_is_not_taken_for_the_locked_one_before_it():
    empty = b"%PDF-1.4\n1 0 obj<</Type/Catalog/Pages 2 0 R>>endobj\n"
    empty += b"2 0 obj<</Type/Pages/Count 0/Kids[]>>endobj\n"
    assert refusal(pdf(encrypt="sesame")) == "password-needed"
    assert refusal(empty + b"trailer<</Root 1 0 R>>\n%%EOF") == "damaged-file"


@pytest.mark.parametrize("subtype", ["Link", "Widget"])
@pytest.mark.parametrize(
    "address", [AKARI.encode(), b"\xfe\xff" + AKARI.encode("utf-16-be")], ids=["8", "16"]
)
def test_an_address_on_a_link_or_a_button(subtype, address):
    def draw(canvas):
        draw_page(canvas)
        action = PDFDictionary({"S": PDFName("URI"), "URI": f"<{address.hex()}>"})
        fields = {"Subtype": PDFName(subtype), "FT": PDFName("Btn"), "Ff": 1 << 16, "T": PDFString("play")}
        canvas._addAnnotation(PDFDictionary({**fields, "Rect": PDFArray([100, 80, 200, 100]), "A": action}))

    page = first_page(pdf(draw))
    (link,) = page.links
    assert (link.url, page.to_source(link.box)) == (AKARI, pytest.approx((100, 500, 200, 520), abs=1))


def test_a_pdf_inside_a_zip_or_tar_is_not_the_file():
    assert file_kind(b"PK\x03\x04" + bytes(30) + pdf()) is None
    assert file_kind(bytes(257) + b"ustar" + bytes(250) + pdf()) is None


@pytest.mark.parametrize("setting", ["program", "folder", "windows"])
def test_tesseract_that_is_not_on_the_path(setting, monkeypatch, tmp_path):
    program = tmp_path / "Tesseract-OCR" / "tesseract"
    program.parent.mkdir()
    program.symlink_to(shutil.which("tesseract"))
    monkeypatch.setattr(pytesseract.pytesseract, "tesseract_cmd", "tesseract")
    monkeypatch.setenv("PATH", "")
    if setting == "windows":
        monkeypatch.setenv("PROGRAMFILES", str(tmp_path))
    else:
        monkeypatch.setenv(PROGRAM_VARIABLE, str(program if setting == "program" else program.parent))
    heading = np.asarray(PAGE.crop((150, 0, 600, 100)))
    assert [word.text for word in recognise(heading)] == ["Akari", "Puzzle"]
