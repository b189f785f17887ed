"""Clue forms as variants and other tilings change them."""

import re
from collections.abc import Callable
from dataclasses import replace

from ingest.geometry import CLOCKWISE
from ingest.notation.forms import NUMBER_OR_UNKNOWN, Clue, Form, Symbols, Text

_UP_TO_A_DIGIT = re.compile(r"\[[01]-[2-9]\??\](\|\\\?)?")


def is_number(clue: Clue) -> bool:
    """It is a number, and the genre knows what to do where that is not shown."""
    return isinstance(clue, Text) and all(re.fullmatch(clue.pattern, text) for text in "2?")


def numbers_also(pattern: str) -> Callable[[Form], Form]:
    """Where the genre has a number, this may be printed too."""

    def widened(clue: Clue) -> Clue:
        return (
            replace(clue, pattern=f"{clue.pattern}|{pattern}")
            if isinstance(clue, Text) and is_number(clue)
            else clue
        )

    return lambda form: form.but(clues=map(widened, form.clues))


def on_a_tiling(form: Form) -> Form:
    """A cell may have more neighbours than a square has, and in other directions."""

    def widened(clue: Clue) -> Clue:
        if not isinstance(clue, Text | Symbols):
            return clue
        if isinstance(clue, Text) and _UP_TO_A_DIGIT.fullmatch(clue.pattern):
            clue = replace(clue, pattern=NUMBER_OR_UNKNOWN)
        directions = (*clue.directions, *CLOCKWISE) if any(clue.directions) else clue.directions
        return replace(clue, directions=tuple(dict.fromkeys(directions)))

    return form.but(clues=map(widened, form.clues))
