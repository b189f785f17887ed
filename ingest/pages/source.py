"""Open a PDF or a picture, or say why it can't be read."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import Protocol

from PIL import Image

from ingest.geometry import Box
from ingest.model.errors import InputError
from ingest.model.limits import MAX_FILE_BYTES, MAX_PAGES
from ingest.pages.page import Page
from ingest.pages.sniff import file_kind, is_web_page
from ingest.pages.words import PageText


class Pages(Protocol):
    """Pages count from 1. One that is damaged raises InputError and leaves the others readable."""

    count: int

    def page(self, number: int) -> Page:
        """Dark on light and upright."""

    def text(self, number: int) -> PageText:
        """The text layer alone, at no cost of rendering."""

    def crop(self, number: int, box: Box) -> Image.Image:
        """A part of the page as displayed, in colour. The box is in the source's units."""

    def close(self) -> None: ...


@contextmanager
def open_pages(data: bytes, password: str | None = None) -> Iterator[Pages]:
    with closing(_open(data, password)) as pages:
        if pages.count > MAX_PAGES:
            message = f"The file has {pages.count:,} pages, and the limit is {MAX_PAGES:,}. Split it."
            raise InputError("too-large", message)
        yield pages


def _open(data: bytes, password: str | None) -> Pages:
    if not data:
        raise InputError("empty-file", "The file is empty. Download or save it again.")
    if len(data) > MAX_FILE_BYTES:
        message = f"The file is larger than {MAX_FILE_BYTES // 10**6} MB. Split it, or scan it at 300 dpi."
        raise InputError("too-large", message)
    # Each kind loads libraries that the other has no use for.
    match file_kind(data):
        case "pdf":
            from ingest.pages.pdf import PdfPages

            return PdfPages(data, password)
        case "picture":
            from ingest.pages.picture import PicturePages

            return PicturePages(data)
    if is_web_page(data):
        message = (
            "This is a web page, not a PDF or a picture. Sign in to the site and download the file again."
        )
        raise InputError("web-page", message)
    raise InputError("unsupported-file", "This is neither a PDF nor a picture. Export it as a PDF or a PNG.")
