"""The workbooks of Excel 97 to 2003."""

import io
import re
import struct
from collections.abc import Iterator
from typing import Any

import xlrd

from ingest.links.lists.workbook import CellNumber, StoredCell, Workbook, Worksheet, cell_text, with_fragment

_FORMULA, _SHARED_FORMULA, _DRAWING, _MORE, _START, _END = 0x006, 0x4BC, 0x0EC, 0x03C, 0x809, 0x00A
_HYPERLINK_CALL = re.compile(rb"[\x22\x42\x62][\x01\x02]\x67\x01")
_WIDE_WORDS = re.compile(rb"(?:[ -~]\0){12,}")


def read_xls(data: bytes) -> Workbook:
    book = Workbook()
    # On demand it keeps the records, of which it reads neither the formulas nor the shapes.
    options = {"formatting_info": True, "on_demand": True, "ragged_rows": True, "logfile": io.StringIO()}
    with xlrd.open_workbook(file_contents=data, **options) as file:
        for sheet, start in zip(file.sheets(), file._sh_abs_posn, strict=True):
            book.sheets[sheet.name] = read = _sheet(sheet, file.datemode)
            book.asides += [note.text for note in sheet.cell_note_map.values()]
            for kind, record in _records(file.mem, start):
                for at in _hyperlink_formulas(kind, record):
                    label = read.cells[at].text if at in read.cells else None
                    read.cells[at] = StoredCell(label or None, formula="=HYPERLINK(…)")
                if kind in (_DRAWING, _MORE):
                    book.asides += [words.decode("utf-16-le") for words in _WIDE_WORDS.findall(record)]
                    book.asides.append(record.decode("latin-1"))
    return book


def _sheet(sheet: Any, date_mode: int) -> Worksheet:
    cells = {}
    for row in range(sheet.nrows):
        for column, cell in enumerate(sheet.row(row)):
            is_date = cell.ctype == xlrd.XL_CELL_DATE
            text = cell_text(xlrd.xldate_as_datetime(cell.value, date_mode) if is_date else cell.value)
            link = sheet.hyperlink_map.get((row, column))
            target = with_fragment(link.url_or_path, link.textmark) if link and link.type == "url" else ""
            cells[row + 1, column + 1] = StoredCell(text, target)
    return Worksheet(cells, [((top + 1, left + 1), bottom) for top, bottom, left, _ in sheet.merged_cells])


def _records(stream: bytes, position: int) -> Iterator[tuple[int, bytes]]:
    """Those of the sheet that starts here, with its charts."""
    depth = 0
    while True:
        kind, size = struct.unpack_from("<HH", stream, position)
        yield kind, stream[position + 4 : position + 4 + size]
        position += 4 + size
        depth += (kind == _START) - (kind == _END)
        if depth <= 0:
            return


def _hyperlink_formulas(kind: int, record: bytes) -> list[CellNumber]:
    if kind == _FORMULA and _HYPERLINK_CALL.search(record, 22):
        row, column = struct.unpack_from("<HH", record)
        return [(row + 1, column + 1)]
    if kind == _SHARED_FORMULA and _HYPERLINK_CALL.search(record, 10):
        top, bottom, left, right = struct.unpack_from("<HHBB", record)
        return [(row + 1, column + 1) for row in range(top, bottom + 1) for column in range(left, right + 1)]
    return []
