"""The words in which each constraint is stated, and which words of a sentence are none of them."""

import re
from collections.abc import Collection, Iterable
from difflib import get_close_matches
from functools import cache, lru_cache

from ingest.genres import Genre
from ingest.identify.sudoku.phrases import GLUE
from ingest.text.sentences import vocabulary
from ingest.variants import all_variants
from ingest.variants.sudoku._constraint import Constraint

# The names that a drawing's colour may have, the likeliest first.
HUES = {
    "green": ("green",), "lime": ("green", "yellow"), "blue": ("blue",), "cyan": ("blue", "green"),
    "teal": ("blue", "green"), "turquoise": ("blue", "green"), "aqua": ("blue", "green"),
    "purple": ("purple", "pink"), "violet": ("purple", "pink"), "lavender": ("purple", "blue", "pink"),
    "lilac": ("purple", "pink"), "pink": ("pink", "purple", "red"), "magenta": ("pink", "purple"),
    "red": ("red", "pink"), "orange": ("orange", "yellow"), "peach": ("orange", "red", "yellow"),
    "beige": ("orange", "yellow"), "brown": ("orange", "red"), "gold": ("yellow", "orange"),
    "golden": ("yellow", "orange"), "yellow": ("yellow", "orange"), "gray": ("gray", "black"),
    "grey": ("gray", "black"), "silver": ("gray",), "black": ("black", "gray"),
}  # fmt: skip


@cache
def constraints() -> dict[str, Constraint]:
    return {variant.id: variant for variant in all_variants() if isinstance(variant, Constraint)}


@lru_cache(maxsize=4096)
def concepts(text: str) -> frozenset[str]:
    return frozenset().union(*vocabulary().clauses(text))


@cache
def spoken_of(name: str) -> frozenset[str]:
    """Word by word as well, since a phrase has another meaning than its parts."""
    constraint = constraints()[name]
    texts = (*constraint.names, *constraint.statements, constraint.words)
    return frozenset().union(*map(concepts, (*texts, *" ".join(texts).split())))


@lru_cache(maxsize=32)
def _usual_words(statements: tuple[str, ...], size: int) -> frozenset[str]:
    sizes = f"{size} 1-{size} {(size + 1) // 2} {size}x{size} 2x2 2x3 3x2 2x4 4x2 3x3 3x4 4x4"
    return frozenset().union(*map(concepts, (*statements, GLUE, *GLUE.split(), *sizes.split(), *HUES)))


def new_words(plain: str, genre: Genre, names: Iterable[str], size: int) -> frozenset[str]:
    """A negation turns a rule round, so only the plain rules and those that have one may use it."""
    usual = _usual_words(genre.statements, size)
    is_plain_rule = re.search(r"\brow", plain) and re.search(r"\bcol", plain)
    known = (usual if is_plain_rule else usual - {"not"}).union(*map(spoken_of, names))
    return frozenset(word for word in concepts(plain) - known if not _is_misspelt(word, known))


def _is_misspelt(word: str, known: Collection[str]) -> bool:
    """It is no word of any rules, and nearly one of these or a harmless one."""
    words = vocabulary()
    if len(word) < 6 or word in words.known or word in words.concepts:
        return False
    return any(concepts(near).issubset(known) for near in _nearest(word))


@lru_cache(maxsize=4096)
def _nearest(word: str) -> list[str]:
    return get_close_matches(word, vocabulary().known, 1, 0.8)


def likest(plain: str, genre: Genre, names: Iterable[str], size: int) -> str | None:
    """The one constraint whose own words the sentence uses most, with hardly any others."""
    telling = concepts(plain) - (_usual_words(genre.statements, size) - {"not"})
    shares = {
        name: 2 * len(telling & concepts(" ".join(constraints()[name].statements[:1])))
        + len(telling & spoken_of(name))
        - 2 * len(new)
        for name in names
        if len(new := new_words(plain, genre, [name], size)) <= 2 and not constraints()[name].same_as
    }
    ranked = sorted(shares.values(), reverse=True)
    is_clear = bool(ranked) and ranked[0] >= 2 and ranked[1:2] != ranked[:1]
    return max(shares, key=shares.__getitem__) if is_clear else None
