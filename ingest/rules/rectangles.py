"""The rectangles that a grid has room for."""

from collections.abc import Collection, Iterator

from ingest.geometry import Cell, Grid
from ingest.solver.program import Program


def rectangles(
    p: Program, grid: Grid, around: Cell, avoiding: Collection[Cell]
) -> Iterator[tuple[range, range]]:
    """The rows and columns of each rectangle that holds this cell, and no hole or other cell to avoid."""

    def reach(cell: Cell, direction: str) -> int:
        ray = grid.ray(cell, direction)
        return next((steps for steps, other in enumerate(ray) if other in avoiding), len(ray))

    row, col = around
    rows = range(row - reach(around, "up"), row + reach(around, "down") + 1)
    lefts = {r: col - reach((r, col), "left") for r in rows}
    rights = {r: col + reach((r, col), "right") for r in rows}
    for top in range(rows.start, row + 1):
        for bottom in range(row, rows.stop):
            p.check_time()
            height = range(top, bottom + 1)
            for left in range(max(lefts[r] for r in height), col + 1):
                for right in range(col, min(rights[r] for r in height) + 1):
                    yield height, range(left, right + 1)
