"""The links of a table, each with its row's number and other cells."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ingest.links.address import kind_of
from ingest.links.find import find_addresses
from ingest.links.lists.entry import Entry
from ingest.links.puzzlink import Layouts

LINK_HEADING = re.compile(r"link|\burls?\b|_url|penpa|sudokupad|address|リンク", re.IGNORECASE)
GENRE_HEADING = re.compile(r"(?:puzzle[ _-]?)?(?:genre|type|kind|category)s?(?:[ _-]?(?:name|id))?:?", re.I)


class Field(NamedTuple):
    text: str
    target: str = ""  # of a hyperlink


class Row(NamedTuple):
    number: int
    fields: dict[int, Field]  # by column from 0; empty cells are absent


def table_entries(table: Iterable[Row], layouts: Layouts, sheet: str | None = None) -> Iterator[Entry]:
    rows = [(row, _links(row, layouts)) for row in table if row.fields]
    tally = Counter(column for _, links in rows for column, urls in links.items() if kind_of(urls[0]))
    tally = tally or Counter(column for _, links in rows for column in links)
    if not tally:
        return
    link_column = tally.most_common(1)[0][0]
    first = next(n for n, (_, links) in enumerate(rows) if link_column in links)
    header = _header([row for row, links in rows[:first] if not links], link_column)
    names = _names(header)
    genre_column = _genre_column(header)
    first_row = header.number + 1 if header else rows[first][0].number

    for row, links in rows:
        puzzles = {column: urls for column, urls in links.items() if kind_of(urls[0])}
        if not puzzles and link_column in row.fields and row.number >= first_row:
            if header and row.fields == header.fields:
                continue
            puzzles = {link_column: links.get(link_column) or [row.fields[link_column].text]}
        others = {
            names.get(column) or _letter(column): field.text
            for column, field in sorted(row.fields.items())
            # A hyperlink's label is worth keeping.
            if field.text and (column not in puzzles or (field.target and "/" not in field.text))
        }
        genre = row.fields[genre_column].text if genre_column in row.fields else None
        for url in dict.fromkeys(url for urls in puzzles.values() for url in urls):
            yield Entry(url, row.number, sheet, others or None, genre)


def _links(row: Row, layouts: Layouts) -> dict[int, list[str]]:
    found = {column: _addresses(field, layouts) for column, field in sorted(row.fields.items())}
    return {column: urls for column, urls in found.items() if urls}


def _addresses(field: Field, layouts: Layouts) -> list[str]:
    """The puzzle links of a cell, or failing that, its other addresses."""
    target, text = (
        [link.url for link in find_addresses(part, layouts)] for part in (field.target, field.text)
    )
    target_links, text_links = ([url for url in urls if kind_of(url)] for urls in (target, text))
    # Excel cuts a hyperlink at about 2,000 characters, and its text may still be whole.
    if target_links and not any(url.startswith(target_links[0]) for url in text_links):
        return target_links
    return text_links or target or text


def _header(above: list[Row], link_column: int) -> Row | None:
    """Of the rows above the first link, the one that names the columns. Others may be titles or notes."""

    def likeness(row: Row) -> tuple[bool, int]:
        texts = [field.text for field in row.fields.values()]
        named = bool(LINK_HEADING.search(row.fields.get(link_column, Field("")).text))
        return (named or any(map(GENRE_HEADING.fullmatch, texts))) and len(texts) > 1, len(texts)

    widest = max(above, key=likeness, default=None)
    # A table of one column has nothing to tell its heading from its title by, but for coming last.
    return above[-1] if widest and len(widest.fields) == 1 else widest


def _names(header: Row | None) -> dict[int, str]:
    names: dict[int, str] = {}
    seen = set()
    for column, field in sorted(header.fields.items()) if header else ():
        name = " ".join(field.text.split())
        names[column] = f"{name} ({_letter(column)})" if name in seen else name
        seen.add(name)
    return names


def _genre_column(header: Row | None) -> int:
    """-1 if there is none. `Genre` goes before a vaguer heading such as `Type`."""
    fields = header.fields if header else {}
    named = [column for column, field in fields.items() if GENRE_HEADING.fullmatch(field.text)]
    return min(named, key=lambda column: ("genre" not in fields[column].text.lower(), column), default=-1)


def _letter(column: int) -> str:
    """As a spreadsheet names it."""
    above, letter = divmod(column, 26)
    return (_letter(above - 1) if above else "") + chr(ord("A") + letter)
