"""Rules about which cells are shaded, or hold a piece."""

from collections.abc import Collection, Mapping
from itertools import product

from ingest.geometry import Cell, Grid
from ingest.solver.clues import Clues
from ingest.solver.connectivity import connected
from ingest.solver.program import Lit, Program

Shading = Mapping[Cell, Lit]


def optional(p: Program, grid: Grid, never: Collection[Cell] = (), always: Collection[Cell] = ()) -> Shading:
    """A literal for every cell, free but for the cells given."""
    free = p.choices(cell for cell in grid.cells if cell not in never and cell not in always)
    return {cell: free.get(cell, p.true if cell in always else p.false) for cell in grid.cells}


def shading(p: Program, grid: Grid, never: Collection[Cell] = (), always: Collection[Cell] = ()) -> Shading:
    """The shaded cells, as the answer. Those that are always shaded are already on the board."""
    shaded = optional(p, grid, never, always)
    p.show_shade({cell: lit for cell, lit in shaded.items() if cell not in always})
    return shaded


def opposite(lits: Shading) -> Shading:
    return {cell: -lit for cell, lit in lits.items()}


def no_block(p: Program, grid: Grid, lits: Shading, height: int, width: int) -> None:
    for block in grid.blocks(height, width):
        p.forbid(*[lits[cell] for cell in block])


def no_2x2(p: Program, grid: Grid, lits: Shading) -> None:
    no_block(p, grid, lits, 2, 2)


def no_checkerboard(p: Program, grid: Grid, lits: Shading) -> None:
    """Implied where each colour is joined up, since one's way round would cut the other. It speeds search."""
    for block in grid.blocks():
        a, b, c, d = (lits[cell] for cell in block)
        p.forbid(a, -b, -c, d)
        p.forbid(-a, b, c, -d)


def apart(p: Program, grid: Grid, lits: Shading, corners_too: bool = False) -> None:
    """No two true cells share a side."""
    for cell in grid.cells:
        for other in grid.around(cell) if corners_too else grid.neighbours(cell):
            if cell < other:
                p.forbid(lits[cell], lits[other])


def scattered(p: Program, grid: Grid, shaded: Shading) -> None:
    """Shaded cells share no side, and leave the other cells connected."""
    apart(p, grid, shaded)
    clear = next((cell for cell in grid.cells if shaded[cell] == p.false), None)
    connected(p, grid, opposite(shaded), root=clear, among=next(iter(grid.pairs), None))


def dominoes(p: Program, grid: Grid, lits: Shading) -> None:
    """Every true cell has exactly one true neighbour."""
    for cell in grid.cells:
        p.count((lits[other] for other in grid.neighbours(cell)), 1, when=[lits[cell]])


def bends(p: Program, grid: Grid, lits: Shading) -> list[tuple[Cell, tuple[Lit, ...]]]:
    """Each way for a cell to be the elbow of an inward corner. An area with none is a rectangle."""
    found: list[tuple[Cell, tuple[Lit, ...]]] = []
    for (r, c), down, right in product(grid.cells, (-1, 1), (-1, 1)):
        if (r + down, c) in grid and (r, c + right) in grid:
            gap = -lits.get((r + down, c + right), p.false)
            found.append(((r, c), (lits[r, c], lits[r + down, c], lits[r, c + right], gap)))
    return found


def count_in_lines(p: Program, clues: Clues, lits: Shading) -> None:
    """An outside number counts the true cells of its row or column."""
    for _, (cells, number) in p.each(clues.line_numbers):
        p.count((lits[cell] for cell in cells), number)


def count_in_regions(p: Program, clues: Clues, lits: Shading) -> None:
    """A region's number counts its true cells."""
    for _, (cells, number) in p.each(clues.region_numbers):
        p.count((lits[cell] for cell in cells), number)
