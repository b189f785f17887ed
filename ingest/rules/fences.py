"""Rules about a loop along the edges."""

from ingest.geometry import Cell, Grid, Point, between, step
from ingest.solver.clues import Clues
from ingest.solver.lines import Fence
from ingest.solver.program import Program


def counted_fence(p: Program, clues: Clues) -> Fence:
    """A number counts the sides of its cell that the loop uses."""
    fence = fence_by_numbers(p, clues)
    for cell, number in p.each(clues.numbers):
        p.count(fence.round(cell), number)
    return fence


def fence_by_numbers(p: Program, clues: Clues) -> Fence:
    """For rules by which the loop passes a corner of every cell with a number above 0."""
    busiest = max(clues.numbers, key=clues.numbers.__getitem__, default=None)
    return Fence(
        p, clues.grid, among=clues.grid.corners(busiest) if busiest and clues.numbers[busiest] else ()
    )


def edges_ahead(grid: Grid, cell: Cell, direction: str) -> list[Point]:
    """The edges that a look from the cell crosses, nearest first, past holes."""
    return [between(at, step(at, direction)) for at in (cell, *grid.whole.ray(cell, direction))]
