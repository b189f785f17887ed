"""From one input to one document."""

from collections.abc import Sequence

from ingest.model.document import Document
from ingest.model.errors import InputError
from ingest.pages.sniff import file_kind
from ingest.pipeline.job import Input, Options, Spread, one_by_one


def extract_input(source: Input, options: Options, spread: Spread = one_by_one) -> Document:
    """Bad input gives problems in the document, never an exception."""
    try:
        # Imported here so that a link is read without loading OpenCV.
        if file_kind(source.data):
            from ingest.pipeline.booklet import read_booklet

            return read_booklet(source, options, spread)
        from ingest.pipeline.link_list import read_links

        return read_links(source, options, spread)
    except InputError as error:
        return Document.of_error(error, source.where)


def cross_check(documents: Sequence[Document]) -> list[Document]:
    """Pair solution grids with their puzzles across the files of one run. A second call changes nothing."""
    if len(documents) < 2:
        return list(documents)
    from ingest.pipeline.solutions import pair_across  # it loads the genres

    return pair_across(documents)
