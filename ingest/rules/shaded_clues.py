"""Whether a clue's own cell may be shaded. Both rules return the shading, and the clues to go on with."""

from collections import defaultdict

from ingest.geometry import Point, Topology
from ingest.solver.cells import Shading
from ingest.solver.clues import Clues
from ingest.solver.named import NamedRule
from ingest.solver.program import Lit, Program


@NamedRule
def unshaded_clues(p: Program, clues: Clues, grid: Topology) -> tuple[Shading, Clues]:
    """No clue is shaded. For genres whose clues do nothing else but through `p.each` of their numbers."""
    return Shading(p, grid, never=clues.texts), clues


def silent_when_shaded(p: Program, clues: Clues, grid: Topology) -> tuple[Shading, Clues]:
    """A clue may be shaded. Its number is then open, and has no value."""
    shaded = Shading(p, grid)
    numerals: dict[Point, list[dict[int, Lit]]] = defaultdict(lambda: [{}])
    numbers = clues.numbers
    for cell, number, case in [*((cell, n, p.true) for cell, n in numbers.items()), *numbers.cases]:
        numerals[cell][0][number] = p.all_of((case, -shaded[cell]))
    marks = [mark.but(text="?") if mark.kind == "text" else mark for mark in clues.board.marks]
    return shaded, Clues(clues.board.but(marks=marks), clues.variants, clues.grid, dict(numerals))
