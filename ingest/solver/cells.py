"""Unknowns that are a yes or a no in every cell."""

from collections.abc import Collection, Mapping

from ingest.geometry import Cell, Topology
from ingest.solver.program import Lit, Program
from ingest.solver.unknown import Unknown

Lits = Mapping[Cell, Lit]


class Cells(Unknown, dict[Cell, Lit]):
    """A literal for every cell: free but for the cells given, or as `where` says."""

    def __init__(
        self,
        p: Program,
        grid: Topology,
        never: Collection[Cell] = (),
        always: Collection[Cell] = (),
        where: Lits | None = None,
    ) -> None:
        if where is None:
            where = p.choices(cell for cell in grid.cells if cell not in never and cell not in always)
        super().__init__(
            {cell: where.get(cell, p.true if cell in always else p.false) for cell in grid.cells}
        )
        self._p = p
        self._printed = always
        self.grid = grid

    @property
    def opposite(self) -> dict[Cell, Lit]:
        return {cell: -lit for cell, lit in self.items()}

    def _added(self) -> dict[Cell, Lit]:
        """Those that always hold are already on the board."""
        return {cell: lit for cell, lit in self.items() if cell not in self._printed}


class Shading(Cells):
    """Which cells are shaded."""

    def show(self) -> None:
        self._p.show_shade(self._added())


class Pieces(Cells):
    """Which cells hold a star, a bulb or the like."""

    def show(self, shape: str, color: str | None = None) -> None:
        self._p.show_each(self._added(), kind="symbol", shape=shape, color=color)
