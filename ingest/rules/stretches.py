"""The walks: a number counts the cells of the stretch of line that it lies in."""

from collections.abc import Mapping

from ingest.geometry import Cell
from ingest.rules.connectivity import within
from ingest.rules.landmarks import numbers_lie_on
from ingest.solver.clues import Clues
from ingest.solver.lines import Lines, Route
from ingest.solver.program import Lit, Program


def stretch_of_size(p: Program, lines: Lines, lits: Mapping[Cell, Lit], start: Cell, size: int) -> None:
    """The line runs through so many true cells, the start among them, before it comes to others."""
    near = within(lambda cell: lines.exits[cell], start, size - 1, lits)
    stretch = {cell: p.atom() for cell in near}
    p.rule(stretch[start])
    for cell in near:
        for other, segment in lines.exits[cell].items():
            if other in stretch:
                p.rule(stretch[other], stretch[cell], segment, lits[other])
            elif other in lits:
                p.forbid(stretch[cell], segment, lits[other])
    p.count(stretch.values(), size)


def walk(p: Program, clues: Clues, route: Route) -> None:
    """The line passes every number, which counts the cells of its stretch over uncoloured ones."""
    plain = {cell: p.true for cell in clues.grid.cells if cell not in clues.shades}
    numbers_lie_on(clues, plain, "uncoloured cell")
    route.visit(clues.texts)
    for cell, size in p.each(clues.numbers):
        stretch_of_size(p, route, plain, cell, size)
