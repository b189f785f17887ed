"""One file a genre, found by scanning: each declares a `GENRE`."""

import pkgutil
from functools import cache
from importlib import import_module

from ingest.genres._genre import Genre
from ingest.model.names import GenreNames

__all__ = ["Genre", "all_genres", "find_genre", "genre_ids", "genre_names"]


@cache
def genre_ids() -> tuple[str, ...]:
    modules = (module.name for module in pkgutil.iter_modules(__path__))
    return tuple(sorted(name.replace("_", "-") for name in modules if not name.startswith("_")))


def _load(genre_id: str) -> Genre:
    genre: Genre = import_module(f"{__name__}.{genre_id.replace('-', '_')}").GENRE
    return genre


def find_genre(genre_id: str | None) -> Genre | None:
    return _load(genre_id) if genre_id is not None and genre_id in genre_ids() else None


@cache
def all_genres() -> tuple[Genre, ...]:
    return tuple(map(_load, genre_ids()))


@cache
def genre_names() -> tuple[GenreNames, ...]:
    return tuple(GenreNames(g.id, g.names, g.summary, g.variants, g.tags) for g in all_genres())
