"""Loops of straight strokes at any angle."""

from collections.abc import Callable, Collection
from itertools import combinations
from math import gcd
from typing import cast

from ingest.geometry import Cell, Point
from ingest.geometry.graphs import Chords
from ingest.model.board import shared_mark
from ingest.solver.clues import Clues
from ingest.solver.lines import Lines, Loop
from ingest.solver.program import Program


def dot_product(a: Point, b: Point, c: Point, d: Point) -> float:
    """Of the strokes from a to b and from c to d: above 0 if they head the same way, 0 at a right angle."""
    return (b[0] - a[0]) * (d[0] - c[0]) + (b[1] - a[1]) * (d[1] - c[1])


def loop_of_chords(
    p: Program,
    clues: Clues,
    places: Collection[Point],
    may_join: Callable[[Point, Point], bool],
    right_angles_cross: bool,
) -> Loop:
    """One loop through all these vertices. Its strokes pass over none, and cross at most at right angles."""
    points = cast("list[Cell]", sorted(map(clues.squares.snap, places)))
    pairs = [(a, b) for a, b in combinations(points, 2) if may_join(a, b) and _is_clear(a, b, places)]
    loop = Loop(p, Chords(points, pairs), among=points[:1])
    loop.visit(points)
    on_left = {}
    for a, b in pairs:
        p.check_time()
        sides = {c: (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]) for c in points}
        on_left[a, b] = {c: side > 0 for c, side in sides.items() if side}
    for (a, b), left in on_left.items():
        p.check_time()
        for c in (point for point in left if point > a):
            for d, lit in loop.exits[c].items():
                if c < d and left.get(d) is (not left[c]):
                    other = on_left[c, d]
                    crossing = a in other and other.get(b) is (not other[a])
                    if crossing and (not right_angles_cross or dot_product(a, b, c, d)):
                        p.forbid(loop.exits[a][b], lit)
    return loop


def _is_clear(a: Point, b: Point, places: Collection[Point]) -> bool:
    down, right = round(b[0] - a[0]), round(b[1] - a[1])
    parts = gcd(down, right)
    return not any((a[0] + down // parts * n, a[1] + right // parts * n) in places for n in range(1, parts))


def show_strokes(p: Program, lines: Lines) -> None:
    strokes = {(a, b): lines.joins(a, b) for a, b in lines.grid.pairs}
    p.show_with(
        strokes.values(),
        lambda holds: [shared_mark(kind="path", points=ends) for ends, lit in strokes.items() if holds(lit)],
    )
