"""Lines that are travelled in one direction."""

from collections.abc import Callable, Collection
from itertools import pairwise

from ingest.geometry import Cell
from ingest.solver.lines import Lines
from ingest.solver.program import Lit, Program
from ingest.solver.strands import OpenPath


class Headings:
    """Every strand has a direction, which is no part of the answer. An open path leaves its start."""

    def __init__(self, p: Program, lines: Lines) -> None:
        self._p, self._lines = p, lines
        self.steps = p.choices((a, b) for a, exits in lines.exits.items() for b in exits)
        for (a, b), lit in self.steps.items():
            p.forbid(lit, -lines.exits[a][b])
            if a < b:
                p.forbid(lit, self.steps[b, a])
                p.require(-lines.exits[a][b], lit, self.steps[b, a])
            onward = lines.onward(a, b)
            for c, goes_on in onward.items():
                p.forbid(lit, goes_on, -self.steps[b, c])
            if b not in lines.ends:
                p.require(-lit, *(self.steps[b, c] for c in onward))
            if a not in lines.ends:
                p.require(-lit, *(self.steps[c, a] for c in lines.exits[a] if c != b))
            if isinstance(lines, OpenPath) and (b == lines.start or a == lines.goal):
                p.forbid(lit)

    def goes(self, a: Cell, b: Cell) -> Lit:
        return self.steps.get((a, b), self._p.false)

    def leaves(self, cell: Cell, direction: str) -> Lit:
        return self.goes(cell, self._lines.grid.step(cell, direction))

    def passes(self, cell: Cell, direction: str) -> Lit:
        """That the line goes straight through the cell in this direction."""
        before = self._lines.grid.step(cell, direction, -1)
        return self._p.all_of((self.goes(before, cell), self.leaves(cell, direction)))


class Odometer:
    """Counts some of the steps along a line, from a start on, as far as `most`.

    The line must go straight wherever it may cross, so that a cell has a reading for each axis there.
    """

    def __init__(
        self,
        p: Program,
        lines: Lines,
        headings: Headings,
        start: Cell,
        counts: Callable[[Cell, Cell], bool],
        most: int,
        first: int = 0,
    ) -> None:
        self._p, self._lines = p, lines
        self._most = most = min(most, first + len(lines.segments))  # it has no more steps to count
        self._at_least = {
            (cell, lane): [p.true, *(p.true if n < first else p.false for n in range(most + 1))]
            if cell == start
            else [p.true, *p.choices(range(most + 1)).values()]
            for cell in lines.exits
            for lane in range(1 + (cell in lines.crossings))
        }
        for reading in self._at_least.values():
            for lower, higher in pairwise(reading[1:]):
                p.forbid(higher, -lower)
        for (a, b), lit in headings.steps.items():
            # A segment that counts in neither direction equates two readings before its direction is known.
            is_idle = start not in (a, b) and not counts(a, b) and not counts(b, a)
            if b != start and (a < b or not is_idle):
                here, there = self._reading(a, b), self._reading(b, a)
                for before, after in zip(here[not counts(a, b) :], there[1:], strict=False):
                    p.same(before, after, when=[lines.joins(a, b) if is_idle else lit])

    def _reading(self, cell: Cell, other: Cell) -> list[Lit]:
        return self._at_least[cell, cell in self._lines.crossings and cell[0] == other[0]]

    def reads(self, cell: Cell, number: int) -> Lit:
        """That the count is this number, no more than `most`, each time that the line comes to the cell."""
        p = self._p
        if not 0 <= number <= self._most:
            return p.false
        if cell not in self._lines.crossings:
            reading = self._at_least[cell, 0]
            return p.all_of((reading[number], -reading[number + 1]))
        readings = ((lit, self._reading(cell, other)) for other, lit in self._lines.exits[cell].items())
        return -p.any_of(p.all_of((lit, -p.all_of((r[number], -r[number + 1])))) for lit, r in readings)


def visit_counter(
    p: Program, path: OpenPath, headings: Headings, region: Collection[Cell], most: int
) -> Odometer:
    """Counts the path's visits to a region. Starting there is the first."""
    cells = set(region)
    visits = Odometer(
        p, path, headings, path.start, lambda a, b: a not in cells and b in cells, most, path.start in cells
    )
    # Implied: each visit has two doors or ends, so a number needs twice as many.
    bounds = [*path.doors(region), *(p.true for end in path.ends if end in cells)]
    for number in range(2, min(most, len(cells)) + 1):
        enough = p.at_least(2 * number, bounds)
        for cell in region:
            p.forbid(visits.reads(cell, number), -enough)
    return visits
