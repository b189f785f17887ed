"""From one input to one document."""

from collections.abc import Sequence
from itertools import islice

from ingest.checks.wording import clear_same_words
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

            return _clear_same_words([read_booklet(source, options, spread)])[0]
        from ingest.pipeline.link_list import read_links

        return _clear_same_words([read_links(source, options, spread)])[0]
    except InputError as error:
        return Document.of_error(error, source.where)


def cross_check(documents: Sequence[Document]) -> list[Document]:
    """Pair solution grids and clear words across the files of one run. A second call changes nothing."""
    if len(documents) < 2:
        return _clear_same_words(documents)
    from ingest.pipeline.solutions import pair_across  # it loads the genres

    return _clear_same_words(pair_across(documents))


def _clear_same_words(documents: Sequence[Document]) -> list[Document]:
    puzzles = iter(clear_same_words([puzzle for document in documents for puzzle in document.puzzles]))
    return [d.model_copy(update={"puzzles": tuple(islice(puzzles, len(d.puzzles)))}) for d in documents]
