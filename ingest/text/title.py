"""The parts of a title, and those of its words that could name something."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import Literal

from ingest.text.dates import find_dates
from ingest.text.language import any_of, blanked, fold, words_for
from ingest.text.name_index import TOKEN, Mention

_LONGEST_TITLE = 400
# Parts that speak of the size or the params, not of the rules.
_ASIDES = re.compile(
    r"https?://\S+|\b\d+\s*x\s*\d+\b(?<!no 2x2)|\b(?:\d|one|two|three)[\s-]*stars?\b"
    r"""|\b[a-z]\s*[-–~]\s*[b-j]\b|\b[a-z]{1,2}[.-]?\d+\b|'s\b|[®™]|(?<=\()"[^"]*"(?=\))"""
)


@dataclass(frozen=True)
class TitlePart:
    """What stands between two separators."""

    start: int
    end: int
    kind: Literal["main", "brackets", "alias", "series"]

    def holds(self, mention: Mention) -> bool:
        return self.start <= mention.start < self.end


def as_id(name: str) -> str:
    return "-".join(re.findall(r"[^\W_]+", fold(name)))


def as_name(words: str) -> str:
    return "-".join(telling_words(words, whole=True))


def telling_words(text: str, *, whole: bool = False) -> list[str]:
    """The words that could name a genre: all but numbers, dates, sizes, difficulties and the like.

    With `whole`, small words that are part of the name stay: "No Three", "Number Rope".
    """
    folded = without_asides(text)
    words = find_telling(folded, 0, len(folded))
    if not (whole and words):
        return [word[0] for word in words]
    edges = words + [word for word in TOKEN.finditer(folded) if word[0] in words_for("name-parts")]
    last = words[-1].end() if len(edges) > len(words) + 1 else max(word.end() for word in edges)
    count = re.match(r" \d\b", folded[last:]) if len(words) == 1 and len(words[0][0]) < 4 else None
    return TOKEN.findall(folded[min(word.start() for word in edges) : last + (count.end() if count else 0)])


@cache
def _harmless() -> re.Pattern[str]:
    keys = "rules example solution solutions points each puzzle difficulty rounds division harmless hints key"
    months = "|".join(name for names in words_for("months") for name in names.split())
    return re.compile(
        rf"{any_of(*keys.split())}|\b(?:{months})\b|\b\d+(?:st|nd|rd|th|pts?|p)\b|\d+(?![dx]\d*\b)"
    )


def find_telling(folded: str, start: int, end: int) -> list[re.Match[str]]:
    rest = blanked(folded, (match.span() for match in _harmless().finditer(folded, start, end)))
    return list(TOKEN.finditer(rest, start, end))


def without_asides(text: str) -> str:
    folded = fold(text[:_LONGEST_TITLE])
    spans = [match.span() for match in _ASIDES.finditer(folded)]
    return blanked(folded, spans + [match.span() for match, _ in find_dates(folded)], " ")


def split_title(folded: str) -> Iterator[TitlePart]:
    separators = re.finditer(rf'(?P<alias>/|{any_of("alias")})|[()\[\]:|"•·]|\s[-–—]+\s|[–—]|$', folded)
    start, depth, is_alias = 0, 0, False
    for separator in separators:
        words, sign = folded[start : separator.start()], separator[0]
        # In "Spring Special 3: Masyu" the numbered series is no variant.
        is_series = (
            sign == ":" and re.search(r"\d|\b[a-z]$", words) and not re.search(any_of("variant"), words)
        )
        is_alias |= sign == "/" and not depth
        if words.strip():
            kind: Literal["main", "brackets", "alias", "series"]
            kind = "alias" if is_alias else "brackets" if depth else "series" if is_series else "main"
            yield TitlePart(start, separator.start(), kind)
        depth = max(0, depth + (sign in ("(", "[")) - (sign in (")", "]")))
        start, is_alias = separator.end(), bool(separator["alias"]) and not (depth and sign == "/")
