"""The parts whose marks lie on edges and vertices."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from itertools import pairwise

from ingest.geometry import STEPS, Point, between, touching
from ingest.model.ink import Ink, Inks
from ingest.notation.puzzlink.body import Body, InkedBoard, damaged
from ingest.notation.puzzlink.clues import ByPlace, Coded
from ingest.notation.puzzlink.codes import BITS, NUM, UNSET_BITS, hex_numbers, skips
from ingest.notation.puzzlink.coding import Code, Gaps, Paired, Runs, Token
from ingest.notation.puzzlink.meanings import number
from ingest.notation.puzzlink.places import in_turn, inner_edges, outline_edges

_OPPOSITES = {"up": "down", "down": "up", "left": "right", "right": "left"}
_ARROW_GAPS = Gaps(long="z")


def _arrow(direction: str) -> Ink:
    return Ink("symbol", shape="arrow", direction=direction)


def _has_arrow(inked: InkedBoard, edge: Point, direction: str) -> bool:
    return any((ink.shape, ink.direction) == ("arrow", direction) for ink in inked.inks.get(edge, ()))


@dataclass(frozen=True)
class AllEdges:
    """Borders on the inner edges and the outline, whose bits are left out when none of them is set."""

    bits: Code[int] = BITS

    def read(self, body: Body, inked: InkedBoard) -> None:
        short = len(body.rest.partition("/")[0]) == len(BITS.write({}, len(inner_edges(inked))))
        (self._inner if short else self._whole).read(body, inked)
        if short and self.bits is UNSET_BITS:
            for edge in outline_edges(inked):
                inked.inks[edge].append(Ink("border"))

    def write(self, inked: InkedBoard) -> str:
        has_outline = Coded(self.bits, "|", outline_edges).write(inked).strip("0")
        return (self._whole if has_outline else self._inner).write(inked)

    @property
    def _inner(self) -> Coded[int]:
        return Coded(self.bits, "|", inner_edges)

    @property
    def _whole(self) -> Coded[int]:
        return Coded(self.bits, "|", in_turn(inner_edges, outline_edges))


class _EdgeArrows:
    """Arrows across inner edges: those that point up or left, then those that point down or right."""

    _PASSES = (("left", "up"), ("right", "down"))  # on an upright edge, on a flat one

    def read(self, body: Body, inked: InkedBoard) -> None:
        edges = inner_edges(inked)
        for ways in self._PASSES:
            for place in _ARROW_GAPS.read(body, len(edges)):
                inked.inks[edges[place]].append(_arrow(ways[bool(edges[place][0] % 1)]))

    def write(self, inked: InkedBoard) -> str:
        edges, text = inner_edges(inked), ""
        for ways in self._PASSES:
            marked = {n: 1 for n, at in enumerate(edges) if _has_arrow(inked, at, ways[bool(at[0] % 1)])}
            text += _ARROW_GAPS.write(marked, len(edges))
        return text


class _ArrowPaths:
    """Edge arrows that follow one another make one long arrow through the cells."""

    _STYLE = "arrow-without-ring"

    def read(self, body: Body, inked: InkedBoard) -> None:
        steps = InkedBoard(inked.rows, inked.cols)
        EDGE_ARROWS.read(body, steps)
        onward: dict[Point, Point] = {}
        for edge, inks in steps.inks.items():
            first, second = touching(edge)
            start, end = (first, second) if inks[0].direction in ("right", "down") else (second, first)
            onward[start] = end
        left = sum(map(len, steps.inks.values()))
        for row, col in sorted(onward.keys() - set(onward.values())):
            cells: list[Point] = [(row, col)]
            while cells[-1] in onward:
                cells.append(onward.pop(cells[-1]))
            left -= len(cells) - 1
            points = tuple((r - row, c - col) for r, c in cells)
            inked.inks[row, col].append(Ink("path", style=self._STYLE, points=points))
        if left:
            raise damaged("has an arrow that forks or runs in a circle")

    def write(self, inked: InkedBoard) -> str:
        steps = replace(inked, inks=defaultdict(list))
        for (row, col), ink in ((at, ink) for at, inks in inked.inks.items() for ink in inks):
            for a, b in pairwise(ink.points if ink.style == self._STYLE else ()):
                down, right = between(a, b)
                ways = (way for way, offset in STEPS.items() if offset == (b[0] - a[0], b[1] - a[1]))
                steps.inks[row + down, col + right] += map(_arrow, ways)
        return EDGE_ARROWS.write(steps)


class _Doors:
    """`/IN/OUT`: an arrow into the grid and one out of it, on the outline."""

    def read(self, body: Body, inked: InkedBoard) -> None:
        for doors in self._arrows(inked):
            if not body.take_slash():
                return
            if (index := body.take_count("a door")) >= len(doors):
                raise damaged(f"has a door on edge {index} of an outline of {len(doors)}")
            edge, direction = doors[index]
            inked.inks[edge].append(_arrow(direction))

    def write(self, inked: InkedBoard) -> str:
        marked = (
            [n for n, door in enumerate(doors) if _has_arrow(inked, *door)] for doors in self._arrows(inked)
        )
        return "".join(f"/{min(indexes, default=0)}" for indexes in marked)

    def _arrows(self, inked: InkedBoard) -> Iterator[list[tuple[Point, str]]]:
        inward = ["down"] * inked.cols + ["up"] * inked.cols + ["right"] * inked.rows + ["left"] * inked.rows
        for ways in (inward, [_OPPOSITES[way] for way in inward]):
            yield list(zip(outline_edges(inked), ways, strict=True))


@Runs
def _DIFFERENCES() -> Iterator[Token[int | str]]:
    yield from (*hex_numbers(), *skips("i"))
    yield from (("g", "back", 1), ("h", "on", 1))


def _difference_or_sign(back: str, on: str) -> Callable[[int | str], Inks]:
    signs = {"back": back, "on": on}
    return lambda v: (
        number(v) if isinstance(v, int) else (Ink("symbol", shape="inequality", direction=signs[v]),)
    )


INEQUALITIES = ByPlace(
    Coded(_DIFFERENCES, _difference_or_sign("left", "right"), inner_edges),
    lambda edge: bool(edge[0] % 1),
    _difference_or_sign("up", "down"),
)
EDGE_PAIRS = Paired(NUM, base=3)
EVERY_EDGE_PAIR = Paired(NUM, base=3, zeros=True)
DOT_PAIRS = Paired(NUM, base=4)
EDGE_ARROWS = _EdgeArrows()
ARROW_PATHS = _ArrowPaths()
DOORS = _Doors()
