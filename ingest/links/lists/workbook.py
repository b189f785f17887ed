"""The rows of an xlsx workbook, with the targets of hyperlinks and of HYPERLINK formulas."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator, Mapping
from datetime import datetime, time
from typing import Any

from openpyxl import load_workbook
from openpyxl.utils.cell import coordinate_to_tuple

from ingest.links.lists.table import Field, Row
from ingest.model.errors import InputError

MAX_WORKBOOK_BYTES = 200_000_000  # unpacked

_Cells = Mapping[tuple[int, int], Any]

_HYPERLINK = re.compile(r"\bHYPERLINK\(", re.IGNORECASE)
_TERM = re.compile(
    r"""\s*(?: "(?P<string>(?:[^"]|"")*+)" | (?P<joining>(?:_xlfn\.)?(?:CONCAT(?:ENATE)?|_LONGTEXT)\()
             | (?P<cell>\$?[A-Z]{1,3}\$?[0-9]{1,7}) | (?P<sign>[&,;)]) )""",
    re.VERBOSE | re.IGNORECASE,
)


def read_workbook(data: bytes) -> Iterator[tuple[str, list[Row]]]:
    """Each sheet's name and rows."""
    formulas = _load(data, values=False)
    has_formulas = any(cell.data_type == "f" for cells, _ in formulas.values() for cell in cells.values())
    for name, (cells, merged) in (_load(data, values=True) if has_formulas else formulas).items():
        rows: dict[int, dict[int, Field]] = {}
        for (row, column), cell in sorted(cells.items()):
            # A cell merged down over several rows, a genre as a rule, speaks for each of them.
            text = _text(cell.value)
            if (row, column) in merged and "/" not in (above := _text(cells[merged[row, column]].value)):
                text = above
            written = formulas[name][0].get((row, column), cell)
            target = _target(written, cells)
            if not text and not target and written.data_type == "f":  # never calculated
                text = _join(str(written.value), 1, cells)
            if text or target:
                rows.setdefault(row, {})[column - 1] = Field(text, target)
        yield name, [Row(number, fields) for number, fields in rows.items()]


def _load(data: bytes, values: bool) -> dict[str, tuple[_Cells, dict[tuple[int, int], tuple[int, int]]]]:
    """Each sheet's cells, and for a cell under the first of a merged range, that first cell."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            size = sum(part.file_size for part in archive.infolist())
        if size <= MAX_WORKBOOK_BYTES:
            with warnings.catch_warnings(action="ignore"):  # about styles and extensions that it drops
                sheets: list[Any] = list(load_workbook(io.BytesIO(data), data_only=values).worksheets)
    except MemoryError:
        raise
    except Exception as error:  # openpyxl passes on whatever the zip and XML readers raise
        raise InputError(
            "unsupported-file",
            "This zip file is not an xlsx workbook, or is damaged. Unpack it, or save it as .xlsx or CSV.",
        ) from error
    if size > MAX_WORKBOOK_BYTES:
        raise InputError(
            "too-large",
            f"The workbook unpacks to more than {MAX_WORKBOOK_BYTES // 10**6} MB. Save it as CSV.",
        )
    # The public ways to walk a sheet make a cell for every empty place up to its last stray one.
    return {sheet.title: (sheet._cells, _merged_down(sheet)) for sheet in sheets}


def _merged_down(sheet: Any) -> dict[tuple[int, int], tuple[int, int]]:
    return {
        (row, area.min_col): (area.min_row, area.min_col)
        for area in sheet.merged_cells.ranges
        for row in range(area.min_row + 1, area.max_row + 1)
    }


def _text(value: object) -> str:
    if isinstance(value, datetime):
        return value.date().isoformat() if value.time() == time() else value.isoformat(" ")
    if isinstance(value, float):
        return f"{value:.15g}"
    return "" if value is None else str(value).replace("_x000D_", "").strip()


def _target(cell: Any, cells: _Cells) -> str:
    if (link := cell.hyperlink) and link.target:
        # Excel keeps what follows `#` apart, and that is where a Penpa link has its puzzle.
        return f"{link.target}#{link.location}" if link.location else str(link.target)
    if cell.data_type == "f" and (call := _HYPERLINK.search(formula := str(cell.value))):
        return _join(formula, call.end(), cells)
    return ""


def _join(formula: str, position: int, cells: _Cells) -> str:
    """The argument that starts here, if it only joins strings and cells; otherwise nothing.

    A formula's strings may not pass 255 characters, so long links are written in pieces.
    """
    parts, depth = [], 0
    while position < len(formula):
        if not (term := _TERM.match(formula, position)):
            return ""
        if term["sign"] in (",", ";", ")") and not depth:
            break
        depth += bool(term["joining"]) - (term["sign"] == ")")
        if term["cell"]:
            cell = cells.get(coordinate_to_tuple(term["cell"].replace("$", "")))
            parts.append(_text(cell.value) if cell else "")
        parts.append((term["string"] or "").replace('""', '"'))
        position = term.end()
    return "".join(parts)
