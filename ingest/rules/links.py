"""Lines that link one clue to another."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from itertools import pairwise, product, takewhile

from ingest.geometry import Cell, Point, Topology
from ingest.solver.clues import Clues
from ingest.solver.moves import Track
from ingest.solver.program import Lit, Program


def spans(grid: Topology, ends: Collection[Cell]) -> Iterator[Track]:
    """The cells from each of these to the next one in line."""
    for end, (_, forward) in product(ends, grid.axes):
        if span := span_from(grid, end, forward, ends):
            yield span


def span_from(grid: Topology, start: Cell, direction: str, ends: Collection[Cell]) -> Track:
    """The cells from the start to the first end that lies that way, or none."""
    ray = grid.ray(start, direction)
    return next(((start, *ray[:steps]) for steps, cell in enumerate(ray, 1) if cell in ends), ())


class Links:
    """Any of these lines. They share only their ends, unless two may cross where both go straight."""

    def __init__(
        self, p: Program, grid: Topology, ends: Iterable[Cell], lines: Iterable[Track], crossing: bool = False
    ) -> None:
        self._p = p
        self._grid = grid
        self.drawn = p.choices(lines)
        self.at: dict[Cell, list[Lit]] = {end: [] for end in ends}
        over: dict[tuple[Cell, bool], list[Lit]] = defaultdict(list)
        for line, drawn in self.drawn.items():
            self.at[line[0]].append(drawn)
            self.at[line[-1]].append(drawn)
            for before, cell, after in zip(line, line[1:], line[2:], strict=False):
                for is_flat in {before[0] == cell[0], after[0] == cell[0]} if crossing else {True}:
                    over[cell, is_flat].append(drawn)
        for lits in over.values():
            p.count(lits, 0, 1)

    def network(self, start: Cell) -> dict[Cell, Lit]:
        """Which ends the lines join to this one."""
        p = self._p
        reached = {end: p.atom() for end in self.at}
        p.rule(reached[start])
        for (first, *_, last), drawn in self.drawn.items():
            p.rule(reached[first], reached[last], drawn)
            p.rule(reached[last], reached[first], drawn)
        return reached

    def show(self) -> None:
        segments: dict[Point, Lit] = defaultdict(self._p.atom)
        for line, drawn in self.drawn.items():
            for a, b in pairwise(line):
                self._p.rule(segments[self._grid.edge(a, b)], drawn)
        self._p.show_each(segments, kind="line")


def one_turn_network(p: Program, clues: Clues, crossing: bool = False) -> Links:
    """Lines that turn at most once join all the clues. A number counts the lines at its clue."""
    grid, ends = clues.squares, clues.texts
    lines = list(spans(grid, ends))
    for start, way, turn in product(ends, ("left", "right"), ("up", "down")):
        arm = list(takewhile(lambda cell: cell not in ends, grid.ray(start, way)))
        for steps, corner in enumerate(arm):
            if rest := span_from(grid, corner, turn, ends):
                lines.append((start, *arm[:steps], *rest))
    links = Links(p, grid, ends, lines, crossing)
    for end, number in p.each(clues.numbers):
        p.count(links.at[end], number)
    for reached in links.network(min(ends)).values() if ends else ():
        p.require(reached)
    return links


def all_linked(p: Program, members: Mapping[Point, Lit], links: Iterable[tuple[Point, Point, Lit]]) -> None:
    """The links that hold join all the true members into one network, maybe by way of other places."""
    reached: dict[Point, Lit] = defaultdict(p.atom)
    for member, is_first in p.none_before(members).items():
        p.rule(reached[member], is_first, members[member])
        p.require(-members[member], reached[member])
    for a, b, lit in links:
        p.rule(reached[a], reached[b], lit)
        p.rule(reached[b], reached[a], lit)
