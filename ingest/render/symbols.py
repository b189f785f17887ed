"""The shapes of symbols, as outlines in a cell that runs from -20 to 20. Those that point, point up."""

from collections.abc import Iterator, Sequence
from math import atan2, degrees
from xml.etree.ElementTree import Element

from ingest.geometry import STEPS, Point, step
from ingest.model.board import Mark
from ingest.model.figures import figure_strokes
from ingest.render.pen import INK, PAPER, element, label, paint, shifted, strokes

_CIRCLE = "M-14 0a14 14 0 1 0 28 0a14 14 0 1 0-28 0Z"
_CROSS = "M-9-9L9 9M9-9L-9 9"

# Their inside is paper, unless the mark has a colour.
_HOLLOW = {
    "circle": _CIRCLE,
    "crossed-circle": _CIRCLE + _CROSS,
    "firefly": _CIRCLE,
    "square": "M-13-13H13V13H-13Z",
    "diamond": "M0-15L15 0L0 15L-15 0Z",
    "triangle": "M0-14L14 11H-14Z",
    "hexagon": "M0-15L13-7.5V7.5L0 15L-13 7.5V-7.5Z",
    "sun": "M-8 0a8 8 0 1 0 16 0a8 8 0 1 0-16 0ZM0-11V-15M0 11V15M11 0H15M-11 0H-15"
    "M8-8L11-11M-8-8L-11-11M8 8L11 11M-8 8L-11 11",
    "bulb": "M-4 8C-4 3-10 1-10-5a10 10 0 0 1 20 0C10 1 4 3 4 8ZM-3 12H3",
    "tent": "M0-13L14 12H-14ZM0 0L5 12M0 0L-5 12",
    "pencil-tip": "M-20 20L0 0L20 20ZM-6 6H6",
    "pentagon": "M0-15L14.3-4.6L8.8 12.1H-8.8L-14.3-4.6Z",
    "pillow": "M-12-9Q0-6 12-9Q9 0 12 9Q0 6-12 9Q-9 0-12-9Z",
    "sheep": "M-7 6a5 5 0 0 1-2-10a5 5 0 0 1 8-3a5 5 0 0 1 8 3a5 5 0 0 1-1 10ZM-5 6V12M4 6V12"
    "M8-5a4 3 0 1 0 8 0a4 3 0 1 0-8 0Z",
}
_SOLID = {
    "star": "M0-14L3.3-4.5L13.3-4.3L5.3 1.7L8.2 11.3L0 5.6L-8.2 11.3L-5.3 1.7L-13.3-4.3L-3.3-4.5Z",
    "arrow": "M0-13L7-3H2V13H-2V-3H-7Z",
    "edge-arrow": "M0-13L7-3H2V13H-2V-3H-7Z",
    "moon": "M4-13A13 13 0 1 0 12 7A12 12 0 0 1 4-13Z",
    "tree": "M0-15L8-3H4L11 8H1.5V14H-1.5V8H-11L-4-3H-8Z",
    "dot": "M-3 0a3 3 0 1 0 6 0a3 3 0 1 0-6 0Z",
    "wolf": "M-12-14L-4-7H4L12-14L13 1L3 14H-3L-13 1Z",
    "battenburg": "M-10-10H0V10H10V0H-10ZM0-10H10V0V-10ZM-10 0V10H0H-10Z",
    "ship": "M0-11L11 0L0 11L-11 0Z",
    "ship-bend": "M0-19L19 0L0 19L-19 0Z",
    "mine": "M-8 0a8 8 0 1 0 16 0a8 8 0 1 0-16 0ZM0-13V13M-13 0H13" + _CROSS,
    "fish": "M-14 0Q-4-11 8 0Q-4 11-14 0ZM8 0L14-6V6Z",
    "ship-single": _CIRCLE,
    "ship-middle": "M-14-14H14V14H-14Z",
    "ship-end": "M-14 14V0a14 14 0 0 1 28 0V14Z",
}
_STROKED = {
    "cross": _CROSS,
    "arm": "M0 0V-20",
    "stroke": "M0-15V15",
    "inequality": "M-11 7L0-8L11 7",
    "chevron": "M-11 7L0-8L11 7",
    "compass": "M-19-19L19 19M19-19L-19 19",
    "bar": "M0-20V20",
    "diagonal": "M0-28V28",
    "minimum": "M-5-18L0-13L5-18M-5 18L0 13L5 18M-18-5L-13 0L-18 5M18-5L13 0L18 5",
    "maximum": "M-5-13L0-18L5-13M-5 13L0 18L5 13M-13-5L-18 0L-13 5M13-5L18 0L13 5",
    "wave": "M-12-4q3-5 6 0t6 0t6 0t6 0M-12 5q3-5 6 0t6 0t6 0t6 0",
}
_STROKE_WIDTHS = {"compass": "1", "bar": "4", "diagonal": "3.4"}
_SIGNS = {
    "plus": "+", "minus": "−", "times": "×", "divide": "÷", "asterisk": "∗", "equal": "=", "not-equal": "≠",
    "infinity": "∞", "less-or-equal": "≤", "greater-or-equal": "≥",
}  # fmt: skip
_HALF_CELL = "M-20-20H20L-20 20Z"  # its right angle is up and to the left
_WHOLE_CELL = "M-20-20H20V20H-20Z"
_AXIS = "M0-19V19"
_EDGES = {"top": "up", "bottom": "down", "left": "left", "right": "right"}


def symbols(marks: Sequence[Mark], at: Point, ink: str, scale: float, has_number: bool) -> Iterator[Element]:
    """Those of one place. Arrows and dots make way for each other, and for a number."""
    arrows = [mark for mark in marks if mark.shape == "arrow"]
    dots = [mark for mark in marks if mark.shape == "dot"]
    for mark in marks:
        if mark.shape == "arrow" and (len(arrows) > 1 or has_number):
            down, right = STEPS.get(mark.direction or "", (0, 0)) if len(arrows) > 1 else (1.3, 1.3)
            size = 0.65 if len(arrows) > 1 else 0.45
            yield symbol(mark, (at[0] + 0.22 * down * scale, at[1] + 0.22 * right * scale), ink, size * scale)
        elif mark.shape != "dot":
            yield symbol(mark, at, ink, scale)
    for index, dot in enumerate(dots):
        aside = 0.2 * (index - (len(dots) - 1) / 2)
        yield symbol(dot, (at[0] + 0.36 * has_number * scale, at[1] + aside * scale), ink, scale * 0.8)


def _figure(style: str) -> list[list[Point]]:
    runs = [[cell, step(cell, way)] for cell, way in sorted(figure_strokes(style))]
    height, width = (max((end[axis] for _, end in runs), default=0) for axis in (0, 1))
    pitch = 0.6 / max(height, width, 1)
    return [[((y - height / 2) * pitch, (x - width / 2) * pitch) for y, x in run] for run in runs]


def symbol(mark: Mark, at: Point, ink: str, scale: float = 1) -> Element:
    """A shape that has no outline here is its name, in a dashed box."""
    shape, turn = mark.shape or mark.kind, _angle(mark.direction)
    fill = ink if mark.color == "black" else paint(mark.color, PAPER if shape in _HOLLOW else ink)
    if shape == "triangle" and turn % 90:
        half = element("path", d=_HALF_CELL, fill=fill if mark.color else ink)
        return shifted(at, half, scale=scale, turn=turn + 45)
    if shape == "figure" and (drawn := _figure(mark.style or "")):
        return shifted(at, strokes(drawn, ink, 0.05), scale=scale)
    if shape in _SIGNS:
        return label(at, _SIGNS[shape], 0.65 * scale, fill)
    outline = _WHOLE_CELL if mark.style == "full" else _HOLLOW.get(shape) or _SOLID.get(shape)
    if shape in _STROKED:
        parts = [_outlined(_STROKED[shape], "none", fill, width=_STROKE_WIDTHS.get(shape, "2.2"))]
    elif outline:
        rim = None if mark.style == "mask" else ink if shape in _HOLLOW or fill == PAPER else fill
        parts = [_outlined(outline, fill, rim, dashed=mark.style == "dashed")]
    else:
        return named_box(at, shape, ink, scale)
    if mark.style == "double":
        parts.append(shifted((0, 0), _outlined(outline or _CIRCLE, "none", ink), scale=0.75))
    if shape == "firefly" and mark.direction:
        parts.append(shifted((-0.35, 0), _outlined(_SOLID["dot"], ink, ink)))
    if shape == "circle" and mark.direction:
        parts.append(_outlined(_AXIS, "none", paint("gray", ink) if fill == INK else ink, width="3"))
    if shape == "edge-arrow":
        down, right = STEPS[_EDGES.get(mark.style or "", "up")]
        at, scale = (at[0] + 0.35 * down, at[1] + 0.35 * right), scale * 0.45
    return shifted(at, *parts, scale=scale, turn=turn)


def named_box(at: Point, name: str, ink: str, scale: float = 1) -> Element:
    box = _outlined("M-16-16H16V16H-16Z", "none", ink, width="1", dashed=True)
    name = name[:12]
    return shifted(at, box, label((0, 0), name, min(0.6, 1.3 / max(len(name), 1)), ink), scale=scale)


def _outlined(outline: str, fill: str, rim: str | None, width: str = "1.6", dashed: bool = False) -> Element:
    dashes = "3 3" if dashed else None
    return element("path", d=outline, fill=fill, stroke=rim, stroke_width=width, stroke_dasharray=dashes)


def _angle(direction: str | None) -> int:
    """Clockwise from up."""
    down, right = STEPS.get(direction or "", STEPS["up"])
    return round(degrees(atan2(right, -down)))
