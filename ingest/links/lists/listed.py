"""One item of a file of links."""

from dataclasses import dataclass

from ingest.model.errors import InputError


@dataclass(frozen=True)
class ListedLink:
    """A link, or whatever stands where a link should."""

    url: str
    line: int | None  # or a table's row, from 1; None for a workbook's shape or comment
    sheet: str | None = None
    columns: dict[str, str] | None = None  # the row's other cells, by heading
    genre: str | None = None  # in the words of the table's genre column
    error: InputError | None = None  # why the link that is here can't be had
