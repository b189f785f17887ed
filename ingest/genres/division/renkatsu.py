from ingest.genres._genre import Genre
from ingest.model.errors import Invalid
from ingest.notation.forms import Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.connectivity import within
from ingest.rules.regions import clued_regions
from ingest.solver.clues import Clues
from ingest.solver.digits import one_to
from ingest.solver.division import Division
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Division:
    grid, numbers = clues.grid, clues.givens
    if bare := [cell for cell in grid.cells if cell not in numbers]:
        raise Invalid(f"The cell at {list(bare[0])} has no number.")
    highest = max(numbers.values())
    near = {cell: set(within(grid, cell, highest - 1, numbers)) for cell in numbers if numbers[cell] == 1}
    division, regions = clued_regions(p, grid, near, lambda one, cell: cell in near[one])

    # A region has each number at most once, and only if it has the one before.
    for region in regions.values():
        before = p.true
        for number in one_to(highest):
            holders = [lit for cell, lit in region.items() if numbers[cell] == number]
            p.count(holders, 0, 1)
            p.forbid(here := p.any_of(holders), -before)
            before = here

    division.show()
    return division


GENRE = Genre(
    id="renkatsu",
    names=("Renkatsu",),
    summary="Every cell has a number. Divide the grid into regions, so that one of N cells holds the "
    "numbers 1 to N.",
    statements=(
        "Divide the grid into regions of connected cells.",
        "Each region contains the numbers from 1 to N once each, where N is its size.",
    ),
    form=Form(Text(r"[1-9][0-9]?"), black_holes=True),
    rules=rules,
    answer=("border",),
    example=lambda: sketch("""
        3 1 1 1
        3 2 3 2
        1 2 2 4
    """),
)
