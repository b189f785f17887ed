"""Rules about which cells are shaded, or hold a piece."""

from collections.abc import Iterable
from itertools import product

from ingest.geometry import Cell, Grid, NotOnThisGrid, Topology
from ingest.rules.connectivity import all_reached, connected
from ingest.solver.cells import Cells, Lits
from ingest.solver.clues import Clues
from ingest.solver.named import NamedRule
from ingest.solver.program import Lit, Program


def no_run(p: Program, grid: Topology, lits: Lits, length: int) -> None:
    """No so many true cells in a straight line."""
    for run in grid.runs(length):
        p.forbid(*[lits[cell] for cell in run])


def no_2x2(p: Program, grid: Topology, lits: Lits) -> None:
    """On any tiling: not all the cells round a vertex."""
    for cells in grid.junctions:
        p.forbid(*[lits[cell] for cell in cells])


def no_checkerboard(p: Program, grid: Topology, lits: Lits) -> None:
    """Implied where each colour is joined up, since one's way round would cut the other. It speeds search.

    That holds in the plane, and is stated for squares.
    """
    for block in grid.blocks() if isinstance(grid, Grid) else ():
        a, b, c, d = (lits[cell] for cell in block)
        p.forbid(a, -b, -c, d)
        p.forbid(-a, b, c, -d)


def apart(p: Program, grid: Topology, lits: Lits, corners_too: bool = False) -> None:
    """No two true cells share a side."""
    for cell in grid.cells:
        for other in grid.around(cell) if corners_too else grid.neighbours(cell):
            if cell < other:
                p.forbid(lits[cell], lits[other])


@NamedRule
def single_cells(p: Program, shaded: Cells) -> None:
    """Shaded cells share no side."""
    apart(p, shaded.grid, shaded)


@NamedRule
def count_shaded(p: Program, shaded: Cells, cells: Iterable[Cell], number: int) -> None:
    """A clue counts the shaded cells among these."""
    p.count((shaded[cell] for cell in cells if cell in shaded), number)


def scattered(p: Program, shaded: Cells) -> None:
    """Shaded cells share no side, and leave the other cells connected."""
    grid = shaded.grid
    single_cells(p, shaded)
    clear = next((cell for cell in grid.cells if shaded[cell] == p.false), None)
    neighbours = next(iter(grid.pairs), None) if single_cells.holds_in(p) else None
    connected(p, grid, shaded.opposite, root=clear, among=neighbours)


def wall(p: Program, shaded: Cells, among: Iterable[Cell] | None = None) -> None:
    """The shaded cells are connected, and fill no 2x2. It is faster to know some `among` which one is."""
    connected(p, shaded.grid, shaded, among=among)
    no_2x2(p, shaded.grid, shaded)


def count_is(p: Program, lits: Iterable[Lit], number: int) -> Lit:
    """That exactly so many are true."""
    lits = list(lits)
    return p.all_of((p.at_least(number, lits), -p.at_least(number + 1, lits)))


def circles_show_colours(p: Program, clues: Clues, shaded: Lits) -> None:
    """A black circle is shaded, and a white one is not."""
    for cell, colour in p.each(clues.circles):
        p.require(shaded[cell] if colour == "black" else -shaded[cell])


def reach_the_outline(p: Program, grid: Topology, lits: Lits) -> None:
    """Every area of true cells touches the grid's outline."""
    if not grid.is_plane:
        raise NotOnThisGrid("an outline, which a torus does not have")
    all_reached(p, grid.neighbours, lits, grid.rim)


def dominoes(p: Program, grid: Topology, lits: Lits) -> None:
    """Every true cell has exactly one true neighbour."""
    for cell in grid.cells:
        p.count((lits[other] for other in grid.neighbours(cell)), 1, when=[lits[cell]])


def bends(p: Program, grid: Grid, lits: Lits) -> list[tuple[Cell, tuple[Lit, ...]]]:
    """Each way for a cell to be the elbow of an inward corner. An area with none is a rectangle."""
    found: list[tuple[Cell, tuple[Lit, ...]]] = []
    for (r, c), down, right in product(grid.cells, (-1, 1), (-1, 1)):
        if (r + down, c) in grid and (r, c + right) in grid:
            gap = -lits.get((r + down, c + right), p.false)
            found.append(((r, c), (lits[r, c], lits[r + down, c], lits[r, c + right], gap)))
    return found


@NamedRule
def count_in_lines(p: Program, clues: Clues, lits: Cells) -> None:
    """An outside number counts the true cells of its row or column."""
    for _, (cells, number) in p.each(clues.line_numbers):
        count_shaded(p, lits, cells, number)


def count_ahead(p: Program, clues: Clues, shaded: Cells) -> None:
    """A number counts the shaded cells in its direction, as far as the outline."""
    for _, (_, cells, number) in p.each(clues.pointing_numbers):
        count_shaded(p, shaded, cells, number)


def count_in_regions(p: Program, clues: Clues, lits: Cells) -> None:
    """A region's number counts its true cells."""
    for _, (cells, number) in p.each(clues.region_numbers):
        count_shaded(p, lits, cells, number)


@NamedRule
def counted_neighbours(p: Program, grid: Topology, cell: Cell) -> list[Cell]:
    """The cells that a clue counts among: those beside it."""
    return grid.neighbours(cell)


def coral(p: Program, shaded: Cells) -> None:
    """The shaded cells are connected, fill no 2x2, and enclose nothing."""
    wall(p, shaded)
    reach_the_outline(p, shaded.grid, shaded.opposite)
    no_checkerboard(p, shaded.grid, shaded)
