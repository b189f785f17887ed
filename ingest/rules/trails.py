"""Following a line step by step, with something to remember: the turns still to come, the cells so far.

Only the states that can occur at a step, and that can still come to a good end, get an atom.
"""

from collections import defaultdict
from collections.abc import Callable, Collection, Hashable, Iterable, Mapping
from typing import Generic, NamedTuple, TypeVar

from ingest.geometry import Cell
from ingest.solver.lines import Lines, Route
from ingest.solver.program import Lit, Program

S = TypeVar("S", bound=Hashable)
Step = tuple[Cell, Cell]

ANY_COUNT = -1
_ROOM_FOR_A_STATE = 8  # in literals, before any is stated


class Passing(NamedTuple):
    """A line on its way through a cell of a square grid."""

    before: Cell
    cell: Cell
    after: Cell

    @property
    def side(self) -> int:
        """1 for a left turn, -1 for a right one, 0 for none."""
        (a, b), (r, c), (y, x) = self
        return (r - a) * (x - c) - (c - b) * (y - r)

    @property
    def turns(self) -> bool:
        return bool(self.side)


class Trail(Generic[S]):
    """Whenever a start's literal holds, the line is followed from that step with that state.

    `advance` gives the state after a cell, or None if the line may not pass it that way. Following stops at a
    line's end and on coming to a cell in `until`, where `accepts` says whether all is well.
    """

    def __init__(
        self,
        p: Program,
        lines: Lines,
        starts: Iterable[tuple[Step, S, Lit]],
        advance: Callable[[S, Passing], S | None],
        until: Collection[Cell] = (),
        accepts: Callable[[S, Cell], bool] = lambda state, cell: True,
    ) -> None:
        self._p, self._lines = p, lines
        stops, starts = {*until, *lines.ends}, list(starts)
        found = list(dict.fromkeys((*step, state) for step, state, _ in starts))
        sources: dict[tuple[Cell, Cell, S], list[tuple[Cell, Cell, S]]] = {node: [] for node in found}
        nexts: dict[tuple[Cell, Cell, S], dict[Cell, S]] = {}
        dead = []
        for node in found:
            p.make_room(_ROOM_FOR_A_STATE)
            p.check_time()
            before, cell, state = node
            nexts[node] = {}
            for after in () if cell in stops else lines.onward(before, cell):
                if (new := advance(state, Passing(before, cell, after))) is not None:
                    nexts[node][after] = new
                    if (later := (cell, after, new)) not in sources:
                        sources[later] = []
                        found.append(later)
                    sources[later].append(node)
            if not (accepts(state, cell) if cell in stops else nexts[node]):
                dead.append(node)
        for node in dead:
            del nexts[node]
            for earlier in sources[node]:
                del nexts[earlier][node[1]]
                if not nexts[earlier]:
                    dead.append(earlier)

        self.states: dict[Step, dict[S, Lit]] = defaultdict(dict)
        for before, cell, state in nexts:
            self.states[before, cell][state] = p.atom()
        for step, state, lit in starts:
            if state in self.states[step]:
                p.rule(self.states[step][state], lit)
            else:
                p.forbid(lit)
        for (before, cell, state), ways in nexts.items():
            if ways:
                here, onward = self.states[before, cell][state], lines.onward(before, cell)
                for after, new in ways.items():
                    p.rule(self.states[cell, after][new], here, onward[after])
                p.require(-here, *(self.states[cell, after][new] for after, new in ways.items()))
                p.require(-here, *(onward[after] for after in ways))

    def covers_once(self) -> None:
        """Every segment is followed in exactly one direction, with one state."""
        for a, b in self._lines.grid.pairs:
            self._one_of(self._lines.joins(a, b), [*self.states[a, b].values(), *self.states[b, a].values()])

    def covers_both_ways(self) -> None:
        """Every segment is followed in each direction, with one state."""
        for a, exits in self._lines.exits.items():
            for b, segment in exits.items():
                self._one_of(segment, list(self.states[a, b].values()))

    def _one_of(self, segment: Lit, states: list[Lit]) -> None:
        self._p.require(-segment, *states)
        self._p.count(states, 0, 1)


def leaving(lines: Lines, cell: Cell, state: S) -> list[tuple[Step, S, Lit]]:
    """The starts for whichever lines leave the cell."""
    return [((cell, to), state, lit) for to, lit in lines.exits[cell].items()]


def counted_down(left: int, counts: bool) -> int | None:
    """What is left of a count, which may be `ANY_COUNT`, after something that may count."""
    return left if left == ANY_COUNT or not counts else left - 1 if left else None


def visit_totals(
    p: Program, loop: Route, cells: Collection[Cell], worth: Callable[[Passing], int], most: int, capped: bool
) -> dict[Step, dict[int, Lit]]:
    """For each step out of these cells, what the visit that it ends has come to.

    A total above `most` is forbidden if `capped`, and otherwise given as `most + 1`.
    """
    inside = set(cells)
    ways_in = [
        ((to, cell), 0, lit) for cell in cells for to, lit in loop.exits[cell].items() if to not in inside
    ]

    def advance(total: int, passing: Passing) -> int | None:
        total += worth(passing)
        return total if total <= most else None if capped else most + 1

    trail = Trail(p, loop, ways_in, advance, until=[step[0] for step, _, _ in ways_in])
    # Implied, as there is one loop: once it leaves these cells, all that it does there is part of a visit.
    leaves = p.any_of(lit for _, _, lit in ways_in)
    for cell in cells:
        for to, segment in loop.exits[cell].items():
            p.require(-leaves, -segment, *trail.states[cell, to].values())
            p.count(trail.states[cell, to].values(), 0, 1)
    return {(cell, to): trail.states[cell, to] for (to, cell), _, _ in ways_in}


def totals_that_occur(p: Program, totals: Mapping[Step, Mapping[int, Lit]]) -> dict[int, Lit]:
    ways = defaultdict(list)
    for options in totals.values():
        for total, lit in options.items():
            ways[total].append(lit)
    return {total: p.any_of(lits) for total, lits in ways.items()}


def two_turns_one_way(turned: int, passing: Passing) -> int | None:
    """The sum of the sides turned to, on a stretch that is to be a U."""
    total = turned + passing.side
    return total if abs(turned) <= abs(total) <= 2 else None


def circles_on_every_second(
    p: Program, loop: Lines, circles: Collection[Cell], counts: Callable[[Passing], bool]
) -> None:
    """Between one circle and the next, the loop passes exactly one cell in a way that counts."""
    starts = [start for cell in circles for start in leaving(loop, cell, 1)]
    trail = Trail(
        p, loop, starts, lambda left, at: counted_down(left, counts(at)), circles, lambda left, _: not left
    )
    trail.covers_both_ways()
