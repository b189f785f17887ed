"""A board as SVG, with any number of answers drawn on it."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple
from xml.etree.ElementTree import Element, tostring

from ingest.geometry import Box
from ingest.model.board import Board, Mark
from ingest.model.document import Verdict
from ingest.render.legend import legend
from ingest.render.painter import Look, Painter
from ingest.render.pen import INK, PAPER, element, shifted, units
from ingest.render.ruling import ruling
from ingest.render.words import legible

__all__ = ["Figure", "Layer", "Look", "answers", "figure"]

_MARGIN = 0.25
_SHARED_INK, _FIRST_INK, _SECOND_INK = "#1d8a55", "#1f66d6", "#d9690b"

# From the bottom up. Kinds that are not listed go with the symbols.
_STACKING = ("shade", "ruling", "path", "cage", "border", "line", "symbol", "text")
_DRAWN_AS = {"candidates": "text", "erased": "nothing", "ruling": "symbol"}


class Layer(NamedTuple):
    name: str  # the class of its groups
    marks: Sequence[Mark]
    ink: str = INK


class Figure(NamedTuple):
    parts: list[Element]
    box: Box  # in cells

    def svg(self, title: str = "") -> str:
        left, top, right, bottom = self.box
        frame = {
            "x": units(left),
            "y": units(top),
            "width": units(right - left),
            "height": units(bottom - top),
        }
        name = element("title")
        name.text = legible(title)
        root = element(
            "svg",
            *([name] if title else []),
            element("rect", class_="paper", fill=PAPER, **frame),
            *self.parts,
            xmlns="http://www.w3.org/2000/svg",
            viewBox=" ".join(frame.values()),
            width=frame["width"],
            height=frame["height"],
            role="img",
            font_family="Helvetica, Arial, sans-serif",
            text_anchor="middle",
            stroke_linecap="round",
            stroke_linejoin="round",
        )
        return tostring(root, encoding="unicode")


def answers(verdict: Verdict | None) -> list[Layer]:
    """Of two solutions: what they share, and what each has alone."""
    if verdict is None or verdict.solution is None:
        return []
    if verdict.alternative is None:
        return [Layer("answer", verdict.solution, _SHARED_INK)]
    first, second = Counter(verdict.solution), Counter(verdict.alternative)

    def apart(marks: Counter[Mark], slot: str) -> list[Mark]:
        return [mark.but(slot=slot) if mark.kind == "text" else mark for mark in marks.elements()]

    return [
        Layer("answer", list((first & second).elements()), _SHARED_INK),
        Layer("answer first", apart(first - second, "top-left"), _FIRST_INK),
        Layer("answer second", apart(second - first, "bottom-right"), _SECOND_INK),
    ]


def figure(board: Board, look: Look, layers: Sequence[Layer] = ()) -> Figure:
    shown = board.model_copy(update={"marks": tuple(look.printed(board))}) if look.printed else board
    painter = Painter(shown, look)
    everything = [Layer("ignored", board.ignored), Layer("clues", shown.marks), *layers]
    sorted_layers = [(layer, _by_stacking(layer.marks)) for layer in everything]
    parts = []
    for kind in _STACKING:
        if kind == "ruling":
            parts.append(element("g", *ruling(shown, look.dotted), class_="ruling"))
        for layer, marks in sorted_layers:
            if marks[kind]:
                faint = "0.3" if layer.name == "ignored" else None
                drawn = painter.draw(kind, marks[kind], layer.ink)
                parts.append(element("g", *drawn, class_=layer.name, opacity=faint))

    left, top, right, bottom = painter.bounds([mark for layer in everything for mark in layer.marks])
    if board.params:
        below = legend(board.params, right - left)
        parts.append(shifted((bottom + 0.4, left), below.drawing))
        right, bottom = max(right, left + below.width), bottom + 0.4 + below.height
    return Figure(parts, (left - _MARGIN, top - _MARGIN, right + _MARGIN, bottom + _MARGIN))


def _by_stacking(marks: Sequence[Mark]) -> defaultdict[str, list[Mark]]:
    kinds = defaultdict(list)
    for mark in marks:
        kinds[_DRAWN_AS.get(mark.kind, mark.kind if mark.kind in _STACKING else "symbol")].append(mark)
    return kinds
