"""What a booklet's words say about each of its grids."""

from collections.abc import Sequence

from ingest.layout.sheet import Caption, Description, GridBox, Sheet
from ingest.model.document import Publication
from ingest.model.names import GenreNames

__all__ = ["Caption", "Description", "GridBox", "Sheet", "describe"]


def describe(sheets: Sequence[Sheet], names: Sequence[GenreNames]) -> Description:
    return Description(Publication(), {s.number: tuple(Caption() for _ in s.grids) for s in sheets})
