"""A long list of links is read in parts, so that no worker holds all of its puzzles."""

from dataclasses import dataclass, field
from functools import partial

from ingest.batch.messages import pack, unpack
from ingest.batch.task import Failure
from ingest.model.document import Document, Source
from ingest.model.errors import InputError
from ingest.pages.sniff import file_kind
from ingest.pipeline.job import Input, Options, Spread, batched

# Decoding this many takes about eight times as long as starting a worker for them.
LINKS_A_PART = 2_500


@dataclass(frozen=True)
class Part:
    """A task of its own. It stays packed, so that the parent never loads the decoders."""

    start: Source
    links: int
    packed: bytes = field(repr=False)

    def __call__(self, spread: Spread) -> Document:
        document: Document = unpack(self.packed)(spread)
        return document

    def lost_to(self, failure: Failure) -> Document:
        message = f"{self.links:,} links from this line on were not read. {failure.message}"
        return Document.of_error(Failure(failure.code, message), self.start)


def split(source: Input, options: Options) -> list[Part]:
    """No parts for an input that is better read whole."""
    if file_kind(source.data):
        return []
    from ingest.pipeline.link_list import links_in, read_entries

    try:
        entries = links_in(source)
    except InputError:
        return []  # reading it says why
    if len(entries) <= LINKS_A_PART:
        return []
    where = source.where
    return [
        Part(
            where.but(sheet=some[0].sheet, line=some[0].line),
            len(some),
            pack(partial(read_entries, where, some, options)),
        )
        for some in batched(entries, LINKS_A_PART)
    ]
