"""Check the options of a run before any work starts."""

from collections.abc import Iterable
from difflib import get_close_matches

from ingest.genres import all_genres, genre_ids
from ingest.model.errors import InputError
from ingest.pipeline.job import NO_GENRE

_LONGEST_TIMEOUT = 1_000_000


def genre_option(name: str) -> str:
    """The id that an id or any name of a genre stands for."""
    wanted = _as_id(name)
    if wanted == NO_GENRE or wanted in genre_ids():
        return wanted
    known = {_as_id(alias): genre.id for genre in all_genres() for alias in (genre.id, *genre.names)}
    if wanted in known:
        return known[wanted]
    hint = "".join(f"Did you mean {known[close]}? " for close in get_close_matches(wanted, known, n=1))
    raise InputError(
        "unknown-genre", f"No genre is called {name!r}. {hint}`puzzle-ingest genres` lists them."
    )


def checked_timeout(seconds: float) -> float:
    if not 0 < seconds <= _LONGEST_TIMEOUT:
        raise InputError("bad-option", f"A timeout is more than 0 and at most {_LONGEST_TIMEOUT:,} seconds.")
    return seconds


def checked_pages(pages: Iterable[int]) -> frozenset[int]:
    chosen = frozenset(pages)
    if not chosen or not all(isinstance(page, int) and page >= 1 for page in chosen):
        raise InputError("bad-option", "Choose at least one page. They are whole numbers, from 1.")
    return chosen


def _as_id(name: str) -> str:
    return "-".join(name.lower().replace("_", " ").split())
