"""The genre that a heading or a title names. A word that nothing explains makes it a variant."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from ingest.layout.twists import UNKNOWN, variants_in_rules
from ingest.layout.vocabulary import HARMLESS, NAME_PARTS, VARIANT_WORDS
from ingest.model.names import GenreNames

__all__ = ["Named", "name_genre", "named_variants", "telling_words", "variants_in_rules"]

_LONGEST_TITLE = 400
_LONGEST_NAME = 6  # words
_WORD = re.compile(r"\d+(?:x\d+|st|nd|rd|th|d|pts?|p)\b|[^\W\d_]+|\d+")
_NUMBER = re.compile(r"\d+(?:x\d+|st|nd|rd|th|pts?|p)?")
_BRACKETS = re.compile(r"[(\[][^)\]]*[)\]]?")
# Parts that speak of the setter, the look or the size, not of the rules.
_ASIDES = re.compile(
    r"""
      https?://\S+
    | \b(?:by|from|theme|a\.?k\.?a|also\ known\ as)\b (?:(?!\s[-–—]\s)[^()\[\]])*
    | ["“][^"”]*["”]
    | \b\d+\s*[x×]\s*\d+\b | \b(?:\d|one|two|three)[\s-]*stars?\b | \b[a-z]\s*[-–~]\s*[b-j]\b
    | \b[a-z]{1,2}[.-]?\d+\b | ['’]s\b
    | \bnumber\ \d+ | \banswer\ keys?\b | \bsuper[\s-](?=tough|hard|easy)
    """,
    re.VERBOSE,
)
_HAS_REGIONS = re.compile(r"region|room|box")
_ANY_SHAPE = frozenset({"irregular", "jigsaw"})


@dataclass(frozen=True)
class Named:
    genre: str
    variants: tuple[str, ...] = ()


def name_genre(text: str, names: Sequence[GenreNames]) -> Named | None:
    """Whole names, longest first, whatever their case, spaces and hyphens."""
    text = _fold(text[:_LONGEST_TITLE])
    found = list(_mentions(text, _index(tuple(names))))
    brackets = [match.span() for match in _BRACKETS.finditer(text)]
    asides = [match.span() for match in _ASIDES.finditer(text)]

    def rank(mention: tuple[int, int, GenreNames]) -> tuple[bool, bool, int]:
        start, end, _ = mention
        # "Cave (LITS)" is a Cave.
        return any(a <= start < b for a, b in asides), any(a <= start < b for a, b in brackets), start - end

    if not found:
        return None
    start, end, genre = chosen = min(found, key=rank)
    if re.match(r"[\s-]*like\b", text[end:]) or re.search(r"\bby\s+$", text[:start]):
        return None
    for mention in found:
        if mention[2] is genre:
            text = text[: mention[0]] + "|" * (mention[1] - mention[0]) + text[mention[1] :]
    variants = _variants(_words(_ASIDES.sub(" ", text)), genre)
    if rank(chosen)[0] and variants:  # the name is only the theme or the alias of something else
        variants = (UNKNOWN,)
    return Named(genre.id, variants)


def telling_words(text: str, *, whole: bool = False) -> list[str]:
    """The words that could name a genre: all but numbers, dates, sizes, bylines and the like.

    With `whole`, small words that are part of the name stay: "No Three", "Number Rope".
    """
    words = _words(_ASIDES.sub(" ", _fold(text[:_LONGEST_TITLE])))
    if not whole:
        return [word for word in words if not _is_harmless(word)]
    telling = [index for index, word in enumerate(words) if not _is_harmless(word) or word in NAME_PARTS]
    return words[telling[0] : telling[-1] + 1] if telling else []


def named_variants(text: str) -> tuple[str, ...]:
    """The usual variants that a title mentions, without naming a genre: "3 - Anti-Knight"."""
    found = _variants(_words(_fold(text[:_LONGEST_TITLE])), GenreNames("", (), ""))
    return tuple(variant for variant in found if variant != UNKNOWN)


def _fold(text: str) -> str:
    letters = unicodedata.normalize("NFKD", re.sub("[®™]", "", text).casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def _words(text: str) -> list[str]:
    return _WORD.findall(text)


def _squash(letters: str) -> str:
    """OCR can't tell l from I."""
    return letters.replace("l", "i")


@lru_cache(maxsize=4)
def _index(names: tuple[GenreNames, ...]) -> dict[str, GenreNames]:
    exact = {
        _squash("".join(_words(_fold(name)))): genre for genre in names for name in (genre.id, *genre.names)
    }
    plural = {f"{name}s": genre for name, genre in exact.items()}
    return plural | exact


def _mentions(text: str, index: dict[str, GenreNames]) -> Iterator[tuple[int, int, GenreNames]]:
    words = list(_WORD.finditer(text))
    for first in range(len(words)):
        joined = ""
        for word in words[first : first + _LONGEST_NAME]:
            if "," in text[words[first].start() : word.start()]:
                break
            joined += _squash(word[0])
            if joined in index:
                yield words[first].start(), word.end(), index[joined]


def _is_harmless(word: str) -> bool:
    return word in HARMLESS or _NUMBER.fullmatch(word) is not None


def _variants(words: list[str], genre: GenreNames) -> tuple[str, ...]:
    known = VARIANT_WORDS | {variant.replace("-", ""): variant for variant in genre.variants}
    if "fill-grid" in genre.variants:
        known["full"] = "fill-grid"
    variants = set()
    while words:
        length = next((n for n in (3, 2, 1) if "".join(words[:n]) in known), 0)
        if length:
            variants.add(known["".join(words[:length])])
        # Regions of any shape show on the board, and change no rule.
        elif not (_is_harmless(words[0]) or (words[0] in _ANY_SHAPE and _HAS_REGIONS.search(genre.summary))):
            variants.add(UNKNOWN)
        words = words[length or 1 :]
    return tuple(sorted(variants))
