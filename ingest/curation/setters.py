"""The setters of an archive, and the spellings that may be one person's."""

import re
import unicodedata
from collections import Counter
from difflib import get_close_matches
from typing import NamedTuple

from ingest.archive.filters import searchable
from ingest.archive.store import Archive
from ingest.model.errors import InputError

_ALIKE = 0.8


class Setter(NamedTuple):
    name: str
    grids: int
    like: str | None  # a commoner spelling


def setters(archive: Archive) -> list[Setter]:
    """By name."""
    counts = Counter(entry.author for entry in archive.entries() if entry.author)
    commoner: dict[str, str] = {}
    found = []
    for name, grids in counts.most_common():
        letters = re.sub(r"[\W_]", "", unicodedata.normalize("NFKD", searchable(name))) or name
        close = get_close_matches(letters, commoner, n=1, cutoff=_ALIKE)
        # A first name alone may stand for the whole.
        close += [key for key, other in commoner.items() if searchable(name) == searchable(other).split()[0]]
        found.append(Setter(name, grids, commoner[close[0]] if close else None))
        commoner.setdefault(letters, name)
    return sorted(found, key=lambda setter: searchable(setter.name))


def puzzles_by(archive: Archive, spelling: str) -> list[str]:
    """The whole name must match: "Ann" is not "Anna"."""
    ids = [entry.id for entry in archive.entries() if searchable(entry.author) == searchable(spelling)]
    if not (ids and spelling.strip()):
        message = f"No puzzle is by {spelling!r}. `puzzle-ingest setters` lists the spellings."
        raise InputError("no-such-setter", message)
    return ids
