"""Which words belong to which grid.

words -> lines -> paragraphs and phrases -> headings -> sections -> the captions of each grid
"""

from collections.abc import Sequence
from dataclasses import dataclass

from ingest.layout.captions import Captions, find_captions
from ingest.layout.dividing import find_sections
from ingest.layout.headings import find_columns
from ingest.layout.page import PageWords
from ingest.layout.page_layout import PageLayout, PlacedGrid, lay_out_pages
from ingest.layout.reader import Reader
from ingest.layout.section import Section


@dataclass(frozen=True)
class BookletLayout:
    pages: list[PageLayout]
    sections: list[Section]
    captions: dict[PlacedGrid, Captions]


def lay_out(words: Sequence[PageWords], reader: Reader) -> BookletLayout:
    pages = lay_out_pages(words, reader)
    sections = find_sections(find_columns(pages), reader)
    return BookletLayout(pages, sections, find_captions(pages, sections))
