"""Check the options of a run before any work starts."""

import re
from collections.abc import Iterable

from ingest.genres import genre_ids
from ingest.model.errors import InputError
from ingest.pipeline.job import NO_GENRE
from ingest.text.option import read_option, spell_option
from ingest.text.reader import word_reader

_LONGEST_TIMEOUT = 1_000_000


def genre_option(name: str) -> str:
    """The id that an id or any name of a genre stands for, with any variants in brackets."""
    named = read_option(name)
    if not named.genre:
        raise InputError("unknown-genre", f"{name!r} is no name. `puzzle-ingest genres` lists the genres.")
    return spell_option(named)


def genre_warning(option: str) -> str | None:
    """For a genre that we have no rules for, in case it is a slip."""
    genre = read_option(option).genre
    if genre == NO_GENRE or genre in genre_ids():
        return None
    near = word_reader().names.genres.suggestions(genre)
    hint = f"Did you mean {' or '.join(near)}? " if near else ""
    unsolved = f"There are no rules for {genre}, so its grids are read but not solved."
    return f"{unsolved} {hint}`puzzle-ingest genres` lists those that have rules."


def checked_language(language: str) -> str:
    if not re.fullmatch(r"[\w/]+(?:\+[\w/]+)*", language):
        raise InputError("bad-option", "A language is a name of Tesseract's data, such as deu or jpn+eng.")
    return language


def checked_timeout(seconds: float) -> float:
    if not 0 < seconds <= _LONGEST_TIMEOUT:
        raise InputError("bad-option", f"A timeout is more than 0 and at most {_LONGEST_TIMEOUT:,} seconds.")
    return seconds


def checked_pages(pages: Iterable[int]) -> frozenset[int]:
    chosen = frozenset(pages)
    if not chosen or not all(isinstance(page, int) and page >= 1 for page in chosen):
        raise InputError("bad-option", "Choose at least one page. They are whole numbers, from 1.")
    return chosen
