"""Clue forms as variants and other tilings change them."""

import re
from collections.abc import Callable
from dataclasses import replace

from ingest.geometry import CLOCKWISE
from ingest.notation.forms import NUMBER_OR_UNKNOWN, Clue, Form, Text

_UP_TO_A_DIGIT = re.compile(r"\[[01]-[2-9]\??\](\|\\\?)?")


def with_clues(form: Form, *clues: Clue) -> Form:
    return Form(*clues, params=form.params, decoration=form.decoration, black_holes=form.black_holes)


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

    return lambda form: with_clues(form, *map(widened, form.clues))


def on_a_tiling(form: Form) -> Form:
    """A cell may have more neighbours than a square has, and in other directions."""

    def widened(clue: Clue) -> Clue:
        if not isinstance(clue, Text):
            return clue
        pattern = NUMBER_OR_UNKNOWN if _UP_TO_A_DIGIT.fullmatch(clue.pattern) else clue.pattern
        directions = (*clue.directions, *CLOCKWISE) if any(clue.directions) else clue.directions
        return replace(clue, pattern=pattern, directions=tuple(dict.fromkeys(directions)))

    return with_clues(form, *map(widened, form.clues))
