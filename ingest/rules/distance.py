"""How far apart cells are."""

from ingest.geometry import Cell, Grid, NotOnThisGrid, Topology, Torus
from ingest.rules.connectivity import Neighbours
from ingest.solver.program import Program


def distances(p: Program, start: Cell, neighbours: Neighbours) -> dict[Cell, int]:
    """The fewest steps from the start to each cell that it can reach."""
    p.check_time()
    steps, found = {start: 0}, [start]
    for cell in found:
        for other in neighbours(cell):
            if other not in steps:
                steps[other] = steps[cell] + 1
                found.append(other)
    return steps


def knights_moves(grid: Topology, cell: Cell) -> list[Cell]:
    """The cells that a knight reaches in one move."""
    if not isinstance(grid, Grid | Torus):
        raise NotOnThisGrid("a knight's move, which only squares have")
    leaps = ((down, side * (3 - abs(down))) for down in (-2, -1, 1, 2) for side in (-1, 1))
    landings = (grid.step(grid.step(cell, "down", down), "right", right) for down, right in leaps)
    return [other for other in dict.fromkeys(landings) if other in grid]
