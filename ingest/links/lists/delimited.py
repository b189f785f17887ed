"""The rows of CSV and its kin."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import islice

from ingest.links.lists.table import GENRE_HEADING, LINK_HEADING, Row, TableCell
from ingest.model.limits import MAX_FILE_BYTES

_DELIMITERS = "\t,;|"
_SEPARATOR_LINE = re.compile(r'"?sep=(.)"?[,;\t]*\r?\n', re.IGNORECASE)  # Excel obeys it and does not show it
_ADDRESS = re.compile(r"(?:https?://)?[\w.-]++/[^\s,;|\"]++")
_SAMPLE = 400_000
_SAMPLE_ROWS = 50


def delimited_rows(text: str, name: str) -> list[Row] | None:
    """None if the text is no table."""
    if declared := _SEPARATOR_LINE.match(text):
        text, delimiter = text[declared.end() :], declared[1]
    elif not (delimiter := _delimiter(text, name.lower().endswith((".csv", ".tsv", ".tab")))):
        return None
    return [
        Row(number, {column: TableCell(cell.strip()) for column, cell in enumerate(record) if cell.strip()})
        for number, record in enumerate(_records(text, delimiter), 1)
    ]


def _records(text: str, delimiter: str) -> Iterator[list[str]]:
    csv.field_size_limit(MAX_FILE_BYTES)
    file = io.StringIO(text, newline="")
    reader = csv.reader(file, delimiter=delimiter, skipinitialspace=True, strict=True)
    while (start := file.tell()) < len(text):
        try:
            yield next(reader)
        except csv.Error:
            # A quote that is not closed as it should be would take the rows after it: read its line alone.
            file.seek(start)
            line = file.readline()
            quote = None if line.count('"') % 2 else '"'
            yield next(csv.reader([line], delimiter=delimiter, skipinitialspace=True, quotechar=quote))


def _delimiter(text: str, named_as_table: bool) -> str | None:
    """The character that parts the columns. Text by any other name is a table only if it has headings."""
    start = text[:_SAMPLE]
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
