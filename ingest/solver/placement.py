"""Pieces that are laid on the grid, and need not cover it."""

from collections.abc import Iterable

from ingest.geometry import Cell, Topology
from ingest.solver.cells import Shading
from ingest.solver.program import Lit, Program
from ingest.solver.unknown import Unknown


class Placement(Unknown):
    """Any of these pieces that do not overlap. Each keeps the order of its cells."""

    def __init__(self, p: Program, grid: Topology, pieces: Iterable[Iterable[Cell]]) -> None:
        self._p = p
        self.grid = grid
        self.laid = p.choices(dict.fromkeys(map(tuple, pieces)))
        self.over: dict[Cell, dict[tuple[Cell, ...], Lit]] = {cell: {} for cell in grid.cells}
        for piece, laid in self.laid.items():
            for cell in piece:
                self.over[cell][piece] = laid
        for ways in self.over.values():
            p.count(ways.values(), 0, 1)
        covered = {cell: p.any_of(ways.values()) for cell, ways in self.over.items() if ways}
        self.covered = Shading(p, grid, where=covered)

    def together(self, a: Cell, b: Cell) -> Lit:
        """That one piece covers both cells."""
        return self._p.any_of(laid for piece, laid in self.over[a].items() if piece in self.over[b])

    def meet(self, a: Cell, b: Cell) -> Lit:
        """That two pieces cover the two cells."""
        return self._p.all_of((self.covered[a], self.covered[b], -self.together(a, b)))

    def show_outlines(self) -> None:
        p, covered = self._p, self.covered
        outlines = {
            self.grid.edge(a, b): p.all_of((p.any_of((covered[a], covered[b])), -self.together(a, b)))
            for a, b in self.grid.pairs
        }
        p.show_each(outlines, kind="border")
