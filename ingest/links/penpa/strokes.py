"""Strokes between points: borders, lines, cages and other paths."""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise
from math import dist, gcd

from ingest.geometry import STRAIGHT, Cell, Point, between, cell_at, step
from ingest.links.penpa.styles import DOUBLE, STROKES
from ingest.model.board import Mark

Stroke = tuple[Point, Point, int]  # its ends and its style

_LONGEST_TILE_STEP = 1.4  # cells: between the centres of the largest neighbours on any tiling


@lru_cache(maxsize=4096)
def square_stroke(stroke: Stroke) -> tuple[Mark, ...]:
    """A bold step between vertices is a border, and between centres a line. Long strokes are cut up."""
    start, end, number = stroke
    color, style = STROKES.get(number, (None, f"style-{number}"))
    kind = {(0.5, 0.5): "border", (0, 0): "line"}.get((start[0] % 1, start[1] % 1))
    marks = []
    for a, b in _steps(start, end):
        if kind and not style and dist(a, b) == 1:
            marks += [Mark(kind=kind, at=between(a, b), color=color)] * (2 if number == DOUBLE else 1)
        else:
            marks.append(Mark(kind="path", points=(min(a, b), max(a, b)), color=color, style=style))
    return tuple(marks)


def tiled_stroke(stroke: Stroke, kind: str) -> Mark:
    """Without a lattice the middle does not say which edge is meant, so the ends are kept."""
    start, end, number = stroke
    color, style = STROKES.get(number, (None, f"style-{number}"))
    if kind == "path" or style or dist(start, end) > _LONGEST_TILE_STEP:
        return Mark(kind="path", points=(start, end), color=color, style=style)
    y, x = between(start, end)
    return Mark(kind=kind, at=(round(y, 3), round(x, 3)), points=(start, end), color=color)


def _steps(start: Point, end: Point) -> Iterator[tuple[Point, Point]]:
    down, right = end[0] - start[0], end[1] - start[1]
    count = 1 if down % 1 or right % 1 else gcd(int(down), int(right))
    if count <= 1:
        return iter([(start, end)])
    return pairwise((start[0] + down // count * i, start[1] + right // count * i) for i in range(count + 1))


def cages(strokes: list[Stroke], limit: int) -> Iterator[Mark]:
    """From the strokes that are seen, since the stored lists of cage members can be stale or absent.

    A cage that grows past `limit` cells is not closed.
    """
    fences: dict[Cell, set[Cell]] = defaultdict(set)  # the neighbours that each cell is fenced off from
    for a, b, _ in strokes:
        cell = cell_at(a)
        if cell == cell_at(b) and dist(a, b) == 0.5:
            row, col = between(a, b)
            fences[cell].add((cell[0] + round(4 * (row - cell[0])), cell[1] + round(4 * (col - cell[1]))))
    caged: set[Cell] = set()
    tried: set[Cell] = set()
    for cell in sorted(fences):
        if cell not in tried and (members := _fenced_in(cell, fences, tried, limit)):
            caged |= members
            yield Mark(kind="cage", cells=tuple(sorted(members)))
    for a, b, number in strokes:
        if not caged.issuperset((cell_at(a), cell_at(b))):
            yield Mark(kind="path", points=(a, b), color=STROKES.get(number, (None,))[0], style="cage")


def _fenced_in(start: Cell, fences: dict[Cell, set[Cell]], tried: set[Cell], limit: int) -> set[Cell] | None:
    members, queue = {start}, [start]
    tried.add(start)
    for cell in queue:
        for other in (step(cell, direction) for direction in STRAIGHT):
            if other in members or other in fences.get(cell, ()):
                continue
            if (
                other in tried
                or cell in fences.get(other, ())
                or len(members) > limit
                or len(tried) > 4 * limit
            ):
                return None
            tried.add(other)
            members.add(other)
            queue.append(other)
    return members
