"""From strokes as drawn to runs of cells."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from enum import Enum, auto
from itertools import combinations, pairwise
from math import dist, gcd

from ingest.geometry import STEPS, Cell, Grid, Point, between, cell_at, touching
from ingest.model.board import Mark

Run = list[Cell]
_OFF_CENTRE = 0.46  # a line may stop at the rim of a circle, or run beside another line


class Join(Enum):
    """Which strokes of one colour are one line."""

    NOTHING = auto()
    ENDS = auto()
    CROSSINGS = auto()


def run_of(mark: Mark, grid: Grid) -> Run:
    """The cells that a stroke goes through. It has none if it leaves the grid or turns on a cell's side."""
    points = touching(mark.spot) if mark.kind == "line" else mark.points or ()
    turns = [cell_at(point) for point in points]
    if any(
        cell not in grid or max(abs(a - b) for a, b in zip(cell, point, strict=True)) > _OFF_CENTRE
        for cell, point in zip(turns, points, strict=True)
    ):
        return []
    cells = turns[:1]
    for (top, left), (bottom, right) in pairwise(turns):
        count = gcd(bottom - top, right - left)
        cells += [
            (top + (bottom - top) * n // count, left + (right - left) * n // count)
            for n in range(1, count + 1)
        ]
    return cells


def distinct(runs: Iterable[Run]) -> list[Run]:
    """One stroke upon another is one line."""
    kept: dict[tuple[Cell, ...], Run] = {}
    for run in runs:
        kept.setdefault(tuple(min(run, run[::-1])), run)
    return list(kept.values())


def joined(runs: Sequence[Run], stops: Collection[Point] = ()) -> list[Run]:
    """Pieces go on where just two of them end. Where more do, only those that go straight on."""
    pieces = [list(run) for run in runs]
    for cell in sorted({run[end] for run in runs for end in (0, -1)}.difference(stops)):
        ends = [run for run in pieces if cell in (run[0], run[-1]) and run[0] != run[-1]]
        for one, other in combinations(ends, 2):
            before, after = (
                (one if one[-1] == cell else one[::-1]),
                (other if other[0] == cell else other[::-1]),
            )
            is_free = all(any(piece is run for piece in pieces) for run in (one, other))
            if is_free and (len(ends) == 2 or between(before[-2], after[1]) == cell):
                pieces = [*(run for run in pieces if run is not one and run is not other), before + after[1:]]
    return pieces


def cut_at(runs: Iterable[Run], stops: Collection[Point]) -> Iterator[Run]:
    for run in runs:
        cuts = [0, *(n for n in range(1, len(run) - 1) if run[n] in stops), len(run) - 1]
        yield from (run[start : end + 1] for start, end in pairwise(cuts))


def with_branches(runs: Sequence[Run], *, crossing: bool) -> list[Run]:
    """A run that ends on another, or perhaps crosses it, is part of it. The whole goes there and back."""
    wholes = [(run, set(run) if crossing else {run[0], run[-1]}) for run in runs]  # with where each may join
    merged: list[tuple[Run, set[Cell]]] = []
    for run, joints in wholes:
        for other in list(merged):
            stem, stem_joints = other
            if forks := sorted(joints.intersection(stem) | stem_joints.intersection(run)):
                at, on_stem = run.index(forks[0]), stem.index(forks[0])
                detour = run[at::-1] + run[1:] + run[-2::-1][: len(run) - 1 - at]
                run, joints = stem[:on_stem] + detour + stem[on_stem + 1 :], joints | stem_joints
                merged.remove(other)
        merged.append((run, joints))
    return [run for run, _ in merged]


def from_roots(runs: Sequence[Run], roots: Collection[Point], *, midway: bool) -> tuple[list[Run], list[Run]]:
    """Each way from a root, such as a bulb, to a tip; and the runs that no root leads to."""
    ways: list[Run] = []
    left = []
    for run in runs:
        if run[0] in roots or run[-1] in roots:
            ways.append(run if run[0] in roots else run[::-1])
        elif midway and (at := next((n for n, cell in enumerate(run) if cell in roots), 0)):
            ways += [run[at::-1], run[at:]]
        else:
            left.append(run)
    for way in ways:  # it grows meanwhile
        for run in list(left):
            onward = run if run[0] in way else run[::-1]
            if onward[0] in way:
                ways.append(way[: way.index(onward[0])] + onward)
                left.remove(run)
    return [
        way for way in ways if not any(len(other) > len(way) and other[: len(way)] == way for other in ways)
    ], left


def heading(start: Point, end: Point) -> str:
    """The nearest of the eight directions."""
    down, right = end[0] - start[0], end[1] - start[1]
    return max(
        STEPS, key=lambda way: (STEPS[way][0] * down + STEPS[way][1] * right) / dist(STEPS[way], (0, 0))
    )
