"""Find the names of genres and variants in a line, whatever their case, spaces, hyphens and plurals."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from difflib import get_close_matches

from ingest.text.language import LETTER, fold

TOKEN = re.compile(rf"\d+(?:x\d+|st|nd|rd|th|d)\b|{LETTER}+|\d+|[^\W_]")
_TOKEN_OR_AND = re.compile(f"{TOKEN.pattern}|&")
_LONGEST_NAME = 12  # tokens; each Japanese letter is one
_SHORTEST_MISSPELT = 6


@dataclass(frozen=True)
class Mention:
    start: int
    end: int
    ids: tuple[str, ...]  # of all that bear the name, first the one whose usual name it is


def _key(letters: str) -> str:
    """OCR can't tell l from I."""
    return letters.replace("l", "i")


def _singular(key: str) -> str:
    return re.sub(r"(?:(?<=o)es|s)$", "", key) if len(key) > 4 else key


def _spelt(name: str) -> str:
    return _key("".join(TOKEN.findall(fold(name).replace("&", "and"))))


class NameIndex:
    def __init__(self, named: Iterable[tuple[str, Sequence[str]]]) -> None:
        ranked = sorted(
            (min(n, 2), id_, name) for id_, names in named for n, name in enumerate((id_, *names))
        )
        self._ids: dict[str, tuple[str, ...]] = {}
        for _, id_, name in ranked:
            # A title is searched without its "'s".
            for key in map(_spelt, {name, name.replace("'s ", " ")}):
                ids = self._ids.get(key, ())
                self._ids[key] = ids if id_ in ids else (*ids, id_)
        # A name as it stands goes before another's plural: "Islands" is not "Island".
        self._ids = {_singular(key): ids for key, ids in self._ids.items()} | self._ids
        endings = Counter(name.rpartition("-")[2] for rank, _, name in ranked if rank == 0 and "-" in name)
        # "Loop", "Walk": a name that ends in one is a genre of its own.
        self.head_words = frozenset(word for word, count in endings.items() if count > 1)

    def mentions(self, folded: str) -> Iterator[Mention]:
        """Names within names too."""
        tokens = list(_TOKEN_OR_AND.finditer(folded))
        for first, start in enumerate(tokens):
            letters = ""
            for token in tokens[first : first + _LONGEST_NAME]:
                if re.search(r"[,:|/\0]", folded[start.start() : token.start()]):
                    break
                letters += token[0].replace("&", "and")
                if ids := self._find(_key(letters)):
                    yield Mention(start.start(), token.end(), ids)

    def exactly(self, name: str) -> tuple[str, ...]:
        return self._find(_spelt(name))

    def _find(self, key: str) -> tuple[str, ...]:
        return self._ids.get(key) or self._ids.get(_singular(key), ())

    def nearly(self, name: str) -> tuple[str, ...]:
        """With a letter wrong, missing or added."""
        key = _singular(_spelt(name))
        if len(key) < _SHORTEST_MISSPELT or not key.isascii():
            return ()
        alike = [other for other in self._ids if other[0] == key[0] and abs(len(other) - len(key)) <= 1]
        close = {self._ids[other] for other in get_close_matches(key, alike, 2, 1 - 1.01 / len(key))}
        return close.pop() if len(close) == 1 else ()

    def suggestions(self, name: str) -> list[str]:
        return list(dict.fromkeys(self._ids[key][0] for key in get_close_matches(_spelt(name), self._ids)))
