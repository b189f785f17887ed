"""A mark without its place, and the tokens that spell one. Sketches and puzz.link layouts share them.

A token is parts with commas between them. A part is a shade, a circle and one thing more, each optional:

    # % = ~            black, gray, white, blue shade       o * @     white, black, gray circle
    12  A  ?  6+       text: `#2`, `o3`, `1,3`              '*' '-'   text that would mean something else
    ^ v < >            a direction, last: `2>`, `:arrow^`   _         a hole
    :tree              a symbol by name                     | -       a border
    :shade/green  :border/thin  :line                       a mark of that kind
    /up-left  /top-left  /red  /dashed                      a direction, slot, colour or style, after either
    \\  /               a diagonal of the cell               :gate^  :gate>   a dotted stroke through it
    ─ │ ┌ ┐ └ ┘ ┼ ...  strokes from its centre to its sides
"""

from collections.abc import Iterator
from functools import cache, lru_cache
from typing import Any, NamedTuple

from ingest.geometry import STEPS, Point, between
from ingest.model.board import Mark, shared_mark

COLORS = (
    "black", "gray", "red", "orange", "yellow", "green", "blue", "light-blue", "purple", "pink", "brown",
)  # fmt: skip
SLOTS = ("top-left", "top", "top-right", "center", "bottom-left", "bottom", "bottom-right")

_ARM_ORDER = ("up", "down", "left", "right")
# The sides that each character joins to the centre of its cell.
ARMS = {
    character: tuple(way for bit, way in enumerate(_ARM_ORDER) if number >> bit & 1)
    for number, character in enumerate("╵╷│╴┘┐┤╶└┌├─┴┬┼", 1)
}


class Ink(NamedTuple):
    """A path's `points` are measured from its place."""

    kind: str
    text: str = ""
    shape: str = ""
    color: str = ""
    direction: str = ""
    slot: str = ""
    style: str = ""
    points: tuple[Point, ...] = ()

    def at(self, place: Point) -> Mark:
        if self.points:
            points = tuple((place[0] + down, place[1] + right) for down, right in self.points)
            return shared_mark(points=points, **_fields(self))
        return shared_mark(at=place, **_fields(self))


Inks = tuple[Ink, ...]

BORDER = Ink("border")
HOLE = Ink("hole")
BLACK = Ink("shade", color="black")
GATES = {
    "up": Ink("path", style="dotted", points=((-0.5, 0), (0.5, 0))),
    "right": Ink("path", style="dotted", points=((0, -0.5), (0, 0.5))),
}
DIAGONALS = {
    "up-left": Ink("path", points=((-0.5, -0.5), (0.5, 0.5))),
    "up-right": Ink("path", points=((-0.5, 0.5), (0.5, -0.5))),
}

_SHADES = {"#": "black", "%": "gray", "=": "white", "~": "blue"}
_CIRCLES = {"o": "white", "*": "black", "@": "gray"}
_ARROWS = {"^": "up", "v": "down", "<": "left", ">": "right"}
_WHOLE_PARTS: dict[str, Inks] = {
    **dict.fromkeys(("", ".", "+"), ()),
    **dict.fromkeys("|-", (BORDER,)),
    "_": (HOLE,),
    "\\": (DIAGONALS["up-left"],),
    "/": (DIAGONALS["up-right"],),
}
_ATTRIBUTES = {
    **dict.fromkeys(STEPS, "direction"),
    **dict.fromkeys(SLOTS, "slot"),
    **dict.fromkeys((*COLORS, "white"), "color"),
}


@lru_cache(maxsize=4096)
def _fields(ink: Ink) -> dict[str, Any]:
    return {name: value for name, value in ink._asdict().items() if value and name != "points"}


def ink_of(mark: Mark) -> tuple[Point, Ink]:
    """A mark's place and its ink. A stroke through a cell has that cell for its place."""
    place, points = mark.spot, mark.points if mark.kind == "path" and mark.points else ()
    if len(points) == 2 and (place[0] % 1 or place[1] % 1):
        place = between(*points)
    words = (mark.text, mark.shape, mark.color, mark.direction, mark.slot, mark.style)
    text, shape, color, direction, slot, style = (word or "" for word in words)
    offsets = tuple((row - place[0], col - place[1]) for row, col in points)
    return place, Ink(mark.kind, text, shape, color, direction, slot, style, offsets)


@cache
def arm(direction: str) -> Ink:
    down, right = STEPS[direction]
    return Ink("path", points=((0, 0), (down / 2, right / 2)))


@lru_cache(maxsize=4096)
def inks(token: str) -> Inks:
    return tuple(ink for part in token.split(",") for ink in _part(part))


def _part(part: str) -> Iterator[Ink]:
    if part[:1] in _SHADES:
        yield Ink("shade", color=_SHADES[part[0]])
        part = part[1:]
    if part[:1] in _CIRCLES:
        yield Ink("symbol", shape="circle", color=_CIRCLES[part[0]])
        part = part[1:]
    if part in _WHOLE_PARTS:
        yield from _WHOLE_PARTS[part]
    elif part in ARMS:
        yield from map(arm, ARMS[part])
    else:
        yield _named(part)


def _named(part: str) -> Ink:
    details: dict[str, Any] = {}
    if part[-1] in _ARROWS:
        part, details["direction"] = part[:-1], _ARROWS[part[-1]]
    while (word := part.rpartition("/")[2]) in _ATTRIBUTES and "/" in part:
        part, details[_ATTRIBUTES[word]] = part.removesuffix(f"/{word}"), word
    if not part.startswith(":"):
        return Ink("text", part[1:-1] if len(part) > 2 and part[0] == part[-1] == "'" else part, **details)
    name, _, style = part[1:].partition("/")
    if name == "gate":
        return GATES[details["direction"]]
    if name in ("shade", "border", "line"):
        return Ink(name, style=style, **details)
    return Ink("symbol", shape=name, style=style, **details)
