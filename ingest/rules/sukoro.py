"""Connected numbers that count their neighbours."""

from ingest.geometry import Cell
from ingest.rules.connectivity import connected
from ingest.rules.numbering import filled, is_the_count, some_numbers
from ingest.solver.clues import Clues
from ingest.solver.digits import Digits, one_to
from ingest.solver.program import Lit, Program


def count_their_neighbours(p: Program, clues: Clues) -> tuple[Digits[int], dict[Cell, Lit]]:
    """The numbered cells connect, and each counts those beside it. Returns them, and where they are."""
    grid = clues.grid
    digits = some_numbers(p, clues, {cell: one_to(len(grid.neighbours(cell))) for cell in grid.cells})
    numbered = filled(p, digits)
    for cell in grid.cells:
        is_the_count(p, digits[cell], (numbered[other] for other in grid.neighbours(cell)))
    connected(p, grid, numbered, root=next(iter(clues.texts), None))
    return digits, numbered
