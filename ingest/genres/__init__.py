"""One file a genre, grouped by family and loaded on demand: each declares a `GENRE`."""

from functools import cache

from ingest.genres._genre import Genre
from ingest.model.names import GenreNames
from ingest.model.scanning import Shelf

__all__ = ["Genre", "all_genres", "family_of", "find_genre", "genre_ids", "genre_names"]

_SHELF = Shelf[Genre](__name__, "GENRE")
genre_ids = _SHELF.ids
find_genre = _SHELF.find
all_genres = _SHELF.all
family_of = _SHELF.group


@cache
def genre_names() -> tuple[GenreNames, ...]:
    return tuple(GenreNames(**entry) for entry in _SHELF.index())
