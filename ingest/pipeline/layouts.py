"""The genres' puzz.link layouts, for `ingest.links`, which never imports a genre."""

from collections.abc import Iterator, Mapping
from functools import cache

from ingest.genres import find_genre, genre_names
from ingest.links.puzzlink import Layouts
from ingest.notation.puzzlink import Layout


class _OnDemand(Mapping[str, tuple[str, Layout]]):
    """One address loads one genre."""

    def __init__(self) -> None:
        self._genres = {name: genre.id for genre in genre_names() for name in genre.link_ids}

    def __getitem__(self, name: str) -> tuple[str, Layout]:
        genre = find_genre(self._genres[name])
        if not (genre and genre.link):
            raise KeyError(name)
        return genre.id, genre.link

    def __iter__(self) -> Iterator[str]:
        return iter(self._genres)

    def __len__(self) -> int:
        return len(self._genres)


@cache
def puzzlink_layouts() -> Layouts:
    return _OnDemand()
