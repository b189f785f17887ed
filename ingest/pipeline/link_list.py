"""From a link, or a file of links, to a document. One bad link costs one line."""

from collections.abc import Sequence
from functools import partial

from ingest.links.address import Kind, kind_of
from ingest.links.lists.files import list_links
from ingest.links.lists.listed import ListedLink
from ingest.links.lists.sniff import ZIP
from ingest.model.document import Document, Problem, Puzzle, Source
from ingest.model.errors import InputError
from ingest.pages.sniff import is_web_page
from ingest.pipeline.job import Input, Options, Spread, batched, one_by_one
from ingest.pipeline.layouts import puzzlink_layouts
from ingest.pipeline.link import puzzle_from_link

# Enough work to be worth handing to another process. Links that are only decoded never are.
_SOLVED_AT_ONCE = 4
_MAX_URL_IN_PROBLEM = 20_000


def read_links(source: Input, options: Options, spread: Spread = one_by_one) -> Document:
    """For any input that is not a PDF or a picture."""
    try:
        return read_entries(source.where, links_in(source), options, spread)
    except InputError as error:
        return Document.of_error(error, source.where)


def links_in(source: Input) -> Sequence[ListedLink]:
    """Raises InputError if there are none."""
    entries = list_links(source.name, source.data, puzzlink_layouts())
    if not entries:
        raise _why_no_links(source)
    return entries


def read_entries(where: Source, entries: Sequence[ListedLink], options: Options, spread: Spread) -> Document:
    size = _SOLVED_AT_ONCE if options.verify or options.resolve else len(entries)
    chunks = spread(partial(_read_chunk, where, options), batched(entries, size))
    outcomes = [outcome for chunk in chunks for outcome in chunk]
    return Document(
        puzzles=tuple(outcome for outcome in outcomes if isinstance(outcome, Puzzle)),
        problems=tuple(outcome for outcome in outcomes if isinstance(outcome, Problem)),
    )


def read_link(url: str, source: Source, options: Options, genre_hint: str | None = None) -> Puzzle | Problem:
    """Never raises. A short link is followed if the options allow it, and stays on the record either way."""
    try:
        if kind_of(url) is Kind.SHORT:
            source = source.but(short_url=url)
            if options.resolve:
                from ingest.links.short import resolve_short_link  # requests is slow to load

                url = resolve_short_link(url)
        return puzzle_from_link(url, source.but(url=url), options, genre_hint)
    except Exception as error:
        fault = error if isinstance(error, InputError) else InputError.bug(error)
        return Problem.of(fault, source.but(url=url[:_MAX_URL_IN_PROBLEM]))


def _read_chunk(where: Source, options: Options, entries: Sequence[ListedLink]) -> list[Puzzle | Problem]:
    places = (where.but(line=e.line, sheet=e.sheet, columns=e.columns) for e in entries)
    return [
        Problem.of(e.error, place) if e.error else read_link(e.url, place, options, e.genre)
        for e, place in zip(entries, places, strict=True)
    ]


def _why_no_links(source: Input) -> InputError:
    if not source.data.strip():
        return InputError("empty-file", "The file is empty. Download or save it again.")
    if is_web_page(source.data):
        return InputError(
            "web-page",
            "This is a web page with no puzzle links, perhaps a login or error page. "
            "Open its address in a browser and save the file from there.",
        )
    if source.name.lower().endswith((".pdf", ".png", ".jpg", ".jpeg", ".tif", ".tiff", ".webp")):
        return InputError(
            "unsupported-file", "The file is not what its name says. Download or save it again."
        )
    is_document = source.data.startswith(ZIP)
    remedy = (
        "If its puzzles are pictures, save it as a PDF"
        if is_document
        else "Check that this is the right file"
    )
    return InputError("no-links", f"It holds no Penpa, puzz.link, f-puzzles or SudokuPad link. {remedy}.")
