"""Star Battle's regions."""

from ingest.model.errors import Invalid
from ingest.solver.cells import Pieces
from ingest.solver.clues import Clues
from ingest.solver.named import NamedRule
from ingest.solver.program import Program


@NamedRule
def stars_in_regions(p: Program, clues: Clues, star: Pieces, stars: int) -> None:
    grid = clues.squares
    if not grid.rows == grid.cols == len(clues.regions):
        raise Invalid(
            f"There are {grid.rows} rows, {grid.cols} columns and {len(clues.regions)} regions; "
            "Star Battle needs as many of each."
        )
    for _, region in p.each({region[0]: region for region in clues.regions}):
        p.count((star[cell] for cell in region), stars)
