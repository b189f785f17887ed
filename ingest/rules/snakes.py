"""Like cells that form a path, a closed band or a tree."""

from collections import defaultdict
from collections.abc import Callable, Iterable

from ingest.geometry import Cell, Graph, Grid
from ingest.rules.connectivity import all_reached, connected
from ingest.rules.shading import no_2x2
from ingest.solver.cells import Lits, Shading
from ingest.solver.clues import Clues
from ingest.solver.program import Lit, Program


def snake(p: Program, grid: Graph, lits: Lits, root: Cell | None = None) -> dict[Cell, Lit]:
    """The true cells are one open path that never runs beside itself. Returns which cells are its ends."""
    ends = {}
    for cell in grid.cells:
        beside = [lits[other] for other in grid.neighbours(cell)]
        p.count(beside, 1, 2, when=[lits[cell]])
        ends[cell] = p.all_of((lits[cell], -p.at_least(2, beside)))
    p.count(ends.values(), 2)
    connected(p, grid, lits, root=root)
    return ends


def closed_band(p: Program, grid: Graph, lits: Lits, among: Iterable[Cell] | None = None) -> None:
    """The true cells are one loop, in which each has exactly two neighbours."""
    for cell in grid.cells:
        p.count((lits[other] for other in grid.neighbours(cell)), 2, when=[lits[cell]])
    p.require(*lits.values())
    connected(p, grid, lits, among=among)


def no_cycle(p: Program, grid: Grid, lits: Lits) -> None:
    """A cycle of true cells would fill a 2x2, or cut another cell off from the outline even at corners."""
    no_2x2(p, grid, lits)
    whole = grid.whole
    all_reached(p, whole.around, {cell: -lits.get(cell, p.false) for cell in whole.cells}, whole.rim)


def route_lengths(p: Program, grid: Graph, lits: Lits, start: Cell) -> Callable[[Cell, int], Lit]:
    """Says whether the shortest route of true cells from the start to a cell has so many, both included."""
    nothing: dict[Cell, Lit] = {}
    reached = [nothing, {start: lits[start]}]

    def has_length(end: Cell, length: int) -> Lit:
        if not 0 < length <= len(lits):
            return p.false
        with p.unconditionally():
            while len(reached) <= length:
                further: dict[Cell, Lit] = defaultdict(p.atom)
                for cell, lit in reached[-1].items():
                    for other in (cell, *grid.neighbours(cell)):
                        p.rule(further[other], lit, lits[other])
                reached.append(further)
        return p.all_of((reached[length].get(end, p.false), -reached[length - 1].get(end, p.false)))

    return has_length


def snake_between_circles(p: Program, clues: Clues, shaded: Shading) -> None:
    """The shaded cells are a snake that ends on every circle."""
    ends = snake(p, shaded.grid, shaded, root=next(iter(clues.circles), None))
    for cell, _ in p.each(clues.circles):
        p.require(ends[cell])
