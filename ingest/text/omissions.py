"""Rules that are changed by what they leave out, which no single sentence shows."""

import re
from collections.abc import Sequence

from ingest.text.language import fold
from ingest.text.sentences import split_sentences

# What a sentence says, what must then stand somewhere in the rules, and the genres' statements that need it.
_NEEDS = tuple(
    tuple(map(re.compile, patterns))
    for patterns in (
        # Setters call a loop a path too, but then say that it is closed.
        (
            r"^\W*(?:draw|make|find) (?:a|one)(?: [\w-]+){0,2} path\b",
            r"\b(?:loop|closed|circuit|cycle|ring|return|back to)",
            r"\bloop\b",
        ),
        # Without its boxes, a Sudoku is a Latin square.
        (
            r"\brows?\b.{1,15}\bcolumns?\b",
            r"box|region|area|block|shape|piece|sub.?grid|house|nonet|rules|outlin|bold|thick"
            r"|\d ?(?:[x×]|by) ?\d",
            r"\brow, (?:\w+ )?column,? (?:and|or) (?:\w+ ){0,2}(?:box|region)",
        ),
    )
)


def incomplete_sentences(rules: str, statements: Sequence[str]) -> list[str]:
    """`statements` are the genre's."""
    return [
        sentence
        for said, needed, stated in _NEEDS
        if any(map(stated.search, statements[:2])) and not needed.search(fold(rules))
        for sentence in split_sentences(rules[:10_000])
        if said.search(fold(sentence))
    ]
