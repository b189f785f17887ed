"""Check the options of a run before any work starts."""

from difflib import get_close_matches

from ingest.genres import all_genres, genre_ids
from ingest.model.errors import InputError
from ingest.pipeline.job import NO_GENRE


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


def _as_id(name: str) -> str:
    return "-".join(name.lower().replace("_", " ").split())
