"""The genre and the variants that a heading or a title names, and the words that are left over."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from ingest.model.heading import Named
from ingest.model.names import GenreNames, VariantNames
from ingest.pages.words import is_unspaced
from ingest.text.language import any_of, blanked, words_for
from ingest.text.name_index import Mention, NameIndex
from ingest.text.title import (
    TitlePart,
    as_id,
    as_name,
    find_telling,
    split_title,
    telling_words,
    without_asides,
)

_LONGEST_ID = 6  # words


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
        folded = re.sub(r"\w+/\w+", self._joined_if_a_name, without_asides(text))
        parts = list(split_title(folded))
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
        variants, beside = self._take_variants(rest, home, genre)
        if beside and beside[-1].start() > chosen.end and beside[-1][0] in self.genres.head_words:
            return None
        before = [word for word in beside if word.start() < chosen.start]
        leftover = [before, beside[len(before) :]]
        for part in (part for part in parts if part is not home):
            named, words = self._take_variants(rest, part, genre)
            is_other_genre = any(part.holds(m) and genre not in m.ids for m in found)
            if not words:
                variants += named
            elif is_unspaced(words[0][0]) != is_unspaced(folded[chosen.start]):
                continue  # the same name in another script
            elif part.kind == "brackets":
                listed = folded[part.start : part.end].split(",")
                variants += [v for name in listed for v in self.name_variants(name) or [as_name(name)] if v]
            elif is_other_genre or (part.kind == "main" and home.kind != "alias"):
                leftover.append(words)
        spans = sorted((words[0].start(), words[-1].end()) for words in leftover if words)
        return Named(
            genre,
            tuple(sorted(set(variants))),
            leftover=" ".join(text[start:end] for start, end in spans) or None,
            own_name=as_name(folded[home.start : home.end]) if beside or chosen in misspelt else None,
        )

    def name_pack(self, text: str) -> list[Named]:
        """Each genre of a list, in order and with its own variants: "Party Pack (Akari, Masyu (Full))"."""
        bracketed = re.fullmatch(r"[^,(]*\((.*,.*)\)[^,]*", text)
        listed = bracketed[1] if bracketed else text.rpartition(":")[2]
        members: list[Named] = []
        for entry in re.split(r",(?![^()]*\))", listed):
            named = self.name_genre(entry) or self.name_other_genre(entry)
            is_list = named is not None and bool(named.others)
            halves = re.split(rf"(?i)&|{any_of('and')}", entry) if is_list else ()
            members += filter(None, map(self.name_genre, halves) if is_list else [named])
        return members

    def name_variants(self, text: str) -> tuple[str, ...]:
        """Those that a title gives without a genre: "3 - Anti-Knight"."""
        folded = without_asides(text)
        taken = (self._take_variants(folded, part, None) for part in split_title(folded))
        return tuple(sorted({variant for named, words in taken if not words for variant in named}))

    def name_other_genre(self, text: str) -> Named | None:
        """One that we have no rules for: "Wall Logic AKA Four Winds" gives "wall-logic"."""
        folded = without_asides(text)
        if re.match(any_of("rounds"), folded) or re.search(any_of("front-matter"), folded):
            return None
        mains = [part for part in split_title(folded) if part.kind in ("main", "alias")]
        if last_colon := max(0, folded.rfind(":")):
            mains.sort(key=lambda part: part.start < last_colon)
        for part in mains:
            words = telling_words(folded[part.start : part.end], whole=True)
            if 0 < len(words) <= _LONGEST_ID and all(word.isascii() for word in words):
                rest = blanked(folded, [(part.start, part.end)])
                return Named("-".join(words), self.name_variants(rest))
        return None

    def _joined_if_a_name(self, words: re.Match[str]) -> str:
        """The stroke in "Either/Or" parts no aliases."""
        is_name = self.variants.exactly(words[0]) or self.genres.exactly(words[0])
        return words[0].replace("/", "-") if is_name else words[0]

    def _turned_round(self, folded: str, parts: Sequence[TitlePart]) -> Iterator[Mention]:
        """As "Yajilin (Regional)" is for "Regional Yajilin"."""
        for before, part in pairwise(parts):
            words = find_telling(folded, before.start, before.end)
            if part.kind == "brackets" and words:
                name = f"{folded[part.start : part.end]} {folded[words[0].start() : words[-1].end()]}"
                if find_telling(folded, part.start, part.end) and (ids := self.genres.exactly(name)):
                    yield Mention(words[0].start(), part.end, ids)

    def _misspelt(self, folded: str, part: TitlePart) -> Iterator[Mention]:
        if words := find_telling(folded, part.start, part.end):
            start, end = words[0].start(), words[-1].end()
            name = folded[start:end]
            # "Contest" is a word of its own, and no slip for Context.
            is_a_word = self.variants.exactly(name) or name in words_for("front-matter")
            if not is_a_word and (ids := self.genres.nearly(name)):
                yield Mention(start, end, ids)

    def _rank(self, mention: Mention, folded: str, parts: Sequence[TitlePart]) -> tuple[int, ...]:
        """In "Cave (LITS)", "Sudoku Kropki" and "Skyscrapers Sudoku", the other name is a variant's."""
        n, part = next((n, part) for n, part in enumerate(parts) if part.holds(mention))
        is_variant = bool(self.variants.exactly(folded[mention.start : mention.end]))
        return part.kind == "brackets", part.kind == "series", is_variant, n, -mention.end

    def _take_variants(
        self, folded: str, part: TitlePart, genre: str | None
    ) -> tuple[list[str], list[re.Match[str]]]:
        """With the telling words that remain."""
        own = blanked(folded, [(0, part.start), (part.end, len(folded))])
        found = _outermost(list(self.variants.mentions(own)))
        fitting = self._fitting.get(genre or "", ())
        named = [next((id_ for id_ in m.ids if id_ in fitting), m.ids[0]) for m in found]
        return named, find_telling(blanked(own, ((m.start, m.end) for m in found)), part.start, part.end)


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
