"""What kind of line or paragraph some words are. Layout asks this."""

import re
from collections.abc import Sequence
from functools import cache, lru_cache

from ingest.genres import genre_names
from ingest.layout.reader import LeadIn, Topic
from ingest.model.heading import Heading
from ingest.model.names import GenreNames, VariantNames
from ingest.text.heading import read_heading
from ingest.text.language import any_of, fold, words_for
from ingest.text.names import Names
from ingest.text.sentences import vocabulary
from ingest.variants import variant_names

_TOPICS: tuple[Topic, ...] = ("key", "rules", "note", "talk")
_PUZZLE_NOUN = re.compile(
    r"\b(?:cell|grid|square|loop|region|row|column|clue|digit|dot|rule|circle|line|path)s?\b"
)


@cache
def _lead_in() -> re.Pattern[str]:
    words = {
        "key": rf"{any_of('key')}|answer(?= ?:)",
        "rules": rf"(?!{any_of('variant')})(?:[\w-]+ ){{0,3}}(?:{any_of('rules')}|rule)(?= ?:)"
        rf"|{any_of('rules')}",
        "note": rf"(?!{any_of('talk')})(?:\w+ )?{any_of('note')}|{any_of('variant')}",
        "talk": any_of("talk"),
    }
    topics = "|".join(f"(?P<{topic}>{words[topic]})" for topic in _TOPICS)
    return re.compile(rf"\W*(?:{topics}) ?(?::|[–—-] |\)|$)\s*")


@cache
def _orders() -> re.Pattern[str]:
    return re.compile(
        rf"(?:^|[.!:)•●] ?|\b(?:is|are) to ){any_of('orders')}|{any_of('demands')}|\w rules[.,]"
    )


class WordReader:
    def __init__(self, genres: Sequence[GenreNames], variants: Sequence[VariantNames] = ()) -> None:
        self.names = Names(genres, variants)
        self._read = lru_cache(maxsize=4096)(read_heading)

    def heading(self, text: str, *, may_name_author: bool = True) -> Heading:
        return self._read(text, self.names, may_name_author=may_name_author)

    def lead_in(self, text: str) -> LeadIn | None:
        return _find_lead_in(text)

    def starts_caption(self, word: str) -> bool:
        return fold(word) in words_for("puzzle", "example", "by") - words_for("name-parts") - {"grid"}

    def gives_orders(self, text: str) -> bool:
        folded = fold(text)
        if not _orders().search(folded):
            return False
        return bool(_PUZZLE_NOUN.search(folded)) or vocabulary().share_known(text) < 0.3

    def heads_rules(self, name: str, text: str) -> bool:
        """Among a puzzle's rules, "Killer:" heads one of its variants."""
        if _find_lead_in(name):
            return False
        heading, is_order = self.heading(name), re.match(any_of("orders"), fold(text)) is not None
        if self.names.name_variants(name):
            return is_order and heading.named is not None
        return heading.named is not None or (is_order and heading.is_telling)

    def are_other_rules(self, text: str, earlier: str) -> bool:
        ours, theirs = (frozenset().union(*vocabulary().clauses(rules)) for rules in (text, earlier))
        return len(ours - theirs) > max(1, len(ours) / 2)

    def mentions_example(self, text: str) -> bool:
        return re.search(any_of("example"), fold(text)) is not None


@lru_cache(maxsize=4096)
def _find_lead_in(text: str) -> LeadIn | None:
    match = _lead_in().match(fold(text[:80]))
    if match is None or (match.end() < len(text) and not re.search(r"[:–—)-]\s*$", match[0])):
        return None
    return LeadIn(next(topic for topic in _TOPICS if match[topic]), match.end())


@cache
def word_reader() -> WordReader:
    """For the genres and variants that we have."""
    return WordReader(genre_names(), variant_names())
