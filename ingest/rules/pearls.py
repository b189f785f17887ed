"""Masyu's circles."""

from ingest.solver.clues import Clues
from ingest.solver.lines import Loop
from ingest.solver.named import NamedRule
from ingest.solver.program import Program


@NamedRule
def pearls(p: Program, clues: Clues, loop: Loop) -> None:
    """The loop passes every circle, as its colour demands."""
    grid = clues.grid
    for cell, color in p.each(clues.circles):
        first = {way: loop.leaves(cell, way) for way in grid.directions}
        second = {way: loop.leaves(grid.step(cell, way), way) for way in grid.directions}
        p.require(loop.visits[cell])
        for one, other in grid.axes:
            if color == "white":
                # It goes straight through a white circle, and turns in the cell before or after.
                p.same(first[one], first[other])
                p.forbid(first[one], second[one], second[other])
            else:
                # It turns on a black circle, and goes straight through the cells before and after.
                p.forbid(first[one], first[other])
                p.forbid(first[one], -second[one])
                p.forbid(first[other], -second[other])
