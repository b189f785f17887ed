"""A small drawing in a clue cell: the symbol `figure`, whose `style` is its rows, as in `┌┐/╵╵`."""

from collections import defaultdict
from collections.abc import Iterable

from ingest.geometry import Cell, step
from ingest.model.ink import ARMS

FigureStroke = tuple[Cell, str]  # a point of the drawing, and `right` or `down` to the next

_CHARACTERS = {frozenset(ways): character for character, ways in ARMS.items()}
_BACK = {"right": "left", "down": "up"}


def figure_strokes(style: str) -> set[FigureStroke]:
    points = (((r, c), point) for r, row in enumerate(style.split("/")) for c, point in enumerate(row))
    return {(at, way) for at, point in points for way in ARMS.get(point, ()) if way in _BACK}


def figure_style(strokes: Iterable[FigureStroke]) -> str:
    """Only the order of a figure's points says something, so rows and columns that it runs through go."""
    arms: dict[Cell, set[str]] = defaultdict(set)
    for at, way in strokes:
        arms[at].add(way)
        arms[step(at, way)].add(_BACK[way])
    rows = sorted({r for (r, _), ways in arms.items() if ways != {"up", "down"}})
    cols = sorted({c for (_, c), ways in arms.items() if ways != {"left", "right"}})
    return "/".join("".join(_CHARACTERS.get(frozenset(arms[r, c]), ".") for c in cols) for r in rows)
