"""Lines that join the centres of neighbouring cells, or run along their edges."""

from collections.abc import Callable, Collection, Iterable, Mapping
from functools import cached_property
from itertools import combinations, product
from typing import cast

from ingest.geometry import Cell, Graph, NotOnThisGrid, Point, Topology, Vertices
from ingest.solver.program import Lit, Program
from ingest.solver.unknown import Unknown

_MOST_EXITS_TO_SPELL_OUT = 6


class Lines(Unknown):
    """A segment may join any two neighbours, or only those whose edge is `allowed`."""

    ends: Collection[Cell] = ()  # the cells where a line is sure to end
    crossings: Collection[Cell] = ()  # those where two may cross

    def __init__(self, p: Program, grid: Graph, allowed: Callable[[Point], bool] | None = None) -> None:
        self._p = p
        self.grid = grid
        self._turns: dict[Cell, Lit] = {}
        self._arms: dict[tuple[Cell, str], list[Lit]] = {}
        edges = {(a, b): grid.edge(a, b) for a, b in grid.pairs}
        self.segments = p.choices(filter(allowed, edges.values()))
        self.exits: dict[Cell, dict[Cell, Lit]] = {cell: {} for cell in grid.cells}
        for (a, b), edge in edges.items():
            if segment := self.segments.get(edge):
                self.exits[a][b] = self.exits[b][a] = segment

    def across(self, edge: Point) -> Lit:
        return self.segments.get(edge, self._p.false)

    def joins(self, a: Cell, b: Cell) -> Lit:
        return self.exits.get(a, {}).get(b, self._p.false)

    def leaves(self, cell: Cell, direction: str) -> Lit:
        return self.joins(cell, self.grid.step(cell, direction))

    def arm(self, cell: Cell, direction: str) -> list[Lit]:
        """That the line runs straight from the cell for at least one step, at least two, and so on."""
        if known := self._arms.get((cell, direction)):
            return known
        lengths = self._arms[cell, direction] = []
        for ahead in self.grid.ray(cell, direction):
            segment = self.joins(cell, ahead)
            lengths.append(self._p.all_of((lengths[-1], segment)) if lengths else segment)
            cell = ahead
        return lengths

    def runs(self, cell: Cell, direction: str, steps: int) -> Lit:
        """That the line runs straight from the cell for exactly so many steps."""
        p, arm = self._p, self.arm(cell, direction)
        at_least = [p.true, *arm, p.false]
        return p.all_of((at_least[steps], -at_least[steps + 1])) if steps <= len(arm) else p.false

    @cached_property
    def straight_runs(self) -> dict[tuple[Cell, ...], Lit]:
        """For any cells in a row, that a line runs straight through just those."""
        p, found = self._p, {}
        for cell, (back, forward) in product(self.grid.cells, self.grid.axes):
            cells, arm = (cell, *self.grid.ray(cell, forward)), [*self.arm(cell, forward), p.false]
            for steps in range(1, len(cells)):
                found[cells[: steps + 1]] = p.all_of((-self.leaves(cell, back), arm[steps - 1], -arm[steps]))
        return found

    def goes_straight(self, cell: Cell) -> Lit:
        p = self._p
        return p.any_of(p.all_of(self.leaves(cell, way) for way in axis) for axis in self.grid.axes)

    def turns(self, cell: Cell) -> Lit:
        """That a line passes the cell, and none goes straight through it."""
        p = self._p
        if cell not in self._turns:
            self._turns[cell] = p.all_of(
                (p.at_least(2, self.exits[cell].values()), -self.goes_straight(cell))
            )
        return self._turns[cell]

    def onward(self, before: Cell, cell: Cell) -> dict[Cell, Lit]:
        """For a line that comes to the cell from `before`, that it goes on to each neighbour."""
        return {after: lit for after, lit in self.exits[cell].items() if after != before}

    def doors(self, region: Collection[Cell]) -> list[Lit]:
        """The segments that lead out of the region."""
        cells = set(region)
        return [lit for cell in region for to, lit in self.exits.get(cell, {}).items() if to not in cells]

    def passes(self, cell: Cell) -> Lit:
        """No line ends, branches or crosses in this cell. Returns that one passes through it."""
        p, exits = self._p, list(self.exits[cell].values())
        if len(exits) > _MOST_EXITS_TO_SPELL_OUT:
            p.count(exits, 0, 2)
        else:
            for three in combinations(exits, 3):
                p.forbid(*three)
        used = p.any_of(exits)
        for one in exits:
            p.forbid(used, *(-other for other in exits if other != one))
        return used

    def limit_degree(self, cell: Cell, degrees: Collection[int]) -> None:
        """The count of segments that meet in the cell is one of these."""
        exits = list(self.exits[cell].values())
        for signs in product((1, -1), repeat=len(exits)):
            if signs.count(1) not in degrees:
                self._p.forbid(*(sign * lit for sign, lit in zip(signs, exits, strict=True)))

    def holds_piece(self, cell: Cell, directions: Collection[str]) -> Lit:
        """That lines leave the cell in just these directions."""
        ways = self.grid.directions
        return self._p.all_of(self.leaves(cell, way) * (1 if way in directions else -1) for way in ways)

    def joined_to(self, sources: Mapping[Cell, Lit], cells: Iterable[Cell] | None = None) -> dict[Cell, Lit]:
        """That a line leads to each of the cells, by way of them, from a source whose condition holds."""
        p = self._p
        reached = {cell: p.atom() for cell in (self.exits if cells is None else cells)}
        for cell, condition in sources.items():
            p.rule(reached[cell], condition)
        for cell, lit in reached.items():
            for other, segment in self.exits[cell].items():
                if other in reached:
                    p.rule(lit, reached[other], segment)
        return reached

    def all_joined_to(self, sources: Mapping[Cell, Lit], used: Mapping[Cell, Lit]) -> None:
        """A line leads to every used cell from a source whose condition holds."""
        reached = self.joined_to(sources)
        for cell, lit in used.items():
            self._p.forbid(lit, -reached[cell])

    def show(self) -> None:
        self._p.show_each(self.segments, kind="border" if isinstance(self.grid, Vertices) else "line")


class Route(Lines):
    """Lines that may leave out some of their grid's cells."""

    visits: dict[Cell, Lit]

    def visit(self, cells: Iterable[Cell]) -> None:
        """Every one of these cells is used."""
        for cell in cells:
            self._p.require(self.visits.get(cell, self._p.false))

    def hang_together(self, among: Iterable[Cell] = ()) -> None:
        """Some cell is used, and lines join all that are. It is faster given some `among` which one is."""
        self.all_joined_to(self._first_visited(among), self.visits)

    def _first_visited(self, among: Iterable[Cell]) -> dict[Cell, Lit]:
        """Some cell is used. Returns which is the first, `among` those given if there are any."""
        p = self._p
        starts = {cell: self.visits[cell] for cell in among if cell in self.grid} or self.visits
        p.require(*starts.values())
        firsts = p.none_before(starts)
        return {cell: p.all_of((firsts[cell], starts[cell])) for cell in starts}

    def encloses(self, cell: Cell) -> Lit:
        """That a cell which the loop does not visit lies inside it."""
        return self.inside[self._sheet.corners(cell)[0]]

    @property
    def _sheet(self) -> Topology:
        return _flat(cast("Topology", self.grid))

    @cached_property
    def inside(self) -> dict[Point, Lit]:
        """For each vertex, that it lies inside the loop."""
        sheet = self._sheet
        parted = {side: sheet.ends(side) for cell in sheet.cells for side in sheet.sides(cell)}
        vertices = sorted({end for ends in parted.values() for end in ends})
        return self._two_colours(vertices[1:], parted) | {vertices[0]: self._p.false}

    def _two_colours(
        self, faces: Iterable[Point], parted: Mapping[Point, Iterable[Point | None]]
    ) -> dict[Point, Lit]:
        """A segment parts inside from outside, and nothing else does. Any other face is outside."""
        p = self._p
        with p.unconditionally():
            inside = p.choices(faces)
            for edge, ends in parted.items():
                one, other = (inside.get(end, p.false) if end else p.false for end in ends)
                p.same(one, -other, when=[self.across(edge)])
                p.same(one, other, when=[-self.across(edge)])
        return inside


class Loop(Route):
    """One closed loop that neither touches nor crosses itself.

    It is found faster given some cells `among` which it is sure to visit one.
    """

    def __init__(
        self,
        p: Program,
        grid: Graph,
        among: Iterable[Cell] = (),
        allowed: Callable[[Point], bool] | None = None,
    ) -> None:
        super().__init__(p, grid, allowed)
        self.visits = {cell: self.passes(cell) for cell in grid.cells}
        self.hang_together(among)

    def visits_once(self, region: Collection[Cell]) -> None:
        """The loop enters the region once and leaves it once, unless there is nowhere else to go."""
        if len(region) < len(self.grid.cells):
            self._p.count(self.doors(region), 2)


class Fence(Loop):
    """One loop along the grid's edges. What it `visits` are vertices, and so are those that it is `among`."""

    def __init__(self, p: Program, grid: Topology, among: Iterable[Point] = ()) -> None:
        self._cells = grid
        super().__init__(p, Vertices(grid), cast("Iterable[Cell]", among))

    def corners(self, cell: Cell) -> list[Cell]:
        return cast("list[Cell]", self._cells.corners(cell))

    def round(self, cell: Cell) -> list[Lit]:
        """That it runs along each side of the cell."""
        return [self.across(side) for side in self._cells.sides(cell)]

    def encloses(self, cell: Cell) -> Lit:
        return self.inside[cell]

    @cached_property
    def inside(self) -> dict[Point, Lit]:
        """For each cell, that it lies inside the loop."""
        sheet = _flat(self._cells)
        sides = dict.fromkeys(side for cell in sheet.cells for side in sheet.sides(cell))
        return self._two_colours(sheet.cells, {side: [*sheet.cells_at(side), None][:2] for side in sides})


def _flat(grid: Topology) -> Topology:
    if not grid.is_plane:
        raise NotOnThisGrid("an inside and an outside, which a loop on a torus may not have")
    return grid.whole
