"""A black or a white circle in every cell."""

from ingest.model.errors import Invalid
from ingest.rules.shading import no_run
from ingest.solver.cells import Pieces
from ingest.solver.clues import Clues
from ingest.solver.program import Program


def half_black_circles(p: Program, clues: Clues) -> Pieces:
    """Each line is half black, with no three alike. Shows the circles, and returns the black ones."""
    grid = clues.squares
    if grid.rows % 2 or grid.cols % 2:
        raise Invalid(f"The grid is {grid.rows} by {grid.cols}, but its sides must be even.")
    black = Pieces(p, grid)
    for cell, color in p.each(clues.circles):
        p.require(black[cell] if color == "black" else -black[cell])
    for line in grid.lines():
        p.count((black[cell] for cell in line), len(line) // 2)
    for color, lits in ("black", black), ("white", black.opposite):
        no_run(p, grid, lits, 3)
        added = {cell: lit for cell, lit in lits.items() if cell not in clues.circles}
        p.show_each(added, kind="symbol", shape="circle", color=color)
    return black
