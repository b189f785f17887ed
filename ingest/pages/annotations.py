"""What lies over a PDF's page. A setter's form fields belong to it; a reader's notes and entries do not."""

import ctypes
from collections.abc import Callable
from typing import Any

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from ingest.geometry import Box


def show_form_fields(document: pdfium.PdfDocument) -> None:
    """Call it before any page is loaded."""
    if document.get_formtype() != raw.FORMTYPE_NONE:
        document.init_forms()
        raw.FPDF_RemoveFormFieldHighlight(document.formenv)


def hide_readers_marks(page: pdfium.PdfPage) -> list[Box]:
    """Gives the boxes of the typed entries that it hid, in the PDF's own coordinates."""
    typed = []
    # A page with nothing of its own was made by pasting onto it.
    is_pasted = raw.FPDFPage_CountObjects(page) == 0
    for index in range(raw.FPDFPage_GetAnnotCount(page)):
        annotation = raw.FPDFPage_GetAnnot(page, index)
        is_field = raw.FPDFAnnot_GetSubtype(annotation) == raw.FPDF_ANNOT_WIDGET
        if _is_filled_in(page, annotation) if is_field else not is_pasted:
            raw.FPDFAnnot_SetFlags(annotation, raw.FPDF_ANNOT_FLAG_HIDDEN)
            if is_field and raw.FPDFAnnot_GetRect(annotation, rect := raw.FS_RECTF()):
                typed.append((rect.left, rect.bottom, rect.right, rect.top))
        raw.FPDFPage_CloseAnnot(annotation)
    return typed


def _is_filled_in(page: pdfium.PdfPage, field: Any) -> bool:
    """It can be changed, and no longer holds what resetting the form would put there."""
    form = page.formenv
    if form is None or raw.FPDFAnnot_GetFormFieldFlags(form, field) & raw.FPDF_FORMFLAG_READONLY:
        return False
    value = _string(raw.FPDFAnnot_GetFormFieldValue, form, field)
    return value not in ("", "Off", _string(raw.FPDFAnnot_GetStringValue, field, b"DV"))


def _string(getter: Callable[..., int], *arguments: Any) -> str:
    buffer = (ctypes.c_ushort * (getter(*arguments, None, 0) // 2))()
    getter(*arguments, buffer, ctypes.sizeof(buffer))
    return bytes(buffer).decode("utf-16-le", "replace").strip("\0 ")
