"""Ice, on which a line goes straight and may cross itself."""

from ingest.model.errors import Invalid
from ingest.rules.headings import Headings, Odometer
from ingest.rules.landmarks import path_between_doors
from ingest.rules.loops import straight_through
from ingest.solver.clues import Clues
from ingest.solver.program import Program
from ingest.solver.strands import OpenPath


def path_over_ice(p: Program, clues: Clues) -> OpenPath:
    path = path_between_doors(p, clues, crossings=clues.shades)
    straight_through(p, path, clues.shades)
    return path


def every_patch_of_ice(p: Program, clues: Clues, path: OpenPath) -> None:
    for patch in clues.grid.areas(clues.shades):
        p.require(*(path.visits[cell] for cell in patch))


def numbers_in_order(p: Program, clues: Clues, path: OpenPath) -> None:
    """The path meets every number, 1 first. Each time that it passes a `?` counts too."""
    for edge in clues.symbols:
        if clues.grid.is_inner_edge(edge):
            raise Invalid(f"The arrow at {list(edge)} is not on the outline.")
    path.visit(clues.texts)
    if numbers := clues.givens:
        met = Odometer(
            p, path, Headings(p, path), path.start, lambda _, b: b in clues.texts, max(numbers.values())
        )
        for cell, number in p.each(numbers):
            p.require(met.reads(cell, number))
