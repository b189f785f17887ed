"""Cells that hang together. A cell missing from `lits` is never part of an area."""

from collections.abc import Callable, Collection, Iterable, Mapping

from ingest.model.geometry import Cell, Grid
from ingest.solver.program import Lit, Program

Neighbours = Callable[[Cell], Iterable[Cell]]


def flood(
    p: Program, neighbours: Neighbours, lits: Mapping[Cell, Lit], sources: Iterable[Cell] | Mapping[Cell, Lit]
) -> dict[Cell, Lit]:
    """Which true cells a true source reaches through true cells. A mapping gives each source a condition."""
    reached = {cell: p.atom() for cell in lits}
    for cell in sources:
        if cell in lits:
            p.rule(reached[cell], lits[cell], sources[cell] if isinstance(sources, Mapping) else p.true)
    for cell, lit in lits.items():
        for other in neighbours(cell):
            if other in reached:
                p.rule(reached[cell], reached[other], lit)
    return reached


def all_reached(
    p: Program, neighbours: Neighbours, lits: Mapping[Cell, Lit], sources: Iterable[Cell] | Mapping[Cell, Lit]
) -> None:
    """Every area of true cells holds a source."""
    for cell, reached in flood(p, neighbours, lits, sources).items():
        p.forbid(lits[cell], -reached)


def first_true(p: Program, lits: Mapping[Cell, Lit]) -> dict[Cell, Lit]:
    """For each cell, that no cell before it is true."""
    firsts, none_yet = {}, p.true
    for cell, lit in lits.items():
        firsts[cell] = none_yet
        none_yet = p.all_of((none_yet, -lit))
    return firsts


def connected(
    p: Program,
    grid: Grid,
    lits: Mapping[Cell, Lit],
    root: Cell | None = None,
    among: Iterable[Cell] | None = None,
) -> None:
    """The true cells, if any, form one area.

    It is faster with a `root` that is sure to be true, or a few cells `among` which one is sure to be.
    """
    starts = [root] if root is not None else lits if among is None else among
    all_reached(p, grid.neighbours, lits, first_true(p, {cell: lits[cell] for cell in starts}))


def within(grid: Grid, start: Cell, steps: int, cells: Collection[Cell]) -> list[Cell]:
    """The start, and those of the cells that lie no more than so many steps from it through such cells."""
    distance = {start: 0}
    found = [start]
    for cell in found:
        if distance[cell] < steps:
            for other in grid.neighbours(cell):
                if other in cells and other not in distance:
                    distance[other] = distance[cell] + 1
                    found.append(other)
    return found


def area_of_size(
    p: Program, grid: Grid, lits: Mapping[Cell, Lit], start: Cell, size: int, when: Iterable[Lit] = ()
) -> dict[Cell, Lit]:
    """The start is true and its area has `size` cells, whenever all of `when` hold. Returns the area."""
    when = list(when)
    # No cell of such an area is `size` steps away, so the flood stops short and the cells beyond are barred.
    near = {cell: lits[cell] for cell in within(grid, start, size - 1, lits)}
    area = flood(p, grid.neighbours, near, [start])
    p.forbid(-lits[start], *when)
    p.count(area.values(), size, when=when)
    for cell, inside in area.items():
        for other in grid.neighbours(cell):
            if other in lits and other not in area:
                p.forbid(inside, lits[other], *when)
    return area
