"""A board as SVG, with any number of answers drawn on it."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple
from xml.etree.ElementTree import Element, tostring

from ingest.geometry import Box, Point, touching
from ingest.model.board import Board, Mark
from ingest.model.document import Verdict
from ingest.render import strokes
from ingest.render.legend import legend
from ingest.render.pen import INK, PAPER, disc, element, paint, polygon, shifted, square, text_width, units
from ingest.render.pen import strokes as stroked
from ingest.render.ruling import ruling, tiles
from ingest.render.symbols import named_box, symbol
from ingest.render.texts import texts
from ingest.render.words import legible

_MARGIN = 0.25
_UNREAD = "#d1342f"
_SHARED_INK, _FIRST_INK, _SECOND_INK = "#1d8a55", "#1f66d6", "#d9690b"

# From the bottom up. Kinds that are not listed go with the symbols.
_STACKING = ("shade", "ruling", "path", "cage", "border", "line", "symbol", "text")
_DRAWN_AS = {"candidates": "text", "erased": "nothing", "ruling": "symbol"}


@dataclass(frozen=True)
class Look:
    """What a genre's habits add to its marks."""

    dotted: bool = False  # dots in place of grid lines
    split_blocks: bool = False  # a diagonal parts each block that has a pointing clue
    answered: frozenset[Point] = frozenset()  # cells that take a number: their clues go in the corner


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
    easel = _Easel(board, look)
    everything = [Layer("ignored", board.ignored), Layer("clues", board.marks), *layers]
    sorted_layers = [(layer, _by_stacking(layer.marks)) for layer in everything]
    parts = []
    for kind in _STACKING:
        if kind == "ruling":
            parts.append(element("g", *ruling(board, look.dotted), class_="ruling"))
        for layer, marks in sorted_layers:
            if marks[kind]:
                faint = "0.3" if layer.name == "ignored" else None
                drawn = easel.draw(kind, marks[kind], layer.ink)
                parts.append(element("g", *drawn, class_=layer.name, opacity=faint))

    left, top, right, bottom = easel.bounds([mark for layer in everything for mark in layer.marks])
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


class _Easel:
    """Draws marks, knowing what the board has beneath them."""

    def __init__(self, board: Board, look: Look) -> None:
        self._look = look
        self._tiles = tiles(board)
        self._black_cells = {mark.spot for mark in board.of_kind("shade") if mark.color in (None, "black")}
        self._dark = self._black_cells | {m.spot for m in board.of_kind("symbol") if m.color == "black"}
        self._backed = {mark.spot for mark in board.marks if mark.kind in ("shade", "symbol")}
        self._written = {mark.spot for mark in board.of_kind("text") if mark.slot is None}

    def draw(self, kind: str, marks: Sequence[Mark], ink: str) -> Iterator[Element]:
        match kind:
            case "shade":
                yield from (self._shade(mark, ink) for mark in marks)
            case "path":
                yield from (part for mark in marks for part in strokes.path(mark, ink))
            case "cage":
                yield from (strokes.cage(mark, ink) for mark in marks)
            case "border":
                yield from strokes.borders(marks, ink, strokes.BOLD if ink == INK else 0.11)
            case "line":
                yield from strokes.lines(marks, ink)
                crossed = {cell for mark in marks for cell in touching(mark.spot)}
                yield from (disc(at, 0.3, PAPER) for at in sorted(crossed & self._written - self._backed))
            case "symbol":
                yield from (self._symbol(mark, ink) for mark in marks)
            case "text":
                yield from self._texts(marks, ink)

    def _shade(self, mark: Mark, ink: str) -> Element:
        corners = self._tiles.get(mark.spot) or square(mark.spot)
        if ink != INK:
            return polygon(corners, ink, fill_opacity="0.45")
        # Without a rim, a white cell would look like no mark at all.
        rim = INK if mark.color == "white" else None
        return polygon(corners, paint(mark.color, INK), stroke=rim, stroke_width=rim and "2")

    def _symbol(self, mark: Mark, ink: str) -> Element:
        at = mark.spot
        if mark.kind == "unknown":
            return named_box(at, "?", _UNREAD)
        if mark.kind != "symbol":
            return named_box(at, mark.kind, ink)
        if ink != INK and mark.color is None:
            mark = mark.but(color="black")  # an answer's bulbs and mines are solid
        on_black = at in self._black_cells and mark.color != "black"
        return symbol(mark, at, PAPER if on_black else ink, 0.62 if self._is_on_lines(at) else 1)

    def _texts(self, marks: Sequence[Mark], ink: str) -> Iterator[Element]:
        places = defaultdict(list)
        for mark in marks:
            makes_way = ink == INK and mark.slot is None and mark.spot in self._look.answered
            places[mark.spot].append(mark.but(slot="top-left") if makes_way else mark)
        for at, together in places.items():
            split = self._look.split_blocks and any(mark.direction for mark in together)
            color = PAPER if at in self._dark else ink
            if split:
                yield stroked([square(at)[::2]], color, 0.03)
            if self._is_on_lines(at):
                if at not in self._backed:
                    yield disc(at, 0.27, PAPER, stroke=ink)
                yield shifted(at, *texts((0, 0), together, color, split), scale=0.62)
            else:
                yield from texts(at, together, color, split)

    def _is_on_lines(self, at: Point) -> bool:
        """On an edge or a vertex of the grid."""
        return at not in self._tiles and any(cell in self._tiles for cell in touching(at))

    def bounds(self, marks: Sequence[Mark]) -> Box:
        points = [corner for corners in self._tiles.values() for corner in corners]
        for mark in marks:
            if mark.kind in ("border", "line", "erased"):
                points += mark.points or [mark.spot]
                continue
            for at in mark.points or mark.cells or [mark.spot]:
                if at not in self._tiles:
                    points += square(at, 0.4 if self._is_on_lines(at) else 1)
            if mark.style == "caption":
                points.append((mark.spot[0], mark.spot[1] + text_width(mark.text or "", 0.4)))
        ys, xs = zip(*points or square((0, 0)), strict=True)
        return min(xs), min(ys), max(xs), max(ys)
