"""A diagonal in every cell."""

from collections import defaultdict
from collections.abc import Collection

from ingest.geometry import Cell, Point
from ingest.solver.clues import Clues
from ingest.solver.program import Lit, Program


class Slants:
    """A number on a vertex counts the diagonals that end there."""

    def __init__(self, p: Program, clues: Clues) -> None:
        self._p = p
        grid = clues.squares
        self._falls = p.choices(grid.cells)
        self.ends: dict[Point, dict[Point, Lit]] = defaultdict(dict)  # that a diagonal joins two vertices
        for cell in grid.cells:
            for (a, b), drawn in self.diagonals(cell).items():
                self.ends[a][b] = self.ends[b][a] = drawn
        self.outline = [vertex for vertex, others in self.ends.items() if len(others) < 4]
        for vertex, number in p.each(clues.all_numbers):
            p.count(self.ends[vertex].values(), number)

    def diagonals(self, cell: Cell) -> dict[tuple[Point, Point], Lit]:
        (r, c), falls = cell, self._falls[cell]
        return {
            ((r - 0.5, c - 0.5), (r + 0.5, c + 0.5)): falls,
            ((r - 0.5, c + 0.5), (r + 0.5, c - 0.5)): -falls,
        }

    def joined_to(self, sources: Collection[Point]) -> dict[Point, Lit]:
        """Which vertices the diagonals join to one of these."""
        p = self._p
        reached = {vertex: p.atom() for vertex in self.ends}
        colours = {sum(source) % 2 for source in sources}  # a diagonal keeps to one colour of a chessboard
        for source in sources:
            p.rule(reached[source])
        for vertex, others in self.ends.items():
            for other, drawn in others.items() if sum(vertex) % 2 in colours else ():
                p.rule(reached[other], reached[vertex], drawn)
        return reached

    def show(self) -> None:
        rises = {cell: -lit for cell, lit in self._falls.items()}
        for direction, lits in ("up-left", self._falls), ("up-right", rises):
            self._p.show_each(lits, kind="symbol", shape="diagonal", direction=direction)
