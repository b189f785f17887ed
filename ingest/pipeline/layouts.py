"""The genres' puzz.link layouts, for `ingest.links`, which never imports a genre."""

from functools import cache

from ingest.genres import all_genres
from ingest.links.puzzlink import Layouts


@cache
def puzzlink_layouts() -> Layouts:
    return {genre.id: genre.link for genre in all_genres() if genre.link}
