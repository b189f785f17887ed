"""What a code's value draws. No ink means that the genre has no such clue; the token `.` is an empty place.

These state the way from a link to a board; the way back is found by trying every value of the code.
"""

from collections.abc import Callable, Mapping
from functools import cache
from string import ascii_lowercase, ascii_uppercase

from ingest.model.ink import BLACK, HOLE, Ink, Inks, inks
from ingest.model.pieces import PENTOMINOES
from ingest.notation.puzzlink.codes import BLANK, DIRECTIONS, UNKNOWN
from ingest.notation.puzzlink.coding import V

# One token for every value, a token for each value that has a meaning, or a function to a token or to ink.
Meaning = str | Mapping[V, str] | Callable[[V], Inks | str]

LETTERS = dict(enumerate(ascii_uppercase + ascii_lowercase, 1))


def meant_by(meaning: Meaning[V], value: V) -> Inks | str:
    return (
        meaning
        if isinstance(meaning, str)
        else meaning(value)
        if callable(meaning)
        else meaning.get(value, "")
    )


def drawn(meaning: Meaning[V], value: V) -> Inks:
    meant = meant_by(meaning, value)
    return inks(meant) if isinstance(meant, str) else meant


def table(tokens: Mapping[V, str], otherwise: Meaning[V]) -> Callable[[V], Inks | str]:
    """These values draw these tokens, and the others have another meaning."""
    return lambda value: meant_by(tokens if value in tokens else otherwise, value)


def pointing(token: str) -> dict[int, str]:
    """The values 1 to 4 as this token with a direction."""
    return {value: f"{token}/{way}" for value, way in enumerate(DIRECTIONS) if way}


def _circle(color: str) -> Ink:
    return Ink("symbol", shape="circle", color=color)


@cache
def number(value: int, direction: str = "") -> Inks:
    return (Ink("text", "?" if value == UNKNOWN else str(value), direction=direction),)


def _number_if_any(value: int, direction: str = "") -> Inks:
    return () if value < 0 else number(value, direction)


def numbers(values: tuple[int, ...]) -> Inks:
    return tuple(ink for value in values for ink in number(value))


def letter(value: int) -> Inks:
    return (Ink("text", LETTERS[value]),) if value in LETTERS else number(value)


def wall(value: int) -> Inks:
    return BLACK, *_number_if_any(value)


def block_sum(value: int) -> Inks:
    return (BLACK,) if value == BLANK else (BLACK, *number(value))


def arrow_set(value: int) -> Inks:
    """A sum of 1 for up, 2 for down, 4 for left and 8 for right."""
    if not 0 < value < 16:
        return number(value) if value == UNKNOWN else ()
    ways = (way for bit, way in enumerate(DIRECTIONS[1:]) if value >> bit & 1)
    return tuple(Ink("symbol", shape="arrow", direction=way) for way in ways)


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
    return lambda value: (Ink("symbol", shape=shapes[value - 1]),) if 0 < value <= len(shapes) else ()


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


def arrow_clue_or_unknown(value: tuple[str, int]) -> Inks:
    """For the genres in which a `?` that points somewhere says something."""
    direction, count = value
    return number(max(count, UNKNOWN), direction)


def arrow_wall(value: tuple[str, int]) -> Inks:
    direction, count = value
    return BLACK, *_number_if_any(count, direction)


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
    return BLACK, *_number_if_any(down or UNKNOWN, "down"), *_number_if_any(across or UNKNOWN, "right")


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


# For the genres whose clues come in colours, in the order of their numbers.
CLUE_COLORS = ("gray", "red", "blue", "green", "orange", "purple", "yellow", "pink", "brown")
