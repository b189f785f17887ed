"""The visible words and the links of a PDF page.

Characters come from PDFium, which knows what is invisible and takes a twentieth of the time that
pdfminer needs on a page of vector grids. pdfplumber groups them into words.
"""

import ctypes
import math
import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Any

import pypdfium2 as pdfium
import pypdfium2.raw as raw
from pdfplumber.utils.text import extract_words

from ingest.geometry import Box
from ingest.pages.hyperlinks import Hyperlink
from ingest.pages.page import turn_box
from ingest.pages.words import PageLink, PageText, Word

_BOLD_NAME = re.compile(rb"bold|black|heavy|demi|(?:cm|sf)(?:ss)?bx", re.IGNORECASE)
_FILLED = (raw.FPDF_TEXTRENDERMODE_FILL, raw.FPDF_TEXTRENDERMODE_FILL_CLIP)
_STROKED = (raw.FPDF_TEXTRENDERMODE_STROKE, raw.FPDF_TEXTRENDERMODE_STROKE_CLIP)
_BOTH = (raw.FPDF_TEXTRENDERMODE_FILL_STROKE, raw.FPDF_TEXTRENDERMODE_FILL_STROKE_CLIP)
_ASCENT = 0.8  # of the type size: fonts' own figures are too wild to line words up by
_LINE_END_HYPHEN = 2  # PDFium's code for it


class _Display:
    """From the page's own space to pixels of the page as displayed: cropped and rotated."""

    def __init__(self, page: pdfium.PdfPage, width: int, height: int) -> None:
        self.width, self.height = width, height
        x, y = ctypes.c_int(), ctypes.c_int()
        fine, far = 256, 1000  # PDFium answers in whole device units

        def place(page_x: float, page_y: float) -> complex:
            raw.FPDF_PageToDevice(page, 0, 0, width * fine, height * fine, 0, page_x, page_y, x, y)
            return complex(x.value, y.value) / fine

        self.origin = place(0, 0)
        self.right, self.up = (place(far, 0) - self.origin) / far, (place(0, far) - self.origin) / far

    def vector(self, x: float, y: float) -> complex:
        return x * self.right + y * self.up

    def point(self, x: float, y: float) -> complex:
        return self.origin + x * self.right + y * self.up

    def box(self, rect: Any) -> Box:
        a, b = self.point(rect.left, rect.top), self.point(rect.right, rect.bottom)
        x0, x1 = (a.real, b.real) if a.real < b.real else (b.real, a.real)
        top, bottom = (a.imag, b.imag) if a.imag < b.imag else (b.imag, a.imag)
        return x0, top, x1, bottom


@dataclass(frozen=True)
class _Style:
    size: float
    bold: bool
    turns: int  # that would make it run left to right


@dataclass(slots=True)
class _Letter:
    text: str
    box: Box
    origin: Box
    style: _Style


def read_text(
    page: pdfium.PdfPage, number: int, width: int, height: int, hyperlinks: Sequence[Hyperlink]
) -> tuple[PageText, int]:
    """The text of a page displayed at this size, after the quarter turns that set it upright."""
    display = _Display(page, width, height)
    text_page = page.get_textpage()
    try:
        letters = list(_letters(text_page.raw, display))
    finally:
        text_page.close()
    turns = _main_direction(letters, width, height)
    words = []
    for own in sorted({letter.style.turns for letter in letters}):
        own_size = (height, width) if own % 2 else (width, height)
        for word in _words([letter for letter in letters if letter.style.turns == own], own, width, height):
            words.append(
                replace(word, box=turn_box(word.box, turns - own, *own_size), turns=(own - turns) % 4)
            )
    links = tuple(
        PageLink(url, turn_box(display.box(rect), turns, width, height)) for url, rect in hyperlinks
    )
    size = (height, width) if turns % 2 else (width, height)
    return PageText(number, *size, tuple(words), links), turns


def _letters(text_page: Any, display: _Display) -> Iterator[_Letter]:
    styles: dict[int, _Style | None] = {}
    rect, x, y = raw.FS_RECTF(), ctypes.c_double(), ctypes.c_double()
    for index in range(raw.FPDFText_CountChars(text_page)):
        code = raw.FPDFText_GetUnicode(text_page, index)
        run = raw.FPDFText_GetTextObject(text_page, index)
        if not run or (code < 32 and code != _LINE_END_HYPHEN) or code > 0x10FFFF:
            continue
        raw.FPDFText_GetLooseCharBox(text_page, index, rect)
        box = display.box(rect)
        address = ctypes.addressof(run.contents)
        if address not in styles:
            styles[address] = _style(text_page, index, run, box, display) if _is_painted(run) else None
        style = styles[address]
        if style and box[2] > 0 and box[3] > 0 and box[0] < display.width and box[1] < display.height:
            raw.FPDFText_GetCharOrigin(text_page, index, x, y)
            text = "-" if code == _LINE_END_HYPHEN else chr(code)
            origin = display.point(x.value, y.value)
            yield _Letter(text, box, (origin.real, origin.imag) * 2, style)


def _is_painted(run: Any) -> bool:
    """A scan's OCR layer is not, and may say anything."""
    mode = raw.FPDFTextObj_GetTextRenderMode(run)
    red, green, blue, alpha = (ctypes.c_uint() for _ in range(4))
    for modes, get_colour in (
        (_FILLED + _BOTH, raw.FPDFPageObj_GetFillColor),
        (_STROKED + _BOTH, raw.FPDFPageObj_GetStrokeColor),
    ):
        if mode in modes and (not get_colour(run, red, green, blue, alpha) or alpha.value):
            return True
    return False


def _style(text_page: Any, index: int, run: Any, box: Box, display: _Display) -> _Style:
    matrix = raw.FS_MATRIX()
    raw.FPDFText_GetMatrix(text_page, index, matrix)
    nominal = raw.FPDFText_GetFontSize(text_page, index)
    along = display.vector(matrix.a, matrix.b) * nominal
    turns = round(math.atan2(along.imag, along.real) / (math.pi / 2)) % 4
    size = abs(display.vector(matrix.c, matrix.d) * nominal)
    drawn = box[2] - box[0] if turns % 2 else box[3] - box[1]
    if size < drawn / 3:  # bitmap fonts state no real size
        size = drawn * 1.4
    name = ctypes.create_string_buffer(128)
    raw.FPDFText_GetFontInfo(text_page, index, name, len(name), None)
    bold = bool(_BOLD_NAME.search(name.value)) or raw.FPDFTextObj_GetTextRenderMode(run) in _BOTH
    return _Style(size, bold, turns)


def _main_direction(letters: list[_Letter], width: int, height: int) -> int:
    """A stamp up the margin says nothing of the page."""
    counts = Counter(
        letter.style.turns
        for letter in letters
        if 0.07 < letter.box[0] / width < 0.92 and 0.07 < letter.box[1] / height < 0.92
    )
    return next((turns for turns, n in counts.items() if n >= max(12, 0.75 * counts.total())), 0)


def _words(letters: list[_Letter], turns: int, width: int, height: int) -> tuple[Word, ...]:
    chars: list[dict[str, Any]] = []
    for letter in letters:
        x0, _, x1, _ = turn_box(letter.box, turns, width, height)
        size = letter.style.size
        if letter.text == "f":  # its hook hangs over the space after it
            x1 -= 0.05 * size
        top = turn_box(letter.origin, turns, width, height)[1] - _ASCENT * size
        place = {"x0": x0, "x1": x1, "top": top, "doctop": top, "bottom": top + size}
        chars.append({"text": letter.text, "size": size, "bold": letter.style.bold, "upright": True, **place})
    found = extract_words(
        chars, use_text_flow=True, x_tolerance_ratio=0.15, y_tolerance_ratio=0.3, return_chars=True
    )
    words: dict[str, list[Word]] = {}
    for entry in found:
        first = entry["chars"][0]
        box = entry["x0"], entry["top"], entry["x1"], entry["bottom"]
        word = Word(_spell(entry["chars"]), box, first["size"], first["bold"])
        copies = words.setdefault(word.text, [])
        # Shadows and false bold print a word again, a hair aside.
        if word.text and not any(math.dist(box[:2], other.box[:2]) < word.size / 4 for other in copies):
            copies.append(word)
    return tuple(sorted((w for copies in words.values() for w in copies), key=lambda w: (w.box[1], w.box[0])))


def _spell(chars: list[dict[str, Any]]) -> str:
    text = chars[0]["text"] + "".join(
        char["text"]
        for before, char in pairwise(chars)
        # A ligature's letters share one box, and "ff" is the only one with a letter twice.
        if char["text"] != before["text"]
        or char["text"] == "f"
        or char["x0"] - before["x0"] > char["size"] / 8
    )
    # PDFium gives a character beyond 16 bits in two halves.
    whole = text.encode("utf-16", "surrogatepass").decode("utf-16", "ignore")
    return "".join(c for c in unicodedata.normalize("NFC", whole) if c.isprintable())
