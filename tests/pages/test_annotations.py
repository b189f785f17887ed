import numpy as np
from PIL import Image, ImageOps

from tests.pages.making import draw_page, first_page, pdf, printed, saved

FIELD = (250, 200, 290, 240)  # x0, top, x1, bottom in points


def with_field(value, flags=""):
    def draw(canvas):
        draw_page(canvas)
        canvas.acroForm.textfield(
            value,
            x=250,
            y=360,
            width=40,
            height=40,
            fontSize=30,
            fieldFlags=flags,
            borderWidth=0,
            fillColor=None,
        )

    return pdf(draw)


def ink_in_field(page):
    x0, top, x1, bottom = (round(side * page.scale) for side in FIELD)
    return np.count_nonzero(page.pixels[top:bottom, x0:x1] < 100)


def typed_over(document):
    """A solver's typing changes a field's value, and leaves its default."""
    assert document.count(b"/DV (7)") == 1
    return document.replace(b"/DV (7)", b"/DV () ")


def test_a_setters_form_field_is_part_of_the_page():
    for document in (with_field("7"), typed_over(with_field("7", "readOnly"))):
        page = first_page(document)
        assert ink_in_field(page) > 200
        assert not page.typed_entries


def test_a_typed_entry_is_hidden_and_its_place_kept():
    page = first_page(typed_over(with_field("7")))
    assert ink_in_field(page) == 0
    assert np.allclose([page.to_source(box) for box in page.typed_entries], [FIELD], atol=1)


def test_highlights_and_notes_leave_no_trace():
    def draw(canvas):
        draw_page(canvas)
        canvas.highlightAnnotation("look", (50, 380, 300, 420))
        canvas.textAnnotation("try 4 here", (200, 200, 230, 230))

    assert np.array_equal(first_page(pdf(draw)).pixels, first_page(pdf()).pixels)


def test_a_dark_screenshot_on_a_white_page_is_righted_and_a_black_block_is_not():
    light = printed().crop((100, 150, 1100, 550))
    page = Image.new("L", (1400, 1400), 255)
    page.paste(ImageOps.invert(light), (201, 302))
    page.paste(0, (200, 900, 600, 1300))
    seen = first_page(saved(page)).pixels
    assert np.array_equal(seen[302:702, 201:1201], np.asarray(light))
    assert seen[900:1300, 200:600].max() == 0
