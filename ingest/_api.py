"""The public functions."""

import os
import warnings
from collections.abc import Iterable
from pathlib import Path
from typing import Literal, overload

from ingest.archive.store import Archive
from ingest.batch.collect import collect
from ingest.batch.documents import read_document
from ingest.batch.inputs import Given, find_inputs, no_inputs
from ingest.batch.options import checked_language, checked_pages, checked_timeout, genre_option, genre_warning
from ingest.batch.run import Watcher, Workers, extract_all, verify_all
from ingest.model.document import Document, Puzzle, Source
from ingest.model.errors import InputError
from ingest.pipeline.job import DEFAULT_TIMEOUT, Options


def extract(
    *inputs: str | os.PathLike[str] | bytes | Document,
    genre: str | None = None,
    verify: bool = True,
    pages: Iterable[int] | None = None,
    password: str | None = None,
    timeout: float = DEFAULT_TIMEOUT,
    resolve: bool = False,
    language: str | None = None,
    jobs: int | None = None,
    archive: str | os.PathLike[str] | None = None,
) -> Document:
    """Read puzzles from files, folders, links, a file's bytes or a document, and check each with the solver.

    An input that can't be read is a problem in the document. Only a wrong option raises InputError.
    With `jobs`, that many worker processes do the work, under limits of time and memory.
    With `archive`, the inputs are added to that archive, which is made if need be.
    """
    genre = None if genre is None else genre_option(genre)
    if warning := genre and genre_warning(genre):
        warnings.warn(warning, stacklevel=2)
    options = Options(
        genre=genre,
        verify=verify,
        pages=None if pages is None else checked_pages(pages),
        password=password,
        timeout=checked_timeout(timeout),
        resolve=resolve,
        language=None if language is None else checked_language(language),
    )
    named = [each.to_json().encode() if isinstance(each, Document) else each for each in inputs]
    found, workers = find_inputs(named).inputs, _workers(jobs)
    if archive is None:
        if named and not found:
            return Document.of_error(no_inputs(), Source(input=", ".join(map(str, named))))
        return extract_all(found, options, workers, Watcher())
    opened = Archive.create(Path(archive))
    run = collect(opened, found, options, workers, Watcher(), force=False)
    document = opened.document(run.filters)
    return document.but(problems=(*document.problems, *run.problems))


@overload
def verify(subject: Puzzle, *, timeout: float = ..., jobs: int | None = ...) -> Puzzle: ...
@overload
def verify(subject: Document, *, timeout: float = ..., jobs: int | None = ...) -> Document: ...
def verify(
    subject: Puzzle | Document, *, timeout: float = DEFAULT_TIMEOUT, jobs: int | None = None
) -> Puzzle | Document:
    """A copy with fresh verdicts and fingerprints. Doubts stay: solving can't clear one."""
    if isinstance(subject, Puzzle):
        return verify(Document(puzzles=(subject,)), timeout=timeout, jobs=jobs).puzzles[0]
    return verify_all(subject, checked_timeout(timeout), _workers(jobs), Watcher())


def load(path: str | os.PathLike[str]) -> Document:
    """Read a JSON document, or an archive with its corrections applied.

    A puzzle that does not fit the format becomes a problem. A path that holds neither raises InputError.
    """
    path = Path(path)
    if path.is_dir():
        return Archive(path).document()
    try:
        return read_document(Given.file(path).load())
    except InputError as error:
        raise InputError(error.code, f"{path}: {error.message}") from None


def to_link(puzzle: Puzzle, site: Literal["penpa", "puzzlink", "sudokupad"] = "penpa") -> str:
    """A link for solving. Raises InputError if the site can't hold the whole puzzle."""
    from ingest.pipeline import convert

    if site not in ("penpa", "puzzlink", "sudokupad"):
        raise InputError("bad-option", f"{site!r} is not a site. Choose penpa, puzzlink or sudokupad.")
    return convert.to_link(puzzle, site)


def to_svg(puzzle: Puzzle, *, solved: bool = False) -> str:
    from ingest.exports.pictures import puzzle_svg

    return puzzle_svg(puzzle, solved=solved)


def _workers(jobs: int | None) -> Workers:
    if jobs is not None and jobs < 1:
        raise InputError("bad-option", "`jobs` is at least 1, or None for the calling process.")
    return Workers(jobs=jobs)
