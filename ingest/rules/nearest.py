"""The nearest shaded cells in a clue's row and column."""

from collections import defaultdict
from collections.abc import Iterator

from ingest.geometry import STRAIGHT, Cell, Grid, NotOnThisGrid, step
from ingest.solver.cells import Shading
from ingest.solver.clues import Clues
from ingest.solver.program import Lit, Program


def nearest_shaded(p: Program, shaded: Shading, cell: Cell) -> Iterator[tuple[int, Lit, dict[str, Lit]]]:
    """Each distance, that the nearest shaded cell in line is so far, and what is shaded that far away."""
    unseen = p.true
    for distance in range(1, max(map(len, shaded.grid.whole.rays(cell))) + 1):
        ring = {way: shaded.get(step(cell, way, distance), p.false) for way in STRAIGHT}
        seen = p.any_of(ring.values())
        yield distance, p.all_of((unseen, seen)), ring
        unseen = p.all_of((unseen, -seen))


def arrows_show_the_nearest(p: Program, clues: Clues, shaded: Shading) -> None:
    """The nearest shaded cells in line with a cell lie just where its arrows point."""
    if not isinstance(shaded.grid, Grid):
        raise NotOnThisGrid("rows and columns that end")
    arrows: dict[Cell, set[str | None]] = defaultdict(set)
    for cell, mark in clues.in_cells("symbol"):
        if mark.shape == "arrow":
            arrows[cell].add(mark.direction)
    for cell, ways in p.each(arrows):
        rings = list(nearest_shaded(p, shaded, cell))
        p.require(*(nearest for _, nearest, _ in rings))
        for _, nearest, ring in rings:
            for way, lit in ring.items():
                p.require(-nearest, lit if way in ways else -lit)
