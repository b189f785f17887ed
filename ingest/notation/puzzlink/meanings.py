"""What a code's value draws. No ink means that the genre has no such clue.

These state the way from a link to a board; the way back is found by trying every value of the code.
"""

from collections.abc import Callable
from functools import cache
from string import ascii_lowercase, ascii_uppercase

from ingest.model.pieces import PENTOMINOES
from ingest.notation.puzzlink.body import BORDER, HOLE, Ink
from ingest.notation.puzzlink.codes import UNKNOWN

Inks = tuple[Ink, ...]

_BLACK = Ink("shade", color="black")
_LETTERS = dict(enumerate(ascii_uppercase + ascii_lowercase, 1))


def _circle(color: str) -> Ink:
    return Ink("symbol", shape="circle", color=color)


@cache
def number(value: int, direction: str = "") -> Inks:
    return (Ink("text", "?" if value == UNKNOWN else str(value), direction=direction),)


def _number_if_any(value: int, direction: str = "") -> Inks:
    return () if value == UNKNOWN else number(value, direction)


def numbers(values: tuple[int, ...]) -> Inks:
    return tuple(ink for value in values for ink in number(value))


def letter(value: int) -> Inks:
    return (Ink("text", _LETTERS[value]),) if value in _LETTERS else number(value)


def wall(value: int) -> Inks:
    return _BLACK, *_number_if_any(value)


def border(_: int) -> Inks:
    return (BORDER,)


def hole(_: int) -> Inks:
    return (HOLE,)


def number_or_hole(value: int) -> Inks:
    return (HOLE,) if value == 7 else number(value)


def pentomino_or_hole(value: int) -> Inks:
    if value == UNKNOWN:
        return number(value)
    return (*(Ink("text", name) for name in PENTOMINOES), HOLE)[value : value + 1]


def shade(color: str) -> Callable[[int], Inks]:
    return lambda _: (Ink("shade", color=color),)


def symbols(*shapes: str) -> Callable[[int], Inks]:
    """The shapes of the values 1, 2 and so on."""
    return lambda value: (Ink("symbol", shape=shapes[value - 1]),)


def circle(value: int) -> Inks:
    return (_circle("white" if value == 1 else "black"),)


def dot(color: str) -> Inks:
    return (_circle(color),)


def numbered_circle(value: int) -> Inks:
    if value == UNKNOWN:
        return ()
    return _circle("black" if value % 2 else "white"), *_number_if_any(value // 2 or UNKNOWN)


def arrow_clue(value: tuple[str, int]) -> Inks:
    direction, count = value
    return _number_if_any(count, direction) or number(UNKNOWN)


def shaded_arrow_clue(value: tuple[str, str, int]) -> Inks:
    color, direction, count = value
    return Ink("shade", color=color), *_number_if_any(count, direction)


def ring_or_arrow(value: int | str) -> Inks:
    if isinstance(value, int):
        return number(value)
    if value == "hidden":
        return (Ink("symbol", shape="hidden-clue"),)
    return (Ink("symbol", shape="arrow", direction=value),)


def sums(value: tuple[int, int]) -> Inks:
    down, across = value
    return _BLACK, *_number_if_any(down or UNKNOWN, "down"), *_number_if_any(across or UNKNOWN, "right")


_SHIP_PARTS = (
    Ink("symbol", shape="wave"),
    *(Ink("symbol", shape="ship-end", direction=way) for way in ("up", "down", "left", "right")),
    Ink("symbol", shape="ship-middle"),
    Ink("symbol", shape="ship-single"),
    *(
        Ink("symbol", shape="ship-bend", direction=corner)
        for corner in ("up-left", "up-right", "down-left", "down-right")
    ),
)


def ship_part(value: int) -> Inks:
    return (Ink("symbol", shape="ship"),) if value == UNKNOWN else _SHIP_PARTS[value : value + 1]
