"""SVG elements, placed in cells. Only attributes give them their look, so a strict CSP lets them be."""

from collections.abc import Iterable
from xml.etree.ElementTree import Element

from ingest.geometry import Point
from ingest.render.words import legible

CELL = 40  # SVG units; the centre of the top left cell is the origin
INK, PAPER = "#1b1f24", "#fff"

_PAINTS = {
    "black": INK, "white": PAPER, "gray": "#b4b8be", "green": "#6cc47f", "blue": "#6f9ff0",
    "light-blue": "#a5d4f5", "red": "#ee7470", "yellow": "#f3dc62", "pink": "#f4a9d0", "orange": "#f5ab5c",
    "purple": "#b48ee6", "brown": "#b98d66",
}  # fmt: skip
_LETTER_WIDTH = 0.6  # of the font's size


def paint(color: str | None, default: str) -> str:
    """A name from a board never reaches an attribute, where it could be a URL."""
    return default if color is None else _PAINTS.get(color, _PAINTS["gray"])


def units(cells: float) -> str:
    return f"{round(cells * CELL, 1) + 0.0:g}"


def element(tag: str, *children: Element, **attributes: str | None) -> Element:
    given = {name.rstrip("_").replace("_", "-"): value for name, value in attributes.items() if value}
    made = Element(tag, given)
    made.extend(children)
    return made


def trace(points: Iterable[Point]) -> str:
    return "M" + "L".join(f"{units(x)} {units(y)}" for y, x in points)


def strokes(runs: Iterable[Iterable[Point]], color: str, width: float, **more: str | None) -> Element:
    outline = "".join(map(trace, runs))
    return element("path", d=outline, fill="none", stroke=color, stroke_width=units(width), **more)


def polygon(points: Iterable[Point], fill: str, **more: str | None) -> Element:
    return element("path", d=trace(points) + "Z", fill=fill, **more)


def square(at: Point, side: float = 1) -> list[Point]:
    (y, x), half = at, side / 2
    return [(y - half, x - half), (y - half, x + half), (y + half, x + half), (y + half, x - half)]


def disc(at: Point, radius: float, fill: str, **more: str | None) -> Element:
    return element("circle", cx=units(at[1]), cy=units(at[0]), r=units(radius), fill=fill, **more)


def text_width(text: str, size: float) -> float:
    return size * sum(_LETTER_WIDTH if letter < "\u2e80" else 1 for letter in text)


def label(at: Point, text: str, size: float, color: str, anchor: str | None = None) -> Element:
    """Viewers differ on `dominant-baseline`, so the baseline is placed by hand."""
    y, x = at[0] + 0.36 * size, at[1]
    made = element("text", x=units(x), y=units(y), font_size=units(size), fill=color, text_anchor=anchor)
    made.text = legible(text)
    return made


def shifted(at: Point, *children: Element, scale: float = 1, turn: float = 0) -> Element:
    steps = [f"translate({units(at[1])} {units(at[0])})"]
    steps += [f"scale({scale:g})"] * (scale != 1) + [f"rotate({turn:g})"] * bool(turn)
    return element("g", *children, transform="".join(steps))
