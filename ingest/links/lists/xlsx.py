"""Excel's xlsx, in its usual and its Strict form."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from typing import Any
from xml.etree import ElementTree

from openpyxl import load_workbook

from ingest.links.lists.workbook import StoredCell, Workbook, Worksheet, cell_text, with_fragment

_STRICT_NAMESPACE = re.compile(rb"http://purl\.oclc\.org/ooxml/(\w+)/")
_ASIDE = re.compile(r"xl/(?:drawings/|comments|threadedComments).*\.(?:xml|rels)")


def read_xlsx(data: bytes) -> Workbook:
    with zipfile.ZipFile(io.BytesIO(data)) as package:
        asides = list(_asides(package))
        if _STRICT_NAMESPACE.search(package.read("xl/workbook.xml")):
            data = _transitional(package)
    written = _sheets(data, values=False)
    # The public ways to walk a sheet make a cell for every empty place up to its last stray one.
    has_formulas = any(cell.data_type == "f" for sheet in written for cell in sheet._cells.values())
    calculated = _sheets(data, values=True) if has_formulas else written
    sheets = {sheet.title: _sheet(sheet, values) for sheet, values in zip(written, calculated, strict=True)}
    return Workbook(sheets, asides)


def _transitional(package: zipfile.ZipFile) -> bytes:
    """Strict differs in its namespaces, which openpyxl does not know."""
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as copy:
        for name in package.namelist():
            usual = _STRICT_NAMESPACE.sub(rb"http://schemas.openxmlformats.org/\1/2006/", package.read(name))
            copy.writestr(name, usual)
    return file.getvalue()


def _sheets(data: bytes, values: bool) -> list[Any]:
    with warnings.catch_warnings(action="ignore"):  # about styles and extensions that it drops
        return list(load_workbook(io.BytesIO(data), data_only=values).worksheets)


def _sheet(written: Any, calculated: Any) -> Worksheet:
    cells = {at: _cell(cell, calculated._cells.get(at, cell)) for at, cell in written._cells.items()}
    merged = [((area.min_row, area.min_col), area.max_row) for area in written.merged_cells.ranges]
    return Worksheet(cells, merged)


def _cell(written: Any, calculated: Any) -> StoredCell:
    link = written.hyperlink
    target = with_fragment(link.target, link.location) if link and link.target else ""
    if written.data_type != "f":
        return StoredCell(cell_text(written.value), target)
    has_value = calculated.value is not None or calculated.data_type != "n"
    formula = getattr(written.value, "text", written.value)  # an array formula is an object
    return StoredCell(cell_text(calculated.value) if has_value else None, target, str(formula))


def _asides(package: zipfile.ZipFile) -> Iterator[str]:
    """openpyxl drops shapes, and the links on pictures."""
    for name in filter(_ASIDE.fullmatch, package.namelist()):
        for element in ElementTree.fromstring(package.read(name)).iter():
            if element.get("TargetMode") == "External":
                yield element.get("Target", "")
            elif element.tag.endswith(("}p", "}text")):
                yield "".join(element.itertext())
