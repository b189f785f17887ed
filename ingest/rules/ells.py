"""Dividing the grid into L shapes one cell wide."""

from ingest.geometry import AXES, OPPOSITE, STRAIGHT, Cell, Grid, step
from ingest.solver.clues import Clues
from ingest.solver.digits import Digits
from ingest.solver.division import Division
from ingest.solver.program import Lit, Program


class Ells(Division):
    """Each cell is the corner of its L, or points to it."""

    def __init__(self, p: Program, grid: Grid) -> None:
        ways = {cell: [way for way in STRAIGHT if step(cell, way) in grid] for cell in grid.cells}
        self._p, self.grid = p, grid
        self._role = role = Digits(p, {cell: ["corner", *ways[cell]] for cell in grid.cells})
        for cell in grid.cells:
            # An arm runs straight to its corner.
            for way in ways[cell]:
                p.require(
                    -role[cell][way], self.points(step(cell, way), way), self.is_corner(step(cell, way))
                )

            # A corner has one upright arm and one flat arm.
            for axis in AXES:
                p.count((self.fed_from(cell, way) for way in axis), 1, when=[self.is_corner(cell)])

        ahead = {(a, b): "right" if a[0] == b[0] else "down" for a, b in grid.pairs}
        parted = {(a, b): p.all_of((-role[a][way], -self.fed_from(a, way))) for (a, b), way in ahead.items()}
        super().__init__(p, grid, parted)

    def is_corner(self, cell: Cell) -> Lit:
        return self.points(cell, "corner")

    def points(self, cell: Cell, way: str) -> Lit:
        return self._role.holds(cell, way) if cell in self.grid else self._p.false

    def fed_from(self, cell: Cell, way: str) -> Lit:
        """That the next cell this way points back."""
        return self.points(step(cell, way), OPPOSITE[way])

    def arms(self, corner: Cell) -> dict[Cell, Lit]:
        """Which other cells belong to the L, if this is its corner."""
        members = {}
        for way in STRAIGHT:
            so_far = self._p.true
            for cell in self.grid.ray(corner, way):
                members[cell] = so_far = self._p.all_of((so_far, self.points(cell, OPPOSITE[way])))
        return members


def marked_ells(p: Program, clues: Clues) -> Ells:
    """An arrow is the end of an arm and points to the corner. A ring is a corner."""
    ells = Ells(p, clues.squares)
    for cell, arrow in p.each(clues.cell_symbols):
        way = arrow.direction or ""
        p.require(ells.points(cell, way))
        p.forbid(ells.fed_from(cell, OPPOSITE[way]))
    for cell, _ in p.each(clues.texts):
        p.require(ells.is_corner(cell))
    return ells
