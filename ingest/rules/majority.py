"""Dots that show which colour most of their cells have."""

from ingest.solver.cells import Lits
from ingest.solver.clues import Clues
from ingest.solver.program import Program

MAJORITY_DOTS = {1: "*", 2: "@", 3: "o"}  # as puzz.link numbers them


def majority_dots(p: Program, clues: Clues, shaded: Lits) -> None:
    """A circle is black if most of its cells are shaded, white if most are not, and gray if half are."""
    for at, colour in p.each({at: dot.color for at, dot in clues.symbols.items() if dot.shape == "circle"}):
        lits = [shaded[cell] for cell in clues.grid.cells_at(at)]
        under, over = (len(lits) - 1) // 2, len(lits) // 2 + 1
        least, most = {"black": (over, len(lits)), "white": (0, under)}.get(
            colour or "", (under + 1, over - 1)
        )
        p.count(lits, least, most)
