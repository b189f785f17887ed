"""Paths that join pairs of ends.

Paths with room to wander are too many to search, so the search is among taut ones, which admit none of
these moves:

- a short cut between two neighbouring cells of one path;
- a short cut straight through an empty cell;
- lifting a corner into the empty cell diagonally above it.

Each move turns a solution into a shorter or higher one, so every solution leads to a taut one, and the last
move on the way is undone by one detour through that one's empty cells. The taut solutions with at most one
detour are therefore none, one or several exactly when all solutions are.
"""

from collections.abc import Mapping
from itertools import product

from ingest.geometry import Cell, Graph, Grid, between, step
from ingest.solver.clues import Clues
from ingest.solver.digits import Digits
from ingest.solver.lines import Lines, Route
from ingest.solver.named import NamedRule
from ingest.solver.program import Lit, Program


class Paths(Route):
    """Each joins the two ends that have one label. They neither cross nor share a cell."""

    def __init__(self, p: Program, grid: Graph, ends: Mapping[Cell, str]) -> None:
        super().__init__(p, grid)
        starts = {label: cell for cell, label in ends.items()}
        for cell in ends:
            p.count(self.exits[cell].values(), 1)
        self.visits = {cell: p.true if cell in ends else self.passes(cell) for cell in grid.cells}
        self.all_joined_to(dict.fromkeys(starts.values(), p.true), self.visits)

        options = {cell: [ends[cell]] if cell in ends else list(starts) for cell in grid.cells}
        self.labels = Digits(p, options, blank=True)
        for cell, exits in self.exits.items():
            p.require(-self.visits[cell], *self.labels[cell].values())
            for label, lit in self.labels[cell].items():
                p.forbid(lit, -self.visits[cell])
                for other, segment in exits.items():
                    p.forbid(lit, segment, -self.labels.holds(other, label))

    def pull_taut(self, grid: Grid) -> None:
        p, labels = self._p, self.labels

        def on_one_path_only_if(a: Cell, b: Cell, reason: Lit) -> None:
            for label, lit in labels[a].items():
                p.forbid(lit, labels.holds(b, label), -reason)

        for a, b in grid.pairs:
            on_one_path_only_if(a, b, self.exits[a][b])
        for cell, direction in product(grid.cells, ("right", "down")):
            before, after = step(cell, direction, -1), step(cell, direction)
            if before in grid and after in grid:
                on_one_path_only_if(before, after, self.visits[cell])
        for a, b, c, d in grid.blocks():
            top, left, right, bottom = self.exits[a][b], self.exits[a][c], self.exits[b][d], self.exits[c][d]
            p.forbid(left, bottom, -self.visits[b])
            p.forbid(right, bottom, -self.visits[a])
            p.count((top, left, right, bottom), 0, 2)  # implied, but this way it needs no labels


@NamedRule
def join_pairs(p: Program, clues: Clues, ends: Mapping[Cell, str]) -> Paths:
    """Paths that may leave cells empty, as the answer. Of several solutions, two at least are found."""
    grid = clues.grid
    paths = Paths(p, grid, ends)
    if clues.variants or not isinstance(grid, Grid):  # a move might break another rule
        paths.show()
        return paths
    paths.pull_taut(grid)

    # The detour is a ring of empty cells, closed by the one or two segments at a pivot that it replaces.
    ring = Lines(p, grid)
    on_ring = {cell: ring.passes(cell) for cell in grid.cells}
    pivot = p.choices(grid.cells)
    p.count(pivot.values(), 0, 1)
    replaced = {edge: p.all_of((lit, ring.segments[edge])) for edge, lit in paths.segments.items()}
    for a, b in grid.pairs:
        p.require(-replaced[between(a, b)], pivot[a], pivot[b])
    closing = {cell: p.any_of(replaced[between(cell, to)] for to in ring.exits[cell]) for cell in grid.cells}
    for cell in grid.cells:
        p.forbid(on_ring[cell], paths.visits[cell], -closing[cell])
    ring.all_joined_to(closing, on_ring)

    drawn = {edge: p.any_of((lit, ring.segments[edge])) for edge, lit in paths.segments.items()}
    p.show_each({edge: p.all_of((lit, -replaced[edge])) for edge, lit in drawn.items()}, kind="line")
    return paths


def fill_with_pairs(p: Program, clues: Clues, ends: Mapping[Cell, str]) -> Paths:
    """Paths that use every cell, as the answer."""
    grid = clues.grid
    paths = Paths(p, grid, ends)
    paths.show()
    for used in paths.visits.values():
        p.require(used)
    if not isinstance(grid, Grid):
        return paths

    # Every move leaves a cell empty. So if the taut paths that these lead to leave none, they are the same.
    taut = Paths(p, grid, ends)
    taut.pull_taut(grid)
    full = p.all_of(taut.visits.values())
    for edge, segment in taut.segments.items():
        p.forbid(full, segment, -paths.segments[edge])
    return paths
