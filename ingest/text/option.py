"""A genre as a user names it: "masyu", "Light Up", "killer sudoku", "Nurikabe (Toroidal)"."""

from functools import cache

from ingest.genres import genre_ids
from ingest.model.claims import NO_GENRE
from ingest.model.heading import Named
from ingest.text.reader import word_reader
from ingest.text.title import as_id


@cache
def read_option(words: str) -> Named:
    """Words that name none of our genres, or say more than its variants do, are the name of another genre."""
    wanted = as_id(words)
    if wanted == NO_GENRE or wanted in genre_ids():
        return Named(wanted)
    names = word_reader().names
    if ids := names.genres.exactly(words):
        return Named(ids[0])
    named = names.name_genre(words.replace("_", " "), is_exact=True)
    if named and not (named.leftover or named.others):
        return named
    bare, _, brackets = words.partition("(")
    return Named(as_id(bare), tuple(sorted({as_id(v) for v in brackets.split(",")} - {""})))


def spell_option(named: Named) -> str:
    """In the one form that the options of a run keep it in."""
    return f"{named.genre} ({', '.join(named.variants)})" if named.variants else named.genre
