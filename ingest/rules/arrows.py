"""Cells that hold arrows."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import product

from ingest.geometry import AXES, STRAIGHT, Cell, Grid, step
from ingest.notation.forms import Symbols
from ingest.rules.symbols import Shapes
from ingest.solver.clues import Clues
from ingest.solver.moves import Track
from ingest.solver.program import Lit, Program

ARROWS = Symbols(("arrow",), directions=STRAIGHT)


class Arrows(Shapes):
    """Their values are directions."""

    def __init__(
        self, p: Program, clues: Clues, blank: bool = False, cells: Iterable[Cell] | None = None
    ) -> None:
        self.grid = clues.squares
        super().__init__(p, clues, STRAIGHT, blank, cells)

    def _fields(self, value: str) -> dict[str, str]:
        return {"shape": "arrow", "direction": value}

    def lead_to(self, goals: Iterable[Cell], cells: Iterable[Cell]) -> dict[Cell, Lit]:
        """That the arrows lead from each of the cells to a goal, by way of these cells alone."""
        p = self._p
        leads = {cell: p.atom() for cell in cells}
        arrives = leads | dict.fromkeys(goals, p.true)
        for cell, lit in leads.items():
            for way, arrow in self[cell].items():
                p.rule(lit, arrow, arrives.get(step(cell, way), p.false))
        return leads

    def pair_off(self, grid: Grid) -> dict[Track, Lit]:
        """Each arrow faces another on this grid, with none between. Returns the cells that a pair spans."""
        p = self._p
        empty = {cell: -p.any_of(self[cell].values()) for cell in self.cells}
        pairs: dict[Track, Lit] = {}
        partners: dict[tuple[Cell, str], list[Lit]] = defaultdict(list)
        for first, (back, forward) in product(self.cells, AXES):
            looking, ray = self[first][forward], grid.ray(first, forward)
            for steps, cell in enumerate(ray, 1):
                if cell in empty:
                    pairs[first, *ray[:steps]] = pair = p.all_of((looking, self[cell][back]))
                    partners[first, forward].append(pair)
                    partners[cell, back].append(pair)
                    looking = p.all_of((looking, empty[cell]))
        for cell in self.cells:
            for way, arrow in self[cell].items():
                p.require(-arrow, *partners[cell, way])
        return pairs
