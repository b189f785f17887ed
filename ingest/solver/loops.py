"""Lines that join the centres of neighbouring cells: paths, and one loop."""

from collections.abc import Callable, Collection, Iterable, Mapping
from functools import cached_property
from itertools import combinations

from ingest.geometry import Cell, Grid, Point, between, cell_at, edge_ends, step
from ingest.solver.clues import Clues
from ingest.solver.connectivity import first_true
from ingest.solver.program import Lit, Program


class Lines:
    """A segment may join any two neighbours, or only those whose edge is `allowed`."""

    def __init__(self, p: Program, grid: Grid, allowed: Callable[[Point], bool] | None = None) -> None:
        self._p = p
        self.grid = grid
        self.segments = p.choices(filter(allowed, (between(a, b) for a, b in grid.pairs)))
        self.exits: dict[Cell, dict[Cell, Lit]] = {cell: {} for cell in grid.cells}
        for a, b in grid.pairs:
            if segment := self.segments.get(between(a, b)):
                self.exits[a][b] = self.exits[b][a] = segment

    def across(self, edge: Point) -> Lit:
        return self.segments.get(edge, self._p.false)

    def leaves(self, cell: Cell, direction: str) -> Lit:
        return self.across(between(cell, step(cell, direction)))

    def arm(self, cell: Cell, direction: str) -> list[Lit]:
        """That the line runs straight from the cell for at least one step, at least two, and so on."""
        lengths: list[Lit] = []
        for ahead in self.grid.ray(cell, direction):
            segment = self.exits[cell][ahead]
            lengths.append(self._p.all_of((lengths[-1], segment)) if lengths else segment)
            cell = ahead
        return lengths

    def passes(self, cell: Cell) -> Lit:
        """No line ends, branches or crosses in this cell. Returns that one passes through it."""
        p, exits = self._p, list(self.exits[cell].values())
        for three in combinations(exits, 3):
            p.forbid(*three)
        used = p.any_of(exits)
        for one in exits:
            p.forbid(used, *(-other for other in exits if other != one))
        return used

    def all_joined_to(self, sources: Mapping[Cell, Lit], used: Mapping[Cell, Lit]) -> None:
        """A line leads to every used cell from a source whose condition holds."""
        p = self._p
        reached = {cell: p.atom() for cell in self.exits}
        for cell, condition in sources.items():
            p.rule(reached[cell], condition)
        for cell, exits in self.exits.items():
            for other, segment in exits.items():
                p.rule(reached[cell], reached[other], segment)
        for cell, lit in used.items():
            p.forbid(lit, -reached[cell])

    def show(self) -> None:
        self._p.show_each(self.segments, kind="line")


class Loop(Lines):
    """One closed loop that neither touches nor crosses itself.

    It is found faster given some cells `among` which it is sure to visit one.
    """

    def __init__(
        self,
        p: Program,
        grid: Grid,
        among: Iterable[Cell] = (),
        allowed: Callable[[Point], bool] | None = None,
    ) -> None:
        super().__init__(p, grid, allowed)
        self.visits = {cell: self.passes(cell) for cell in grid.cells}
        starts = {cell: self.visits[cell] for cell in among if cell in grid} or self.visits
        p.require(*starts.values())
        firsts = first_true(p, starts)
        self.all_joined_to({cell: p.all_of((firsts[cell], starts[cell])) for cell in starts}, self.visits)

    def encloses(self, cell: Cell) -> Lit:
        """That a cell which the loop does not visit lies inside it."""
        return self._inside.get((cell[0] + 0.5, cell[1] + 0.5), self._p.false)

    @cached_property
    def _inside(self) -> dict[Point, Lit]:
        """For each vertex off the outline. A segment parts inside from outside, and nothing else does."""
        p, rows, cols = self._p, self.grid.rows, self.grid.cols
        inside = p.choices((r + 0.5, c + 0.5) for r in range(rows - 1) for c in range(cols - 1))
        for a, b in Grid(rows, cols).pairs:
            edge = between(a, b)
            one, other = (inside.get(end, p.false) for end in edge_ends(edge))
            for sign in (1, -1):
                p.forbid(self.across(edge), sign * one, sign * other)
                p.forbid(-self.across(edge), sign * one, -sign * other)
        return inside

    def visits_once(self, region: Collection[Cell]) -> None:
        """The loop enters the region once and leaves it once, unless there is nowhere else to go."""
        if len(region) < len(self.grid.cells):
            cells = set(region)
            doors = [lit for cell in region for to, lit in self.exits[cell].items() if to not in cells]
            self._p.count(doors, 2)


def same_length(p: Program, arm: list[Lit], other: list[Lit], when: Iterable[Lit] = ()) -> None:
    """Two arms are equally long, whenever all of `when` hold."""
    when = list(when)
    for one, two in zip([*arm, p.false], [*other, p.false], strict=False):
        p.forbid(one, -two, *when)
        p.forbid(-one, two, *when)


def different_length(p: Program, arm: list[Lit], other: list[Lit]) -> None:
    """Two arms are not equally long, if both are there."""
    for one, one_on, two, two_on in zip(arm, [*arm[1:], p.false], other, [*other[1:], p.false], strict=False):
        p.forbid(one, -one_on, two, -two_on)


def pointing_numbers(clues: Clues) -> dict[Cell, tuple[str, list[Cell], int]]:
    """Each number with its direction and every place that way, across other clues and holes."""
    whole = Grid(clues.grid.rows, clues.grid.cols)
    directions = {cell_at(mark.spot): mark.direction or "" for mark in clues.board.of_kind("text")}
    return {at: (directions[at], whole.ray(at, directions[at]), n) for at, n in clues.numbers.items()}
