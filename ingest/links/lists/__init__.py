"""Files of links: text in any usual encoding, CSV, TSV and xlsx."""

from ingest.links.lists.entry import Entry
from ingest.links.lists.files import list_entries

__all__ = ["Entry", "list_entries"]
