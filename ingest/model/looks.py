"""How setters draw the lines of variant Sudoku, by a path's `meaning`. These are habits, never rules."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from ingest.geometry import Point
from ingest.model.board import Mark

BATTENBURG = "▚"  # where a format has no such symbol


class LineStyle(NamedTuple):
    color: str
    css: str
    shape: str | None = None  # of the symbol at its ends
    fill: str = "white"
    ends: tuple[int, ...] = (0, -1)  # which of its points bear that symbol

    def end_points(self, path: Mark) -> list[Point]:
        return [path.points[end] for end in self.ends] if self.shape and path.points else []


# Of those with one colour, the commonest comes first.
LINE_LOOKS = {
    "whispers": LineStyle("green", "#67F067"),
    "renban": LineStyle("pink", "#F067F0"),
    "regionsumline": LineStyle("blue", "#2ECBFF"),
    "palindrome": LineStyle("gray", "#CFCFCF"),
    "zipperline": LineStyle("purple", "#CDB1EC"),
    "entropicline": LineStyle("orange", "#FFCCAA"),
    "dutch-whispers": LineStyle("orange", "#FFA600"),
    "nabner": LineStyle("yellow", "#F7DC4C"),
    "parity-lines": LineStyle("red", "#FF6666"),
    "modularline": LineStyle("blue", "#33BBAA"),
    "regionsum": LineStyle("blue", "#2ECBFF"),
    "ten-lines": LineStyle("gray", "#999999"),
    "sequence-lines": LineStyle("gray", "#B4B4B4"),
    "betweenline": LineStyle("gray", "#AAAAAA", "circle"),
    "doublearrow": LineStyle("red", "#E08080", "circle"),
    "lockout": LineStyle("blue", "#AABEEF", "diamond"),
    "index-lines": LineStyle("blue", "#9AE9F6", "diamond", ends=(0,)),
    "slowthermometer": LineStyle("gray", "#CFCFCF", "circle", "gray", ends=(0,)),
}


def line_colors(marks: Iterable[Mark], wanted: Mapping[str, str] | None = None) -> dict[str, str]:
    """A colour for each kind of line among the marks: the wanted one, or its own, or one that is free."""
    drawn = {mark.meaning: mark.color for mark in marks if mark.kind == "path"}
    meanings = [meaning for meaning in LINE_LOOKS if meaning in drawn]
    colors = {m: color for m in meanings if (color := drawn[m] or (wanted or {}).get(m))}
    for meaning in meanings:
        choices = LINE_LOOKS[meaning].color, *(look.color for look in LINE_LOOKS.values())
        colors.setdefault(
            meaning, next((color for color in choices if color not in colors.values()), choices[0])
        )
    return colors


def css_of(meaning: str, color: str) -> str:
    """Pale enough for digits to show on it."""
    looks = LINE_LOOKS[meaning], *LINE_LOOKS.values()
    return next((look.css for look in looks if look.color == color), color)
