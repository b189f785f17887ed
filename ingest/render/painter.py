"""Each kind of mark as SVG, knowing what the board has beneath it."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from math import dist
from xml.etree.ElementTree import Element

from ingest.geometry import DIAGONAL, STEPS, Box, Place, Point, touching
from ingest.model.board import Board, Mark
from ingest.render import strokes
from ingest.render.pen import INK, PAPER, disc, paint, polygon, shifted, square, text_width
from ingest.render.ruling import tiles
from ingest.render.symbols import named_box, symbols
from ingest.render.texts import texts

_UNREAD = "#d1342f"
_ON_LINES = 0.62  # the size of a mark on an edge or a vertex
_DOT = 0.45
_ROOMY = ("circle", "square", "diamond", "hexagon", "firefly")  # a number fits inside them


@dataclass(frozen=True)
class Look:
    """What a genre's habits add to its marks."""

    dotted: bool = False  # dots in place of grid lines
    split_blocks: bool = False  # a diagonal parts each block that has a pointing clue
    answered: frozenset[Point] = frozenset()  # cells that take a number: their clues go in the corner
    small_circles: bool = False  # those in cells are dots, like those on the lines
    printed: Callable[[Board], Sequence[Mark]] | None = None  # the clues as they are usually printed


class Painter:
    def __init__(self, board: Board, look: Look) -> None:
        self._look = look
        self._tiles = tiles(board)
        self._tiling = board.topology() if board.cells else None
        self._black_cells = {mark.spot for mark in board.of_kind("shade") if mark.color in (None, "black")}
        drawn = board.of_kind("symbol")
        self._dark = self._black_cells | {m.spot for m in drawn if m.color == "black" and m.shape in _ROOMY}
        self._backed = {mark.spot for mark in board.marks if mark.kind in ("shade", "symbol")}
        self._written = {mark.spot for mark in board.of_kind("text") if mark.slot is None}
        self._halves = {
            m.spot: m.direction for m in drawn if m.shape == "triangle" and m.direction in DIAGONAL
        }

    def draw(self, kind: str, marks: Sequence[Mark], ink: str) -> Iterator[Element]:
        match kind:
            case "shade":
                yield from (self._shade(mark, ink) for mark in marks)
            case "path":
                yield from (part for mark in marks for part in strokes.path(mark, ink))
            case "cage":
                yield from (strokes.cage(mark, ink) for mark in marks)
            case "border":
                yield from strokes.borders(
                    [*map(self._with_ends, marks)], ink, strokes.BOLD if ink == INK else 0.11
                )
            case "line":
                joined = [*map(self._with_ends, marks)]
                yield from strokes.lines(joined, ink)
                crossed = {cell for mark in joined for cell in mark.points or touching(mark.spot)}
                bare = sorted(crossed & self._written - self._backed)
                yield from (disc(at, 0.3 * self._size(at), PAPER) for at in bare)
            case "symbol":
                for at, together in _by_place(marks).items():
                    yield from self._symbols(at, together, ink)
            case "text":
                for at, together in _by_place(marks).items():
                    yield from self._texts(at, together, ink)

    def _with_ends(self, mark: Mark) -> Mark:
        """On another tiling, an edge's place does not say how it lies."""
        if mark.points or not self._tiling or self._tiling.place(mark.spot) is not Place.EDGE:
            return mark
        edge = self._tiling.snap(mark.spot)
        ends = self._tiling.ends(edge) if mark.kind == "border" else [*self._tiling.cells_at(edge), edge][:2]
        return mark.but(points=ends)

    def _shade(self, mark: Mark, ink: str) -> Element:
        corners = self._tiles.get(mark.spot) or square(mark.spot)
        if ink != INK:
            return polygon(corners, ink, fill_opacity="0.45")
        # Without a rim, a white cell would look like no mark at all.
        rim = INK if mark.color == "white" else None
        return polygon(corners, paint(mark.color, INK), stroke=rim, stroke_width=rim and "2")

    def _symbols(self, at: Point, marks: Sequence[Mark], ink: str) -> Iterator[Element]:
        for mark in marks:
            if mark.kind != "symbol":
                yield named_box(at, "?", _UNREAD) if mark.kind == "unknown" else named_box(at, mark.kind, ink)
        drawn = [mark for mark in marks if mark.kind == "symbol"]
        if ink != INK:  # an answer's bulbs and mines are solid
            drawn = [mark.but(color="black") if mark.color is None else mark for mark in drawn]
        on_black = at in self._black_cells and all(mark.color != "black" for mark in drawn)
        has_number = at in self._written or at in self._look.answered
        size = _DOT if self._is_dot(at, drawn) else self._size(at)
        yield from symbols(drawn, at, PAPER if on_black else ink, size, has_number)

    def _is_dot(self, at: Point, marks: Sequence[Mark]) -> bool:
        """A bare circle on the lines is one, and so is its like in a cell."""
        is_bare = at not in self._written and all(m.shape == "circle" and not m.direction for m in marks)
        return is_bare and (self._look.small_circles or self._is_on_lines(at))

    def _texts(self, at: Point, marks: Sequence[Mark], ink: str) -> Iterator[Element]:
        if ink == INK and at in self._look.answered:
            marks = [mark.but(slot=mark.slot or "top-left") for mark in marks]
        split = self._look.split_blocks and any(mark.direction for mark in marks)
        color, size = PAPER if at in self._dark else ink, self._size(at)
        if split:
            yield strokes.slash(at, color)
        if self._is_on_lines(at) and at not in self._backed:
            yield disc(at, 0.22, PAPER)
        if at in self._halves:
            down, right = STEPS[self._halves[at] or ""]
            at, color, size = (at[0] + 0.2 * down, at[1] + 0.2 * right), PAPER, 0.65
        if size == 1:
            yield from texts(at, marks, color, split)
        else:
            yield shifted(at, *texts((0, 0), marks, color, split), scale=size)

    def _size(self, at: Point) -> float:
        """Of a mark here, as a share of one in a square cell."""
        if not (self._tiling and at in self._tiles and at in self._tiling):
            return _ON_LINES if self._is_on_lines(at) else 1
        sides = (side for cell in self._tiling.cells_at(at) for side in self._tiling.sides(cell))
        return min(1, round(2.4 * min((dist(at, side) for side in sides), default=1), 2))

    def _is_on_lines(self, at: Point) -> bool:
        """On an edge or a vertex of the grid."""
        if self._tiling:
            return self._tiling.is_at(at, Place.EDGE | Place.VERTEX)
        return at not in self._tiles and any(cell in self._tiles for cell in touching(at))

    def bounds(self, marks: Sequence[Mark]) -> Box:
        points = [corner for corners in self._tiles.values() for corner in corners]
        for mark in marks:
            if mark.kind in ("border", "line", "erased"):
                points += mark.points or (
                    touching(mark.spot) if mark.kind == "line" and not self._tiling else [mark.spot]
                )
                continue
            for at in mark.points or mark.cells or [mark.spot]:
                if at not in self._tiles:
                    points += square(at, 0.4 if self._is_on_lines(at) else 1)
            if mark.style == "caption":
                points.append((mark.spot[0], mark.spot[1] + text_width(mark.text or "", 0.4)))
        ys, xs = zip(*points or square((0, 0)), strict=True)
        return min(xs), min(ys), max(xs), max(ys)


def _by_place(marks: Sequence[Mark]) -> dict[Point, list[Mark]]:
    places = defaultdict(list)
    for mark in marks:
        places[mark.spot].append(mark)
    return places
