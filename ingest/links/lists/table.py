"""The links of a table, each with its row's number and other cells."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ingest.links.address import kind_of
from ingest.links.find import find_addresses
from ingest.links.lists.listed import ListedLink
from ingest.links.puzzlink import Layouts
from ingest.model.errors import InputError

LINK_HEADING = re.compile(r"link|\burls?\b|_url|penpa|sudokupad|address|リンク", re.IGNORECASE)
GENRE_HEADING = re.compile(r"(?:puzzle[ _-]?)?(?:genre|type|kind|category)s?(?:[ _-]?(?:name|id))?:?", re.I)
_CHAT_HEADING = re.compile(r"contents?|messages?|text|body", re.IGNORECASE)
_LETTERED_COLUMNS = 18_278  # to ZZZ


class TableCell(NamedTuple):
    text: str
    target: str = ""  # of a hyperlink
    formula: str = ""  # if it could not be worked out


class Row(NamedTuple):
    number: int
    cells: dict[int, TableCell]  # by column from 0; empty cells are absent


def table_links(table: Iterable[Row], layouts: Layouts, sheet: str | None = None) -> Iterator[ListedLink]:
    rows = [(row, _links(row, layouts)) for row in table if row.cells]
    tally = Counter(column for _, links in rows for column, urls in links.items() if kind_of(urls[0]))
    tally = tally or Counter(column for _, links in rows for column in links)
    tally = tally or Counter(column for row, _ in rows for column in _unread(row, None))
    if not tally:
        return
    link_column = tally.most_common(1)[0][0]
    first = next(
        n for n, (row, links) in enumerate(rows) if link_column in {*links, *_unread(row, link_column)}
    )
    header = _header([row for row, links in rows[:first] if not links], link_column)
    names = _names(header)
    genre_column = _genre_column(header)
    first_row = header.number + 1 if header else rows[first][0].number
    is_chat = _is_chat(rows[first:], link_column, names.get(link_column, ""))

    for row, links in rows:
        puzzles = {column: urls for column, urls in links.items() if kind_of(urls[0])}
        unread = [column for column in _unread(row, link_column) if column not in puzzles]
        if not (puzzles or unread or is_chat) and link_column in row.cells and row.number >= first_row:
            if header and row.cells == header.cells:
                continue
            puzzles = {link_column: links.get(link_column) or [row.cells[link_column].text]}
        others = {
            names.get(column) or _letter(column): cell.text
            for column, cell in sorted(row.cells.items())
            # A hyperlink's label is worth keeping.
            if cell.text and (column not in puzzles or (cell.target and "/" not in cell.text))
        }
        genre = row.cells[genre_column].text if genre_column in row.cells else None
        for url in dict.fromkeys(url for urls in puzzles.values() for url in urls):
            yield ListedLink(url, row.number, sheet, others or None, genre)
        for column in unread:
            yield ListedLink("", row.number, sheet, others or None, genre, _unread_formula(row, column))


def _unread(row: Row, link_column: int | None) -> list[int]:
    """The columns with a formula that may be a link."""
    return [
        column
        for column, cell in row.cells.items()
        if cell.formula and (column == link_column or re.search(r"HYPERLINK\(|://", cell.formula, re.I))
    ]


def _unread_formula(row: Row, column: int) -> InputError:
    return InputError(
        "unread-formula",
        f"The formula in {_letter(column)}{row.number} may be a link, but it could not be worked out: "
        f"{row.cells[column].formula[:80]}. Put the address itself in a cell, and save the file as .xlsx.",
    )


def _is_chat(rows: list[tuple[Row, dict[int, list[str]]]], column: int, heading: str) -> bool:
    """Whether the column holds messages, of which only some are meant to have a link."""
    if LINK_HEADING.search(heading):
        return False
    texts = [row.cells[column].text for row, links in rows if column in links]
    return (
        bool(_CHAT_HEADING.fullmatch(heading))
        or sum(" " in text and "/" in text for text in texts) > len(texts) / 2
    )


def _links(row: Row, layouts: Layouts) -> dict[int, list[str]]:
    found = {column: _addresses(cell, layouts) for column, cell in sorted(row.cells.items())}
    return {column: urls for column, urls in found.items() if urls}


def _addresses(cell: TableCell, layouts: Layouts) -> list[str]:
    """The puzzle links of a cell, or failing that, its other addresses."""
    target, text = ([link.url for link in find_addresses(part, layouts)] for part in (cell.target, cell.text))
    target_links, text_links = ([url for url in urls if kind_of(url)] for urls in (target, text))
    # Excel cuts a hyperlink at about 2,000 characters, and its text may still be whole.
    if target_links and not any(url.startswith(target_links[0]) for url in text_links):
        return target_links
    return text_links or target or text


def _header(above: list[Row], link_column: int) -> Row | None:
    """Of the rows above the first link, the one that names the columns. Others may be titles or notes."""

    def likeness(row: Row) -> tuple[bool, int]:
        texts = [cell.text for cell in row.cells.values()]
        named = bool(LINK_HEADING.search(row.cells.get(link_column, TableCell("")).text))
        return (named or any(map(GENRE_HEADING.fullmatch, texts))) and len(texts) > 1, len(texts)

    widest = max(above, key=likeness, default=None)
    # A table of one column has nothing to tell its heading from its title by, but for coming last.
    return above[-1] if widest and len(widest.cells) == 1 else widest


def _names(header: Row | None) -> dict[int, str]:
    names: dict[int, str] = {}
    seen = set()
    for column, cell in sorted(header.cells.items()) if header else ():
        name = " ".join(cell.text.split())
        names[column] = f"{name} ({_letter(column)})" if name in seen else name
        seen.add(name)
    return names


def _genre_column(header: Row | None) -> int:
    """-1 if there is none. `Genre` goes before a vaguer heading such as `Type`."""
    cells = header.cells if header else {}
    named = [column for column, cell in cells.items() if GENRE_HEADING.fullmatch(cell.text)]
    return min(named, key=lambda column: ("genre" not in cells[column].text.lower(), column), default=-1)


def _letter(column: int) -> str:
    """As a spreadsheet names it."""
    from openpyxl.utils import get_column_letter  # slow to load, and most columns have headings

    return get_column_letter(column + 1) if column < _LETTERED_COLUMNS else str(column + 1)
