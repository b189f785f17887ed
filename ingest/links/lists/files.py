"""Tell what kind of list a file is, and read it."""

import codecs
import csv
import io
import re
from collections.abc import Iterator
from itertools import islice

from ingest.links.find import find_addresses
from ingest.links.lists.entry import Entry
from ingest.links.lists.table import GENRE_HEADING, LINK_HEADING, Field, Row, table_entries
from ingest.links.puzzlink import Layouts
from ingest.model.errors import InputError
from ingest.model.limits import MAX_FILE_BYTES

_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_CONTROL = re.compile("[\x00-\x08\x0e-\x19\x1c-\x1f]")
_DELIMITERS = "\t,;|"
_SEPARATOR_LINE = re.compile(r'"?sep=(.)"?[,;\t]*\r?\n', re.IGNORECASE)  # Excel obeys it and does not show it
_ADDRESS = re.compile(r"(?:https?://)?[\w.-]++/[^\s,;|\"]++")
_SAMPLE = 4096
_SAMPLE_ROWS = 50


def list_entries(name: str, data: bytes, layouts: Layouts) -> list[Entry]:
    """Raises InputError if the file is neither text nor a workbook."""
    if data.startswith(b"PK\x03\x04"):
        from ingest.links.lists.workbook import read_workbook  # openpyxl is slow to load

        return [e for sheet, rows in read_workbook(data) for e in table_entries(rows, layouts, sheet)]
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise InputError(
            "unsupported-file",
            "This is an old or password-protected Office file. Save it as .xlsx or CSV, without a password.",
        )
    text = _as_text(data)
    if declared := _SEPARATOR_LINE.match(text):
        return list(table_entries(_rows(text[declared.end() :], declared[1]), layouts))
    if delimiter := _delimiter(text, name.lower().endswith((".csv", ".tsv", ".tab"))):
        return list(table_entries(_rows(text, delimiter), layouts))
    return [Entry(link.url, link.line) for link in find_addresses(text, layouts)]


def _as_text(data: bytes) -> str:
    encoding = next((name for mark, name in _MARKS.items() if data.startswith(mark)), None)
    # Without a mark, UTF-16 shows in the zero half of each ASCII character.
    even, odd = (data[start:_SAMPLE:2].count(0) for start in (0, 1))
    if not encoding and max(even, odd) > min(len(data), _SAMPLE) / 4:
        encoding = "utf-16-le" if odd > even else "utf-16-be"
    text = data.decode(encoding, "replace") if encoding else _eight_bit(data.removeprefix(codecs.BOM_UTF8))
    text = text.rstrip("\x00\x1a")
    if len(_CONTROL.findall(text, 0, _SAMPLE)) > min(len(text), _SAMPLE) / 50:
        raise InputError(
            "unsupported-file",
            "This is not a PDF, a picture, text or an xlsx workbook. Save it as one of those.",
        )
    return text


def _eight_bit(data: bytes) -> str:
    try:
        return data.decode()
    except UnicodeDecodeError:
        # Line by line, since files get appended to by different programs. Links are ASCII in any case.
        return "".join(map(_utf8_or_windows, data.splitlines(keepends=True)))


def _utf8_or_windows(line: bytes) -> str:
    try:
        return line.decode()
    except UnicodeDecodeError:
        return line.decode("cp1252", "replace")


def _records(text: str, delimiter: str) -> Iterator[list[str]]:
    csv.field_size_limit(MAX_FILE_BYTES)
    return csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True)


def _rows(text: str, delimiter: str) -> Iterator[Row]:
    for number, record in enumerate(_records(text, delimiter), 1):
        yield Row(number, {column: Field(cell.strip()) for column, cell in enumerate(record) if cell.strip()})


def _delimiter(text: str, named_as_table: bool) -> str | None:
    """The character that parts the columns. Text by any other name is a table only if it has headings."""
    start = text[: 100 * _SAMPLE]
    samples = {
        delimiter: [row for row in islice(_records(start, delimiter), _SAMPLE_ROWS) if len(row) > 1]
        for delimiter in _DELIMITERS
        if delimiter in start
    }
    tables = [delimiter for delimiter, rows in samples.items() if named_as_table or _has_headings(rows)]
    best = max(tables, key=lambda d: (_lone_addresses(samples[d]), len(samples[d])), default=None)
    return best or ("," if named_as_table else None)


def _lone_addresses(rows: list[list[str]]) -> int:
    return sum(bool(_ADDRESS.fullmatch(cell.strip())) for row in rows for cell in row)


def _has_headings(rows: list[list[str]]) -> bool:
    first = [cell.strip() for cell in rows[0]] if rows else []
    named = any(LINK_HEADING.search(cell) or GENRE_HEADING.fullmatch(cell) for cell in first)
    return named and all(len(cell) < 30 for cell in first) and _lone_addresses(rows) > 0
