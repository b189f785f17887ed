"""The numbers and letters of one place."""

from collections.abc import Iterator, Sequence
from math import cos, sin, tau
from xml.etree.ElementTree import Element

from ingest.geometry import STEPS, Point
from ingest.model.board import Mark
from ingest.render.pen import label, paint, text_width
from ingest.render.symbols import symbol

_FULL, _SHARED, _SMALL = 0.62, 0.4, 0.28  # font sizes
_SLOTS = {name.replace("up", "top").replace("down", "bottom"): way for name, way in STEPS.items()}
_ANCHORS = {-1: "start", 0: None, 1: "end"}
_SUMS = {"right": (-0.2, 0.2), "down": (0.22, -0.2)}  # on either side of a block's diagonal


def texts(at: Point, marks: Sequence[Mark], ink: str, split: bool) -> Iterator[Element]:
    """`split` says that the place is a block which a diagonal parts."""
    central = []
    for mark in marks:
        text, color = mark.text or "", paint(mark.color, ink)
        if mark.slot in _SLOTS:
            down, right = _SLOTS[mark.slot]
            yield label((at[0] + 0.26 * down, at[1] + 0.38 * right), text, _SMALL, color, _ANCHORS[right])
        elif mark.style == "caption":
            yield label((at[0], at[1] - 0.3), text, _SHARED, color, "start")
        elif split and mark.direction in _SUMS:
            y, x = _SUMS[mark.direction]
            yield _fitted((at[0] + y, at[1] + x), text, 0.36, 0.5, color)
        else:
            central.append(mark)
    for index, mark in enumerate(central):
        if len(central) == 1:
            yield from _clue(at, mark, ink, 1)
        else:
            angle = tau * (index / len(central) - 0.375 if len(central) != 3 else index / 3 - 0.25)
            spot = at[0] + 0.26 * sin(angle), at[1] + 0.26 * cos(angle)
            yield from _clue(spot, mark, ink, _SHARED / _FULL if len(central) <= 4 else _SMALL / _FULL)


def _clue(at: Point, mark: Mark, ink: str, scale: float) -> Iterator[Element]:
    text, color = mark.text or "", paint(mark.color, ink)
    if mark.kind == "candidates" or mark.style in ("candidate", "small"):
        scale = min(scale, _SMALL / _FULL)
    if mark.direction not in STEPS:
        yield _fitted(at, text, _FULL * scale, 0.88, color)
        return
    # The arrow lies along the top, or along the right side if it points up or down.
    down, right = (0, scale) if mark.direction in ("up", "down") else (-scale, 0)
    arrow = Mark(kind="symbol", shape="arrow", direction=mark.direction)
    yield symbol(arrow, (at[0] + 0.29 * down, at[1] + 0.29 * right), color, 0.62 * scale)
    yield _fitted((at[0] - 0.12 * down, at[1] - 0.12 * right), text, 0.52 * scale, 0.62 * scale, color)


def _fitted(at: Point, text: str, size: float, room: float, color: str) -> Element:
    """Smaller if it is too wide, but never too small to read."""
    return label(at, text, max(min(size, room / (text_width(text, 1) or 1)), 0.2), color)
