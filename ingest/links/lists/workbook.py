"""The links of a workbook, whichever program saved it."""

from dataclasses import dataclass, field
from datetime import datetime, time
from decimal import Decimal
from typing import NamedTuple

from ingest.links.address import kind_of
from ingest.links.lists.listed import ListedLink
from ingest.links.lists.prose import links_in_prose
from ingest.links.lists.table import Row, TableCell, table_links
from ingest.links.puzzlink import Layouts

CellNumber = tuple[int, int]  # row and column, from 1


class StoredCell(NamedTuple):
    text: str | None  # None for a formula that was never calculated
    target: str = ""  # of a hyperlink
    formula: str = ""  # as Excel writes it


@dataclass
class Worksheet:
    cells: dict[CellNumber, StoredCell] = field(default_factory=dict)
    merged: list[tuple[CellNumber, int]] = field(default_factory=list)  # a range's first cell and last row


@dataclass
class Workbook:
    sheets: dict[str, Worksheet] = field(default_factory=dict)
    asides: list[str] = field(default_factory=list)  # the words and addresses of shapes and comments


def cell_text(value: object) -> str:
    if isinstance(value, datetime):
        return value.date().isoformat() if value.time() == time() else value.isoformat(" ")
    if isinstance(value, float | Decimal):
        return f"{float(value):.15g}"
    return "" if value is None else str(value).replace("_x000D_", "").strip()


def with_fragment(address: str, fragment: str | None) -> str:
    """Excel keeps what follows `#` apart, and that is where a Penpa link has its puzzle."""
    return f"{address}#{fragment}" if fragment else address


def workbook_links(book: Workbook, layouts: Layouts) -> list[ListedLink]:
    links = [link for name in book.sheets for link in table_links(_rows(book, name), layouts, name)]
    known = {link.url for link in links}
    # A cell may hold only the start of the addresses, for formulas to finish.
    stems = {url for url in known if not kind_of(url) or url.endswith("?")}
    puzzles = known - stems
    stems = {stem for stem in stems if "://" in stem and any(url.startswith(stem) for url in puzzles)}
    links = [link for link in links if link.url not in stems]
    asides = links_in_prose("\n\n".join(book.asides), layouts)
    return links + [ListedLink(link.url, None) for link in asides if link.url not in known]


def _rows(book: Workbook, name: str) -> list[Row]:
    sheet = book.sheets[name]
    cells = {at: _shown(book, name, cell) for at, cell in sheet.cells.items()}
    rows_in_use = {row for row, _ in cells}
    # A cell merged down over several rows, a genre as a rule, speaks for each of them.
    for (top, column), bottom in sheet.merged:
        if (first := cells.get((top, column))) and "/" not in first.text:
            below = rows_in_use.intersection(range(top + 1, bottom + 1))
            cells |= {(row, column): TableCell(first.text) for row in below}
    rows: dict[int, dict[int, TableCell]] = {}
    for (row, column), cell in sorted(cells.items()):
        if any(cell):
            rows.setdefault(row, {})[column - 1] = cell
    return [Row(number, cells) for number, cells in rows.items()]


def _shown(book: Workbook, sheet: str, cell: StoredCell) -> TableCell:
    text = cell.text or ""
    # A formula that came out empty shows no link.
    if not cell.formula or cell.target or cell.text == "":
        return TableCell(text, cell.target)
    from ingest.links.lists.formulas import Calculator, Incalculable

    calculator = Calculator(book, sheet)
    try:
        if "HYPERLINK(" in cell.formula.upper():
            return TableCell(text, calculator.hyperlink(cell.formula))
        return TableCell(text or calculator.text(cell.formula))
    except Incalculable:
        return TableCell(text, formula=cell.formula)
