"""One item of a file of links."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Entry:
    """A link, or whatever stands where a link should."""

    url: str
    line: int  # or a table's row, from 1
    sheet: str | None = None
    columns: dict[str, str] | None = None  # the row's other cells, by heading
    genre: str | None = None  # in the words of the table's genre column
