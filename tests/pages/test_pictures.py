import numpy as np
import pytest
from PIL import Image, ImageOps

from ingest.model.errors import InputError
from ingest.pages.sniff import file_kind
from ingest.pages.source import open_pages
from tests.pages.making import first_page, pdf, printed, saved

PAGE = printed().crop((100, 200, 1100, 1000))
INK = np.asarray(PAGE)


def in_alpha(grey):
    return Image.merge("LA", (Image.new("L", PAGE.size, grey), ImageOps.invert(PAGE)))


def with_exif():
    exif = Image.Exif()
    exif[274] = 6
    return saved(PAGE.rotate(90, expand=True), "JPEG", exif=exif, quality=95)


SAVED = {
    "transparent": lambda: saved(in_alpha(0)),
    "transparent-for-dark-screens": lambda: saved(in_alpha(255)),
    "16-bit": lambda: saved(Image.fromarray(INK.astype(np.uint16) * 257)),
    "dark-mode": lambda: saved(ImageOps.colorize(PAGE, "#e8e8e8", "#202124")),
    "exif": with_exif,
    "cmyk": lambda: saved(PAGE.convert("CMYK"), "JPEG", quality=95),
    "palette": lambda: saved(PAGE, "GIF"),
    "webp": lambda: saved(PAGE, "WEBP", lossless=True, method=0),
    "bmp": lambda: saved(PAGE, "BMP"),
}


@pytest.mark.parametrize("how", SAVED)
def test_a_picture_reads_the_same_however_it_was_saved(how):
    data = SAVED[how]()
    assert file_kind(data) == "picture"
    assert np.abs(first_page(data).pixels.astype(int) - INK).max() < 30


def test_kinds():
    kinds = [
        file_kind(data) for data in (pdf(), b"", b"BM is how this note starts", b"https://example.org/a.pdf")
    ]
    assert kinds == ["pdf", None, None, None]


def test_a_dim_photo_and_a_mostly_black_grid_are_not_dark_mode():
    dim = INK // 3
    cells = np.zeros((400, 400), np.uint8)
    cells[::40] = cells[:, ::40] = 90
    cells[242:398, 82:398] = 255
    for pixels in (dim, cells):
        assert np.array_equal(first_page(saved(Image.fromarray(pixels))).pixels, pixels)


def test_a_tiff_has_pages_and_a_fax_has_tall_dots():
    squat = PAGE.resize((1000, 400)).convert("1", dither=None)
    data = saved(Image.new("1", (50, 50), 1), "TIFF", save_all=True, append_images=[squat], dpi=(200, 100))
    with open_pages(data) as pages:
        page = pages.page(pages.count)
    assert (page.number, page.width, page.height) == (2, 1000, 800)
    assert page.point_to_source(1000, 800) == (1000, 400)


def test_a_large_picture_is_scaled_down_and_boxes_scale_back(monkeypatch):
    monkeypatch.setattr("ingest.pages.picture.PIXEL_BUDGET", 200_000)
    page = first_page(saved(PAGE))
    assert page.to_source((0, 0, 500, 400)) == (0, 0, 1000, 800) == (0, 0, 2 * page.width, 2 * page.height)


def test_a_page_keeps_its_colours_when_turned_and_a_grey_one_has_none():
    picture = PAGE.convert("RGB")
    assert first_page(saved(picture)).color is None
    picture.paste((255, 179, 179), (0, 0, 20, 20))
    assert first_page(saved(picture)).turned(1).color[-5, 5].tolist() == [255, 179, 179]


def test_a_crop_is_as_displayed():
    with open_pages(with_exif()) as pages:
        crop = pages.crop(1, (185, 645, 335, 735))
    assert (crop.size, np.asarray(crop).max() < 30) == ((150, 90), True)


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "TIFF"])
def test_a_picture_cut_short_is_refused(kind):
    data = saved(PAGE, kind)
    with pytest.raises(InputError, match="damaged or cut short"):
        first_page(data[: len(data) // 2])


def test_too_many_pixels_are_refused(monkeypatch):
    monkeypatch.setattr("ingest.pages.picture.MAX_PAGE_PIXELS", 1000)
    with pytest.raises(InputError, match="more than 1,000 pixels"):
        first_page(saved(PAGE))


@pytest.mark.parametrize("size", [(1, 1), (3000, 1), (2, 900)])
def test_a_sliver_is_a_page(size):
    assert first_page(saved(Image.new("RGB", size))).pixels.shape == size[::-1]
