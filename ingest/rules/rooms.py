"""Rooms of shaded cells that share no side and leave the rest connected."""

from ingest.geometry import Grid
from ingest.rules.shading import single_cells
from ingest.solver.cells import Shading
from ingest.solver.clues import Clues
from ingest.solver.program import Program


def crowded_rooms(p: Program, clues: Clues, shaded: Shading) -> None:
    """Implied by `scattered` and the rooms' numbers. Search alone can't count its way through a full room.

    Chains of shaded cells never close, not even by way of the outline. So with the outline as one point, a
    room's shaded cells and their corners make a forest, in which each cell uses up three points, or two on
    the outline, or one in a corner. What a room's number leaves over is all that it may waste: 2 for an
    inner vertex that none of its shaded cells touches, 1 for such a vertex on the outline, and 1 for an
    unshaded corner of the grid.
    """
    grid = shaded.grid
    if (
        not (isinstance(grid, Grid) and single_cells.holds_in(p))
        or grid.holes
        or min(grid.rows, grid.cols) < 2
    ):
        return
    for _, (room, number) in p.each(clues.region_numbers):
        vertices = dict.fromkeys(vertex for cell in room for vertex in grid.corners(cell))
        worth = {vertex: 2 if len(grid.cells_at(vertex)) == 4 else 1 for vertex in vertices}
        corners = [cell for cell in room if len(grid.neighbours(cell)) == 2]
        spare = sum(worth.values()) + len(corners) - 6 * number - (0 if 1 in worth.values() else 2)
        if spare < len(vertices) / 2:
            members = set(room)
            waste = [(-shaded[cell], 1) for cell in corners]
            for vertex, weight in worth.items():
                waste.append((p.all_of(-shaded[c] for c in grid.cells_at(vertex) if c in members), weight))
            p.forbid(p.weighs(spare + 1, waste))
