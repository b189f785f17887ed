"""Penpa's symbols in the contract's words. To write one, take its first entry."""

from collections.abc import Collection, Iterator
from functools import cache
from typing import NamedTuple

from ingest.links.penpa.styles import CUSTOM_COLORS


class PenpaSymbol(NamedTuple):
    shape: str
    color: str | None = None
    direction: str | None = None
    style: str | None = None


ARROW_WAYS = ("left", "up-left", "up", "up-right", "right", "down-right", "down", "down-left")
_SIDES = ARROW_WAYS[::2]
_INKS = {"B": "black", "G": "gray", "W": "white", "E": "green"}
_FILLS = {
    8: ("white", None), 2: ("black", None), 9: ("gray", None), 1: ("white", None), 6: ("white", None),
    3: ("gray", None), 5: ("gray", None), 4: ("white", "dashed"), 7: ("white", "mask"),
    0: ("white", "double"),
}  # fmt: skip
_FIGURES = {
    "circle": ("circle", None), "square": ("square", None), "diamond": ("diamond", None),
    "triup": ("triangle", "up"), "tridown": ("triangle", "down"), "triright": ("triangle", "right"),
    "trileft": ("triangle", "left"), "hexpoint": ("hexagon", None), "hexflat": ("hexagon", None),
}  # fmt: skip
CORNERS = ("up-left", "down-left", "down-right", "up-right")
_STROKES = {1: "right", 2: "up", 3: "up-left", 4: "up-right"}
_MATH = ("greater-or-equal", "infinity", "plus", "minus", "times", "asterisk", "divide", "equal", "not-equal")

# Symbols whose variant is a list of switches: the shape, and the direction that each switch turns on.
_SWITCHED = {
    "arrow_cross": ("arrow", (*_SIDES, *ARROW_WAYS[1::2])),
    "arrow_eight": ("arrow", ARROW_WAYS),
    "arrow_fourtip": ("arrow", ("right", "down", "left", "up")),
    "arrow_fouredge": ("edge-arrow", ("right", "down", "left", "up", "left", "up", "right", "down")),
    "cross": ("arm", ("right", "down", "left", "up")),
}
_ORNAMENTS = ("compass", "slovak", "angleloop", "sudokuetc")
_EDGE_OF_ARROW = ("top", "right", "bottom", "left") * 2


def looks(name: str, variant: int | list[int]) -> list[PenpaSymbol]:
    """A symbol that the contract has no word for keeps Penpa's name, and its variant as `style`."""
    own_name = name.replace("_", "-").lower()
    if not isinstance(variant, list):
        if variant == 0 and name.rpartition("_")[0] in _FIGURES.keys() - {"circle"}:  # draws nothing
            return []
        return [table().get((name, variant)) or PenpaSymbol(own_name, style=str(variant))]
    family = "arrow_fouredge" if name.startswith("arrow_fouredge") else name
    if family not in _SWITCHED:
        return (
            [PenpaSymbol(own_name, style="".join("1" if on else "0" for on in variant))]
            if any(variant)
            else []
        )
    shape, directions = _SWITCHED[family]
    return [
        PenpaSymbol(shape, "black", direction, _EDGE_OF_ARROW[index] if shape == "edge-arrow" else None)
        for index, (direction, on) in enumerate(zip(directions, variant, strict=False))
        if on
    ]


@cache
def table() -> dict[tuple[str, int], PenpaSymbol]:
    return {(name, variant): look for name, variants in _families() for variant, look in variants.items()}


@cache
def symbol_code(symbol: PenpaSymbol) -> tuple[str, int | tuple[int, ...]] | None:
    """Its name and variant. A symbol in a colour that Penpa lacks is the black one, to be coloured."""
    if symbol.color in CUSTOM_COLORS:
        symbol = symbol._replace(color="black")
    if symbol.shape in _ORNAMENTS and (symbol.style or "").isdecimal():
        return symbol.shape, int(symbol.style or "")
    if symbol.shape == "edge-arrow":
        arrows = zip(_SWITCHED["arrow_fouredge"][1], _EDGE_OF_ARROW, strict=True)
        return "arrow_fouredge_B", tuple(int(arrow == (symbol.direction, symbol.style)) for arrow in arrows)
    return next((code for code, known in table().items() if known == symbol), None)


def arrow_switches(directions: Collection[str | None]) -> list[int]:
    """The variant of `arrow_cross` that has these arrows."""
    return [int(way in directions) for way in _SWITCHED["arrow_cross"][1]]


def _families() -> Iterator[tuple[str, dict[int, PenpaSymbol]]]:
    for name, (shape, direction) in _FIGURES.items():
        for size in ("M", "L", "S", "SS", "LL"):
            full = "full" if (name, size) == ("square", "LL") else None
            yield (
                f"{name}_{size}",
                {v: PenpaSymbol(shape, c, direction, s or full) for v, (c, s) in _FILLS.items()},
            )
    arrows = {f"arrow_{kind}_{ink}": _INKS[ink] for kind in ("N", "B", "tri") for ink in "BGW"}
    arrows |= dict.fromkeys(("arrow_S", "arrow_Short", "arrow_GP", "arrow_GP_C"), "black")
    for name, color in arrows.items():
        yield name, {v: PenpaSymbol("arrow", color, way) for v, way in enumerate(ARROW_WAYS, 1)}
    for ink in "BGW":
        color = _INKS[ink]
        parts = {
            1: PenpaSymbol("ship-single", color),
            2: PenpaSymbol("ship-middle", color),
            7: PenpaSymbol("wave"),
            8: PenpaSymbol("dot"),
        }
        parts |= {v: PenpaSymbol("ship-end", color, way) for v, way in enumerate(_SIDES, 3)}
        yield f"battleship_{ink}", parts
        yield f"bars_{ink}", {v: PenpaSymbol("bar", color, "up" if v % 2 else "right") for v in (1, 2, 3, 4)}
    halves = {v: PenpaSymbol("triangle", "black", way) for v, way in enumerate(CORNERS, 1)}
    halves |= {v: PenpaSymbol("triangle", "gray", way) for v, way in zip((9, 6, 7, 8), CORNERS, strict=True)}
    yield (
        "tri",
        halves
        | {5: PenpaSymbol("square", "black", style="full"), 0: PenpaSymbol("square", "gray", style="full")},
    )
    stars = {v: PenpaSymbol("star", ("white", "black", "gray")[(v - 1) % 3]) for v in range(1, 10)}
    yield "star", stars | {0: PenpaSymbol("cross")}
    yield "tents", {v: PenpaSymbol(shape) for v, shape in enumerate(("tree", "tent", "fish", "wave"), 1)}
    yield (
        "sun_moon",
        {v: PenpaSymbol(shape) for v, shape in enumerate(("sun", "moon", "bulb", "mine", "mines"), 1)},
    )
    yield (
        "line",
        {v: PenpaSymbol("stroke", None, way) for v, way in _STROKES.items()} | {6: PenpaSymbol("cross")},
    )
    yield "inequality", {v: PenpaSymbol("inequality", None, way) for v, way in enumerate(_SIDES * 2, 1)}
    yield "pencils", {v: PenpaSymbol("pencil-tip", None, way) for v, way in enumerate(_SIDES, 1)}
    fireflies = {
        v: PenpaSymbol("firefly", None, way) for v, way in enumerate(("right", "down", "left", "up"), 1)
    }
    yield "firefly", fireflies | {5: PenpaSymbol("firefly")}
    for name in ("math", "math_G"):
        yield name, {v: PenpaSymbol(shape) for v, shape in enumerate((*_MATH, "less-or-equal"))}
    outlines = {v: PenpaSymbol(shape, "white") for v, shape in enumerate(("circle", "triangle", "square"), 1)}
    outlines |= {
        4: PenpaSymbol("cross"),
        5: PenpaSymbol("stroke", None, "up-left"),
        6: PenpaSymbol("stroke", None, "up-right"),
    }
    for ink in "BEG":
        yield (
            f"ox_{ink}",
            outlines | {7: PenpaSymbol("cross"), 8: PenpaSymbol("dot"), 9: PenpaSymbol("crossed-circle")},
        )
