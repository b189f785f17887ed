"""The floors of a building."""

from ingest.solver.clues import Clues
from ingest.solver.named import NamedRule
from ingest.solver.program import Program


@NamedRule
def top_floor(p: Program, clues: Clues) -> int:
    """The largest number."""
    return max(clues.givens.values(), default=1)
