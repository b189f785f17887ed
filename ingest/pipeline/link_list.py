"""From a link, or a file of links, to a document. One bad link costs one line."""

from collections.abc import Iterable, Sequence
from functools import partial

from ingest.links.address import Kind, kind_of
from ingest.links.lists import Entry, list_entries
from ingest.model.board import Mark
from ingest.model.document import Document, Problem, Puzzle, Source
from ingest.model.errors import InputError
from ingest.pages.sniff import is_web_page
from ingest.pipeline.job import Input, Options, Spread, one_by_one
from ingest.pipeline.layouts import puzzlink_layouts
from ingest.pipeline.link import puzzle_from_link

# Enough work to be worth handing to another process.
_DECODED_AT_ONCE = 100
_SOLVED_AT_ONCE = 4
# A spread may hold all its results before it gives any, and until then their marks are not shared.
_HELD_AT_ONCE = 1_000
_MAX_URL_IN_PROBLEM = 20_000


def read_links(source: Input, options: Options, spread: Spread = one_by_one) -> Document:
    """For any input that is not a PDF or a picture."""
    where = Source(input=source.name, sha256=source.sha256)
    try:
        entries = list_entries(source.name, source.data, puzzlink_layouts())
        if is_web_page(source.data):  # its scripts and styles have addresses of their own
            entries = [entry for entry in entries if kind_of(entry.url)]
        if not entries:
            raise _why_no_links(source)
    except InputError as error:
        return Document(problems=(Problem.of(error, where),))

    size = _SOLVED_AT_ONCE if options.verify or options.resolve else _DECODED_AT_ONCE
    puzzles, problems, marks = [], [], _SharedMarks()
    for wave in _batches(entries, _HELD_AT_ONCE):
        for outcomes in spread(partial(_read_chunk, where, options), _batches(wave, size)):
            puzzles += [marks.share(outcome) for outcome in outcomes if isinstance(outcome, Puzzle)]
            problems += [outcome for outcome in outcomes if isinstance(outcome, Problem)]
    return Document(puzzles=tuple(puzzles), problems=tuple(problems))


def read_link(url: str, source: Source, options: Options, genre_hint: str | None = None) -> Puzzle | Problem:
    """Never raises. A short link is followed if the options allow it, and stays on the record either way."""
    try:
        if kind_of(url) is Kind.SHORT:
            source = source.but(short_url=url)
            if options.resolve:
                from ingest.links.short import resolve_short_link  # httpx is slow to load

                url = resolve_short_link(url)
        return puzzle_from_link(url, source.but(url=url), options, genre_hint)
    except Exception as error:
        fault = error if isinstance(error, InputError) else InputError.bug(error)
        return Problem.of(fault, source.but(url=url[:_MAX_URL_IN_PROBLEM]))


def _batches(entries: Sequence[Entry], size: int) -> list[Sequence[Entry]]:
    return [entries[start : start + size] for start in range(0, len(entries), size)]


def _read_chunk(where: Source, options: Options, entries: Sequence[Entry]) -> list[Puzzle | Problem]:
    return [
        read_link(e.url, where.but(line=e.line, sheet=e.sheet, columns=e.columns), options, e.genre)
        for e in entries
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
    return InputError(
        "no-links",
        "It holds no Penpa, puzz.link, f-puzzles or SudokuPad link. Check that this is the right file.",
    )


class _SharedMarks:
    """Keeps one copy of equal marks. They are most of a long list's memory, and few of them differ."""

    def __init__(self) -> None:
        self._known: dict[tuple[object, ...], Mark] = {}
        self._kept: set[int] = set()

    def share(self, puzzle: Puzzle) -> Puzzle:
        board, verdict = puzzle.board, puzzle.verdict
        if verdict and verdict.solution:
            verdict = verdict.model_copy(update={"solution": self._marks(verdict.solution)})
        shared = {
            "board": board.model_copy(update={"marks": self._marks(board.marks)}),
            "verdict": verdict,
            "printed_solution": puzzle.printed_solution and self._marks(puzzle.printed_solution),
        }
        return puzzle.model_copy(update=shared)

    def _marks(self, marks: Iterable[Mark]) -> tuple[Mark, ...]:
        kept = self._kept  # most are the kept copy already, and that is quicker to see than equality
        return tuple([mark if id(mark) in kept else self._keep(mark) for mark in marks])

    def _keep(self, mark: Mark) -> Mark:
        if not mark.model_extra:
            mark = self._known.setdefault(tuple(vars(mark).values()), mark)
            self._kept.add(id(mark))
        return mark
