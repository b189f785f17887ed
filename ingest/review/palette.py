"""The marks that a board may be given. They follow from the genre's clue form, and have no place yet."""

from collections.abc import Iterator
from itertools import product
from typing import assert_never

from ingest.geometry import Place
from ingest.model.board import Mark
from ingest.model.ink import SLOTS
from ingest.notation.forms import (
    COLORS,
    DIAGONALS,
    Borders,
    Cages,
    Clue,
    Form,
    GivenLines,
    GivenPaths,
    MainDiagonal,
    Shades,
    Strokes,
    Symbols,
    Text,
)

_SHAPES = (
    "square",
    "diamond",
    "triangle",
    "star",
    "cross",
    "dot",
    "inequality",
    "sun",
    "moon",
    "tree",
    "tent",
    "wave",
)

# For a genre without rules, or marks that a genre has no use for.
ANY_GENRE = Form(
    Text(slots=(None, *SLOTS), colors=COLORS),
    Shades(("black", "gray")),
    Symbols(("circle",), ("white", "black", "gray")),
    Symbols(_SHAPES),
    Symbols(("arrow",), directions=("up", "right", "down", "left")),
    DIAGONALS,
    Borders(),
    GivenLines(),
    GivenPaths(),
    GivenPaths("thermometer"),
    GivenPaths("arrow"),
    Cages(),
)


def _marks(clue: Clue) -> Iterator[Mark]:
    match clue:
        case Shades():
            yield from (Mark(kind="shade", color=color) for color in clue.colors)
        case Symbols():
            for shape, color, direction in product(clue.shapes, clue.colors or (None,), clue.directions):
                meaning = next(iter(clue.meanings), None)
                yield Mark(kind="symbol", shape=shape, color=color, direction=direction, meaning=meaning)
        case Strokes():
            yield from (drawn.at((0, 0)) for _, drawn in clue.named)
        case Borders():
            yield Mark(kind="border", style=clue.style)
        case GivenLines():
            yield Mark(kind="line")
        case GivenPaths():
            yield Mark(kind="path", style=clue.style, meaning=clue.meaning)
        case Cages():
            yield Mark(kind="cage", meaning=clue.meaning)
        case Text() | MainDiagonal():
            pass  # one is typed, and the other has only two places
        case _:
            assert_never(clue)


def palette(form: Form | None) -> list[Mark]:
    return list(dict.fromkeys(mark for clue in (form or ANY_GENRE).clues for mark in _marks(clue)))


def stamps(form: Form | None) -> list[Mark]:
    """Those that go at one place."""
    return [mark for mark in palette(form) if mark.kind in ("shade", "symbol") or mark.points]


def pens(form: Form | None) -> list[Mark]:
    """Those that are drawn through several."""
    return [mark for mark in palette(form) if mark.kind in ("line", "path", "cage") and not mark.points]


def slots(form: Form | None) -> list[str | None]:
    return list(dict.fromkeys(slot for clue in (form or ANY_GENRE).texts for slot in clue.slots)) or [None]


def has_clues_on_lines(form: Form | None) -> bool:
    places = [clue.on for clue in form.clues if isinstance(clue, Text | Symbols)] if form else []
    return any(on & (Place.EDGE | Place.VERTEX) for on in places)
