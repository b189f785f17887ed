"""Which doubts leave the reading of a grid standing."""

from collections.abc import Iterable

# They quote words round a grid that may change its rules. A person can confirm one for all that share it.
ABOUT_WORDING = frozenset({"wording"})

# They speak of what a puzzle is, not of what is drawn. A code that is not listed counts against the reading.
ABOUT_MEANING = ABOUT_WORDING | frozenset(
    {
        "coloured-clues",
        "genre-guessed",
        "hint-grid",
        "meaning-guessed",
        "other-grid",
        "params-assumed",
        "unused-mark",
    }
)

# What the audits of a page's reading raise.
LOOKS_DIFFERENT = "looks-different"
SECOND_READING = "second-reading"
UNREAD_MARGIN = "unread-margin"


def reading_check(codes: Iterable[str]) -> str:
    """`checks["reading"]` of a puzzle with these doubts: whether the audits found nothing."""
    return "pass" if {LOOKS_DIFFERENT, SECOND_READING, UNREAD_MARGIN}.isdisjoint(codes) else "fail"
