"""How far apart cells are."""

from ingest.geometry import Cell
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
