"""The addresses that a PDF page opens when it is clicked, each with its place in the page's own space."""

import ctypes
from collections.abc import Iterator
from contextlib import suppress
from io import BytesIO
from typing import Any

import pypdfium2 as pdfium
import pypdfium2.raw as raw

Hyperlink = tuple[str, raw.FS_RECTF]


def hyperlinks(page: pdfium.PdfPage, number: int, data: bytes, password: str | None) -> list[Hyperlink]:
    """`data` and `password` are those of the page's file."""
    found = list(_of_links(page))
    if _has_button(page):
        # PDFium does not tell what a button does. pdfminer has no one error for a password that is wrong.
        for attempt in dict.fromkeys((None, password)):
            with suppress(Exception):
                return found + list(_of_buttons(number, data, attempt))
    return found


def _address(string: bytes) -> str:
    encoding = "utf-16" if string.startswith((b"\xfe\xff", b"\xff\xfe")) else "utf-8-sig"
    return string.decode(encoding, "replace").strip("\0").strip()


def _of_links(page: pdfium.PdfPage) -> Iterator[Hyperlink]:
    position, link = ctypes.c_int(0), raw.FPDF_LINK()
    while raw.FPDFLink_Enumerate(page, position, ctypes.byref(link)):
        action, rect = raw.FPDFLink_GetAction(link), raw.FS_RECTF()
        length = raw.FPDFAction_GetURIPath(page.pdf, action, None, 0) if action else 0
        if length > 1 and raw.FPDFLink_GetAnnotRect(link, rect):
            url = ctypes.create_string_buffer(length)
            raw.FPDFAction_GetURIPath(page.pdf, action, url, length)
            yield _address(url.raw[:-1]), rect


def _has_button(page: pdfium.PdfPage) -> bool:
    for index in range(raw.FPDFPage_GetAnnotCount(page)):
        annotation = raw.FPDFPage_GetAnnot(page, index)
        is_field = raw.FPDFAnnot_GetSubtype(annotation) == raw.FPDF_ANNOT_WIDGET
        acts = is_field and any(raw.FPDFAnnot_HasKey(annotation, key) for key in (b"A", b"AA"))
        raw.FPDFPage_CloseAnnot(annotation)
        if acts:
            return True
    return False


def _of_buttons(number: int, data: bytes, password: str | None) -> Iterator[Hyperlink]:
    import pdfplumber
    from pdfminer.pdftypes import dict_value, list_value, resolve1
    from pdfminer.psparser import LIT

    with pdfplumber.open(BytesIO(data), pages=[number], password=password) as document:
        for annotation in map(dict_value, list_value(document.pages[0].page_obj.annots)):
            if annotation.get("Subtype") is not LIT("Widget"):
                continue
            actions: list[Any] = [annotation.get("A"), *dict_value(annotation.get("AA", {})).values()]
            for url in dict.fromkeys(resolve1(dict_value(action).get("URI")) for action in actions):
                if isinstance(url, bytes):
                    left, bottom, right, top = map(resolve1, list_value(annotation["Rect"]))
                    yield _address(url), raw.FS_RECTF(left, top, right, bottom)
