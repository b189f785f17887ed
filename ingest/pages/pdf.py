"""The pages of a PDF, rendered by PDFium."""

import ctypes
import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

import numpy as np
import pypdfium2 as pdfium
import pypdfium2.raw as raw
from PIL import Image

from ingest.geometry import Box
from ingest.model.errors import InputError
from ingest.model.limits import MAX_PAGE_PIXELS
from ingest.pages.annotations import hide_readers_marks, show_form_fields
from ingest.pages.hyperlinks import hyperlinks
from ingest.pages.orientation import upright
from ingest.pages.page import PIXEL_BUDGET, Page, Pixels
from ingest.pages.textlayer import read_text
from ingest.pages.tones import grey_and_color
from ingest.pages.words import PageText, Word

_SCALE = 200 / 72
_SHORTEST_LENGTH = 1400  # a page cut down to one grid may be any size in points
_LONGEST_LENGTH = 30_000  # OpenCV warps nothing past 32,767
# PDFium keeps a document's fonts and pictures until it is closed.
_PAGES_PER_OPENING = 25


class PdfPages:
    def __init__(self, data: bytes, password: str | None) -> None:
        # Some servers and disks fill a file's last block with zeros.
        self._data, self._password = data.rstrip(b"\0"), password
        self._document = _open(self._data, password)
        self._loads = 0
        self.count = len(self._document)

    def close(self) -> None:
        self._document.close()

    def page(self, number: int) -> Page:
        with self._load(number) as source:
            scale = _scale(source)
            typed = hide_readers_marks(source)
            pixels, color = grey_and_color(_render(source, scale))
            entries = tuple(_on_picture(source, box, pixels) for box in typed)
            text, turns = self._text(source, number, pixels.shape[1], pixels.shape[0])
        page = Page(number, pixels, scale, color=color, typed_entries=entries).turned(turns)
        words = tuple(word for word in text.words if _shows(word, page.pixels))
        page = replace(page, words=words, links=text.links)
        return page if words else upright(page)

    def text(self, number: int) -> PageText:
        with self._load(number) as source:
            width, height = (math.ceil(side * _scale(source)) for side in source.get_size())
            return self._text(source, number, width, height)[0]

    def crop(self, number: int, box: Box) -> Image.Image:
        with self._load(number) as source:
            hide_readers_marks(source)
            width, height = source.get_size()
            cut = [max(0, side) for side in (box[0], height - box[3], width - box[2], box[1])]
            if min(width - cut[0] - cut[2], height - cut[1] - cut[3]) * _scale(source) < 3:
                return Image.new("RGB", (0, 0))
            return Image.fromarray(_render(source, _scale(source), cut)[..., :3])

    def _text(self, source: pdfium.PdfPage, number: int, width: int, height: int) -> tuple[PageText, int]:
        return read_text(
            source, number, width, height, hyperlinks(source, number, self._data, self._password)
        )

    @contextmanager
    def _load(self, number: int) -> Iterator[pdfium.PdfPage]:
        self._loads += 1
        if self._loads % _PAGES_PER_OPENING == 0:
            self._document.close()
            self._document = _open(self._data, self._password)
        try:
            source = self._document[number - 1]
            try:
                yield source
            finally:
                source.close()
        except pdfium.PdfiumError as error:
            message = f"Page {number} is damaged. Download or export the PDF again."
            raise InputError("damaged-file", message) from error


def _open(data: bytes, password: str | None) -> pdfium.PdfDocument:
    cut_short = InputError(
        "truncated-file", "The PDF is cut short, and what is left may show wrong digits. Download it again."
    )
    has_end = b"%%EOF" in data[-1024:]
    # A file that only forbids copying opens without a password, and refuses a wrong one.
    for attempt in (None, password) if password else (None,):
        try:
            document = pdfium.PdfDocument(data, password=attempt)
        except UnicodeEncodeError:
            continue
        except pdfium.PdfiumError as error:
            # A file with no pages sets no code, and so shows that of the last file that failed.
            is_locked = b"/Encrypt" in data
            if is_locked and error.err_code == raw.FPDF_ERR_PASSWORD:
                continue
            if is_locked and error.err_code == raw.FPDF_ERR_SECURITY:
                message = "The PDF is locked by more than a password. Print it to a new PDF and read that."
                raise InputError("locked-file", message) from error
            message = "The PDF is damaged or has no pages. Download or export it again."
            raise (InputError("damaged-file", message) if has_end else cut_short) from error
        if has_end or raw.FPDF_DocumentHasValidCrossReferenceTable(document):
            show_form_fields(document)
            return document
        document.close()
        raise cut_short
    if password:
        raise InputError("wrong-password", "That password doesn't open the PDF. Check it and try again.")
    raise InputError("password-needed", "The PDF is locked. Give its password with --password.")


def _scale(source: pdfium.PdfPage) -> float:
    width, height = source.get_size()
    length = max(width, height)
    wanted = max(_SCALE, _SHORTEST_LENGTH / length)
    return float(min(wanted, math.sqrt(PIXEL_BUDGET / (width * height)), _LONGEST_LENGTH / length))


def _render(source: pdfium.PdfPage, scale: float, cut: list[float] | None = None) -> Pixels:
    _check_pictures(source.raw, raw.FPDFPage_CountObjects, raw.FPDFPage_GetObject)
    bitmap = source.render(scale=scale, crop=cut or (0, 0, 0, 0), rev_byteorder=True, prefer_bgrx=True)
    pixels: Pixels = bitmap.to_numpy()  # the buffer is Python's own, and outlives the bitmap
    bitmap.close()
    return pixels


def _on_picture(source: pdfium.PdfPage, box: Box, pixels: Pixels) -> Box:
    places = pdfium.PdfPosConv(source, (0, 0, pixels.shape[1], pixels.shape[0], 0))
    xs, ys = zip(places.to_bitmap(*box[:2]), places.to_bitmap(*box[2:]), strict=True)
    return min(xs), min(ys), max(xs), max(ys)


def _check_pictures(holder: Any, count: Callable[..., int], get: Callable[..., Any]) -> None:
    """PDFium unpacks a picture whole, however small it is drawn."""
    width, height = ctypes.c_uint(), ctypes.c_uint()
    for index in range(count(holder)):
        item = get(holder, index)
        kind = raw.FPDFPageObj_GetType(item)
        if kind == raw.FPDF_PAGEOBJ_FORM:
            _check_pictures(item, raw.FPDFFormObj_CountObjects, raw.FPDFFormObj_GetObject)
        elif kind == raw.FPDF_PAGEOBJ_IMAGE:
            raw.FPDFImageObj_GetImagePixelSize(item, width, height)
            if width.value * height.value > MAX_PAGE_PIXELS:
                raise InputError(
                    "too-large",
                    f"The page holds a picture of more than {MAX_PAGE_PIXELS:,} pixels. "
                    "Scan or export it at 300 dpi.",
                )


def _shows(word: Word, pixels: Pixels) -> bool:
    """White on white, or painted over, a word leaves no trace."""
    x0, top, x1, bottom = (max(0, round(side)) for side in word.box)
    patch = pixels[top : bottom + 1, x0 : x1 + 1]
    return bool(patch.size and np.ptp(patch) > 16)
