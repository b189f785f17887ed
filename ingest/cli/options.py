"""Options that several commands take."""

import re
from collections.abc import Callable
from typing import Annotated, Any, TypeVar

import typer

from ingest.batch.options import checked_language, checked_timeout, genre_option, genre_warning
from ingest.cli.terminal import note
from ingest.genres import genre_ids
from ingest.model.errors import InputError
from ingest.model.limits import MAX_PAGES

T = TypeVar("T")


def _usage(check: Callable[[T], T]) -> Callable[[T | None], T | None]:
    """A value that the check refuses is wrong usage."""

    def callback(value: Any) -> Any:
        try:
            return None if value is None else check(value)
        except InputError as error:
            raise typer.BadParameter(error.message) from None

    return callback


def _genre(name: str) -> str:
    option = genre_option(name)
    if warning := genre_warning(option):
        note(warning)
    return option


def complete_genre(incomplete: str) -> list[str]:
    return [genre for genre in genre_ids() if genre.startswith(incomplete)]


def parse_pages(text: str | None) -> frozenset[int] | None:
    if text is None:
        return None
    pages: set[int] = set()
    for part in text.split(","):
        found = re.fullmatch(r"\s*([0-9]{1,9})\s*(?:[-–]\s*([0-9]{1,9})\s*)?", part)
        first, last = (int(found[1]), int(found[2] or found[1])) if found else (0, 0)
        if not 1 <= first <= min(last, MAX_PAGES):
            remedy = f"Give pages from 1 to {MAX_PAGES:,}, such as 2,4-6."
            raise typer.BadParameter(f"{part!r} is not a page or a range. {remedy}", param_hint="--pages")
        pages.update(range(first, min(last, MAX_PAGES) + 1))
    return frozenset(pages)


AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON document on stdout, and nothing else.")]
Timeout = Annotated[
    float,
    typer.Option(
        metavar="S", callback=_usage(checked_timeout), help="Seconds that the solver has for one puzzle."
    ),
]
Genre = Annotated[
    str | None,
    typer.Option(
        metavar="NAME",
        callback=_usage(_genre),
        autocompletion=complete_genre,
        help="Read every grid as this genre, as in 'killer sudoku'; `none` gives all that is drawn.",
    ),
]
Language = Annotated[
    str | None,
    typer.Option(
        metavar="CODE",
        callback=_usage(checked_language),
        help="Tesseract's data for the words of scans, such as deu or jpn+eng. By default eng.",
    ),
]
Resolve = Annotated[
    bool, typer.Option("--resolve", help="Follow short links. Nothing else uses the network.")
]
Jobs = Annotated[
    int | None,
    typer.Option(
        "--jobs",
        "-j",
        metavar="N",
        min=1,
        envvar="PUZZLE_INGEST_JOBS",
        help="Workers; by default one a core.",
    ),
]
Memory = Annotated[int, typer.Option(metavar="MB", min=100, help="Memory that one worker may use.")]
Scheduler = Annotated[
    str | None, typer.Option(metavar="ADDRESS", help="Run on the Dask cluster with this scheduler.")
]
