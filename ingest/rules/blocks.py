"""Groups of like cells that are rectangles, squares or bars."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import combinations, product

from ingest.geometry import AXES, Cell, Grid, step
from ingest.geometry.shapes import Shape
from ingest.rules.connectivity import all_reached
from ingest.rules.shading import bends
from ingest.rules.shapes import kinds_of_cells, listed_areas, rectangles_at
from ingest.solver.cells import Lits
from ingest.solver.clues import Clues
from ingest.solver.named import NamedRule
from ingest.solver.program import Lit, Program


def all_rectangles(p: Program, grid: Grid, lits: Lits) -> None:
    for _, bend in bends(p, grid, lits):
        p.forbid(*bend)


def elbows(p: Program, grid: Grid, lits: Lits) -> dict[Cell, Lit]:
    """Which cells show that their group is no rectangle."""
    found = {cell: p.atom() for cell in grid.cells}
    for cell, bend in bends(p, grid, lits):
        p.rule(found[cell], *bend)
    return found


def no_rectangle(p: Program, grid: Grid, lits: Lits) -> None:
    all_reached(p, grid.neighbours, lits, elbows(p, grid, lits))


def turns(p: Program, grid: Grid, lits: Lits) -> dict[Cell, Lit]:
    """Which true cells have a true neighbour both in their row and in their column."""
    found = {cell: p.atom() for cell in grid.cells}
    for cell, ways in product(grid.cells, product(*AXES)):
        p.rule(found[cell], lits[cell], *(lits.get(step(cell, way), p.false) for way in ways))
    return found


def numbered_blocks(p: Program, clues: Clues, lits: Lits) -> None:
    """Every group is a rectangle with at most one clue, which is its area. The clues' cells must be true."""
    grid = clues.squares
    all_rectangles(p, grid, lits)
    for cell, number in p.each(clues.numbers):
        p.require(*rectangles_at(p, grid, lits, cell, number))

    # In a rectangle, the way along one clue's column and the other's row would join the two.
    for (top, start), (bottom, end) in combinations(sorted(clues.texts), 2):
        way = [(row, start) for row in range(top, bottom)]
        way += [(bottom, col) for col in range(min(start, end), max(start, end) + 1)]
        p.forbid(*(lits.get(cell, p.false) for cell in way))


def square_blocks(grid: Grid) -> Iterator[list[Cell]]:
    for side in range(1, min(grid.rows, grid.cols) + 1):
        yield from grid.blocks(side, side)


def all_squares(p: Program, grid: Grid, lits: Lits) -> dict[Shape, Lit]:
    """Every group is a square. Returns, for each square, that it is a group."""
    all_rectangles(p, grid, lits)  # implied, and seen sooner
    barred = (cell for cell, lit in lits.items() if lit == p.false)
    return listed_areas(p, grid, lits, square_blocks(grid.without(barred)))


@NamedRule
def shaded_squares(p: Program, grid: Grid, shaded: Lits) -> dict[Shape, Lit]:
    return all_squares(p, grid, shaded)


def squares_out_of_sight(p: Program, grid: Grid, shaded: Lits) -> dict[Shape, Lit]:
    """Every shaded group is a square, and no two of one size face each other over unshaded cells."""
    squares = all_squares(p, grid, shaded)
    sizes = kinds_of_cells(p, squares, len)
    for way in ("right", "down"):
        in_sight: dict[Cell, dict[int, Lit]] = {}
        for cell in grid.cells:
            before = step(cell, way, -1)
            in_sight[cell] = defaultdict(p.atom)
            for size, lit in (*sizes.get(before, {}).items(), *in_sight.get(before, {}).items()):
                p.rule(in_sight[cell][size], lit, -shaded[cell])
            for size, lit in in_sight.get(before, {}).items():
                p.forbid(lit, sizes.get(cell, {}).get(size, p.false))
    return squares
