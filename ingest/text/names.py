"""The genre and the variants that a heading or a title names, and the words that are left over."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from typing import Literal

from ingest.model.heading import Named
from ingest.model.names import GenreNames, VariantNames
from ingest.pages.words import is_unspaced
from ingest.text.dates import find_dates
from ingest.text.language import any_of, blanked, fold, words_for
from ingest.text.name_index import TOKEN, Mention, NameIndex

_LONGEST_TITLE = 400
_LONGEST_ID = 6  # words
# Parts that speak of the size or the params, not of the rules.
_ASIDES = re.compile(
    r"https?://\S+|\b\d+\s*x\s*\d+\b(?<!no 2x2)|\b(?:\d|one|two|three)[\s-]*stars?\b"
    r"""|\b[a-z]\s*[-–~]\s*[b-j]\b|\b[a-z]{1,2}[.-]?\d+\b|'s\b|[®™]|(?<=\()"[^"]*"(?=\))"""
)


@dataclass(frozen=True)
class _Part:
    """What stands between two separators."""

    start: int
    end: int
    kind: Literal["main", "brackets", "alias", "series"]

    def holds(self, mention: Mention) -> bool:
        return self.start <= mention.start < self.end


class Names:
    def __init__(self, genres: Sequence[GenreNames], variants: Sequence[VariantNames] = ()) -> None:
        self._fitting = {genre.id: genre.variants for genre in genres}
        self.genres = NameIndex((genre.id, genre.names) for genre in genres)
        known = NameIndex((variant.id, variant.names) for variant in variants)
        listed = sorted(words_for("variants", "tilings", "within-rules"))
        self.variants = NameIndex(
            [*((v.id, v.names) for v in variants), *((as_id(n), ()) for n in listed if not known.exactly(n))]
        )

    def name_genre(self, text: str, *, is_exact: bool = False) -> Named | None:
        text = text[:_LONGEST_TITLE]
        folded = _without_asides(text)
        parts = list(_parts(folded))
        found = _outermost([*self.genres.mentions(folded), *self._turned_round(folded, parts)])
        silent = [] if is_exact else [part for part in parts if not any(map(part.holds, found))]
        misspelt = [mention for part in silent for mention in self._misspelt(folded, part)]
        found = [m for m in found + misspelt if not re.match(rf"[\s-]*{any_of('like')}", folded[m.end :])]
        if not found:
            return None
        chosen = min(found, key=lambda mention: self._rank(mention, folded, parts))
        genre = chosen.ids[0]
        # Of two genres with one name, "Nawabari (Territory)" is the one that has both.
        genre = next((id_ for id_ in chosen.ids if all(id_ in m.ids for m in found)), genre)
        if pack := _pack(found, folded):
            return Named(pack[0], others=pack[1:])
        rest = blanked(folded, ((m.start, m.end) for m in found if genre in m.ids))
        home = next(part for part in parts if part.holds(chosen))
        variants: set[str] = set()
        leftover = []
        for part in parts:
            named, words = self._take_variants(rest, part, genre)
            if (
                part is home
                and words
                and words[-1].start() > chosen.end
                and words[-1][0] in self.genres.head_words
            ):
                return None
            if not words or part is home:
                variants.update(named)
            is_other_script = bool(words) and is_unspaced(words[0][0]) != is_unspaced(folded[chosen.start])
            is_other_genre = any(part.holds(m) and genre not in m.ids for m in found)
            if not words or (part is not home and is_other_script):
                continue
            if part.kind == "brackets" and part is not home:
                listed = folded[part.start : part.end].split(",")
                variants.update(v for name in listed for v in self.name_variants(name) or [_as_name(name)])
            elif part is home or is_other_genre or (part.kind == "main" and home.kind != "alias"):
                sides = (
                    [w for w in words if w.start() < chosen.start],
                    [w for w in words if w.start() >= chosen.start],
                )
                leftover += [text[side[0].start() : side[-1].end()] for side in sides if side]
        own_name = _as_name(folded[home.start : home.end])
        is_longer = bool(self._take_variants(rest, home, genre)[1])
        is_unsure = is_longer or chosen in misspelt
        variants.discard("")
        return Named(
            genre, tuple(sorted(variants)), " ".join(leftover) or None, own_name if is_unsure else None
        )

    def name_variants(self, text: str) -> tuple[str, ...]:
        """Those that a title gives without a genre: "3 - Anti-Knight"."""
        folded = _without_asides(text[:_LONGEST_TITLE])
        taken = (self._take_variants(folded, part, None) for part in _parts(folded))
        return tuple(sorted({variant for named, words in taken if not words for variant in named}))

    def name_other_genre(self, text: str) -> Named | None:
        """One that we have no rules for: "Wall Logic AKA Four Winds" gives "wall-logic"."""
        folded = _without_asides(text[:_LONGEST_TITLE])
        is_division = re.match(any_of("division"), folded) and not re.match(
            r"(?:genre|type|day|page)\b", folded
        )
        if is_division or re.search(any_of("front-matter"), folded):
            return None
        mains = [part for part in _parts(folded) if part.kind in ("main", "alias")]
        if last_colon := max(0, folded.rfind(":")):
            mains.sort(key=lambda part: part.start < last_colon)
        for part in mains:
            words = telling_words(folded[part.start : part.end], whole=True)
            if 0 < len(words) <= _LONGEST_ID and all(word.isascii() for word in words):
                rest = blanked(folded, [(part.start, part.end)])
                return Named("-".join(words), self.name_variants(rest))
        return None

    def _turned_round(self, folded: str, parts: Sequence[_Part]) -> Iterator[Mention]:
        """As "Yajilin (Regional)" is for "Regional Yajilin"."""
        for before, part in pairwise(parts):
            words = _telling(folded, before.start, before.end)
            if part.kind == "brackets" and words:
                name = f"{folded[part.start : part.end]} {folded[words[0].start() : words[-1].end()]}"
                if _telling(folded, part.start, part.end) and (ids := self.genres.exactly(name)):
                    yield Mention(words[0].start(), part.end, ids)

    def _misspelt(self, folded: str, part: _Part) -> Iterator[Mention]:
        if words := _telling(folded, part.start, part.end):
            start, end = words[0].start(), words[-1].end()
            if not self.variants.exactly(folded[start:end]) and (
                ids := self.genres.nearly(folded[start:end])
            ):
                yield Mention(start, end, ids)

    def _rank(self, mention: Mention, folded: str, parts: Sequence[_Part]) -> tuple[int, ...]:
        """In "Cave (LITS)", "Sudoku Kropki" and "Skyscrapers Sudoku", the other name is a variant's."""
        n, part = next((n, part) for n, part in enumerate(parts) if part.holds(mention))
        is_variant = bool(self.variants.exactly(folded[mention.start : mention.end]))
        return part.kind == "brackets", part.kind == "series", is_variant, n, -mention.end

    def _take_variants(
        self, folded: str, part: _Part, genre: str | None
    ) -> tuple[list[str], list[re.Match[str]]]:
        """With the telling words that remain."""
        own = blanked(folded, [(0, part.start), (part.end, len(folded))])
        found = _outermost(list(self.variants.mentions(own)))
        fitting = self._fitting.get(genre or "", ())
        named = [next((id_ for id_ in m.ids if id_ in fitting), m.ids[0]) for m in found]
        return named, _telling(blanked(own, ((m.start, m.end) for m in found)), part.start, part.end)


def _as_name(words: str) -> str:
    return "-".join(telling_words(words, whole=True))


def as_id(name: str) -> str:
    return "-".join(re.findall(r"[^\W_]+", fold(name)))


def telling_words(text: str, *, whole: bool = False) -> list[str]:
    """The words that could name a genre: all but numbers, dates, sizes, difficulties and the like.

    With `whole`, small words that are part of the name stay: "No Three", "Number Rope".
    """
    folded = _without_asides(text[:_LONGEST_TITLE])
    words = _telling(folded, 0, len(folded))
    if not (whole and words):
        return [word[0] for word in words]
    edges = words + [word for word in TOKEN.finditer(folded) if word[0] in words_for("name-parts")]
    last = words[-1].end() if len(edges) > len(words) + 1 else max(word.end() for word in edges)
    count = re.match(r" \d\b", folded[last:]) if len(words) == 1 and len(words[0][0]) < 4 else None
    return TOKEN.findall(folded[min(word.start() for word in edges) : last + (count.end() if count else 0)])


@cache
def _harmless() -> re.Pattern[str]:
    keys = "rules example solution solutions points each puzzle difficulty division harmless hints key"
    months = "|".join(name for names in words_for("months") for name in names.split())
    return re.compile(
        rf"{any_of(*keys.split())}|\b(?:{months})\b|\b\d+(?:st|nd|rd|th|pts?|p)\b|\d+(?![dx]\d*\b)"
    )


def _telling(folded: str, start: int, end: int) -> list[re.Match[str]]:
    rest = blanked(folded, (match.span() for match in _harmless().finditer(folded, start, end)))
    return list(TOKEN.finditer(rest, start, end))


def _without_asides(text: str) -> str:
    folded = fold(text)
    spans = [match.span() for match in _ASIDES.finditer(folded)]
    return blanked(folded, spans + [match.span() for match, _ in find_dates(folded)], " ")


def _parts(folded: str) -> Iterator[_Part]:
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
            yield _Part(start, separator.start(), kind)
        depth = max(0, depth + (sign in ("(", "[")) - (sign in (")", "]")))
        start, is_alias = separator.end(), bool(separator["alias"]) and not (depth and sign == "/")


def _outermost(found: Sequence[Mention]) -> list[Mention]:
    kept: list[Mention] = []
    for mention in sorted(found, key=lambda mention: (mention.start - mention.end, -mention.start)):
        if all(mention.end <= other.start or other.end <= mention.start for other in kept):
            kept.append(mention)
    return sorted(kept, key=lambda mention: mention.start)


def _pack(found: Sequence[Mention], folded: str) -> tuple[str, ...]:
    """Several genres in a list."""
    gaps = [folded[a.end : b.start] for a, b in pairwise(found)]
    genres = tuple(dict.fromkeys(mention.ids[0] for mention in found))
    is_list = all(re.search(rf"[,&]|{any_of('and')}", gap) for gap in gaps)
    return genres if len(genres) > 1 and is_list else ()
