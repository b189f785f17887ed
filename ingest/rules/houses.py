"""Rows, columns and regions that hold each digit once."""

from ingest.geometry import Cell
from ingest.model.errors import Invalid
from ingest.solver.clues import Clues
from ingest.solver.digits import LatinSquare, one_to
from ingest.solver.named import NamedRule
from ingest.solver.program import Program


@NamedRule
def full_regions(p: Program, clues: Clues, digits: LatinSquare) -> None:
    for region in clues.regions:
        if len(region) != digits.size:
            raise Invalid(f"The region at {list(region[0])} has {len(region)} cells, not {digits.size}.")
        digits.each_once(region, one_to(digits.size))


@NamedRule
def written_as_numbers(p: Program, digits: LatinSquare) -> None:
    digits.show()


def house_regions(p: Program, clues: Clues) -> list[list[Cell]]:
    """The regions, if the rules say that each holds every digit once."""
    return clues.regions if full_regions in p.stated and full_regions.holds_in(p) else []
