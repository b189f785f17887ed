"""Lines that may end, cross or branch."""

from collections.abc import Callable, Collection, Iterable, Mapping
from itertools import combinations

from ingest.geometry import Cell, Graph, NotOnThisGrid, Point
from ingest.solver.lines import Route
from ingest.solver.program import Lit, Program


class Strands(Route):
    """Any loops, and paths that pair up the `ends`. Two may cross straight in the `crossings`."""

    def __init__(
        self,
        p: Program,
        grid: Graph,
        ends: Collection[Cell] = (),
        crossings: Collection[Cell] = (),
        allowed: Callable[[Point], bool] | None = None,
    ) -> None:
        super().__init__(p, grid, allowed)
        if crossings and len(grid.axes) != 2:
            raise NotOnThisGrid("crossings at right angles")
        self.ends = frozenset(ends)
        self.crossings = frozenset(cell for cell in crossings if len(self.exits.get(cell, ())) == 4)
        self._onward: dict[tuple[Cell, Cell], dict[Cell, Lit]] = {}
        self.visits = {cell: self._use(cell) for cell in grid.cells}

    def _use(self, cell: Cell) -> Lit:
        p, exits = self._p, list(self.exits[cell].values())
        if cell in self.ends:
            p.count(exits, 1)
            return p.true
        if cell not in self.crossings:
            return self.passes(cell)
        used = p.any_of(exits)
        for three in combinations(exits, 3):
            p.forbid(used, *(-lit for lit in three))
            p.forbid(*(lit if lit in three else -lit for lit in exits))
        return used

    def crosses(self, cell: Cell) -> Lit:
        return self._p.all_of(self.exits[cell].values()) if cell in self.crossings else self._p.false

    def onward(self, before: Cell, cell: Cell) -> dict[Cell, Lit]:
        if (before, cell) not in self._onward:
            ways = super().onward(before, cell)
            self._onward[before, cell] = (
                self._at_crossing(before, cell, ways) if cell in self.crossings else ways
            )
        return self._onward[before, cell]

    def _at_crossing(self, before: Cell, cell: Cell, ways: dict[Cell, Lit]) -> dict[Cell, Lit]:
        """The line turns only if it can't go straight."""
        grid = self.grid
        ahead = next(grid.step(cell, way) for way in grid.directions if grid.step(before, way) == cell)
        return {to: lit if to == ahead else self._p.all_of((lit, -ways[ahead])) for to, lit in ways.items()}

    def along(self, sources: Mapping[Point, Lit]) -> dict[Point, Lit]:
        """That each edge lies on one strand with a source whose condition holds."""
        p, edge = self._p, self.grid.edge
        reached = {at: p.atom() for at in self.segments}
        for at, condition in sources.items():
            p.rule(reached[at], condition, self.segments[at])
        for before, exits in self.exits.items():
            for cell in exits:
                for after, lit in self.onward(before, cell).items():
                    p.rule(reached[edge(cell, after)], reached[edge(before, cell)], lit)
        return reached

    def edges_at(self, cell: Cell) -> list[Point]:
        return [self.grid.edge(cell, other) for other in self.exits[cell]]

    def no_loops(self) -> None:
        """Every strand has ends."""
        self._all_along(dict.fromkeys(sorted(self.ends), self._p.true))

    def _all_along(self, sources: Mapping[Cell, Lit]) -> None:
        """Every segment is on the first strand through a source whose condition holds."""
        p = self._p
        if not self.crossings:
            self.all_joined_to(sources, self.visits)
            return
        starts: dict[Point, Lit] = {}
        for cell, condition in sources.items():
            for at, is_first in p.none_before({at: self.segments[at] for at in self.edges_at(cell)}).items():
                p.rule(starts.setdefault(at, p.atom()), condition, is_first)
        for at, reached in self.along(starts).items():
            p.forbid(self.segments[at], -reached)


class CrossingLoop(Strands):
    """One loop that may cross itself. It is found faster given cells `among` which it must visit one."""

    def __init__(
        self,
        p: Program,
        grid: Graph,
        crossings: Collection[Cell],
        among: Iterable[Cell] = (),
        allowed: Callable[[Point], bool] | None = None,
    ) -> None:
        super().__init__(p, grid, (), crossings, allowed)
        self._all_along(self._first_visited(among))


class OpenPath(Strands):
    """One path from a start to a goal."""

    def __init__(
        self, p: Program, grid: Graph, start: Cell, goal: Cell, crossings: Collection[Cell] = ()
    ) -> None:
        super().__init__(p, grid, (start, goal), crossings)
        self.start, self.goal = start, goal
        self._all_along({start: p.true})


class Network(Route):
    """Lines that hang together. A cell is unused, or has one of the counts of lines that `degrees` gives."""

    def __init__(
        self, p: Program, grid: Graph, degrees: Callable[[Cell], Collection[int]], among: Iterable[Cell] = ()
    ) -> None:
        super().__init__(p, grid)
        for cell in grid.cells:
            self.limit_degree(cell, {0, *degrees(cell)})
        self.visits = {cell: p.any_of(exits.values()) for cell, exits in self.exits.items()}
        self.hang_together(among)
