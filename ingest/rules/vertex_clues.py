"""Clues that speak of the four cells round a vertex."""

from collections.abc import Sequence

from ingest.geometry import Cell, Point, Topology
from ingest.model.errors import Invalid
from ingest.rules.numbering import related
from ingest.solver.digits import Digits
from ingest.solver.program import Program


def round_vertex(grid: Topology, vertex: Point) -> list[Cell]:
    """In reading order."""
    block = grid.cells_at(vertex)
    if len(block) < 4:
        raise Invalid(f"The clue at {list(vertex)} lies on the grid's outline.")
    return block


def diagonals_give(p: Program, digits: Digits[int], block: Sequence[Cell], clue: str) -> None:
    """Both diagonal pairs give a result such as `6x`, or are all even (`E`) or odd (`O`)."""

    def fit(one: int, other: int) -> bool:
        if clue in "EO":
            return one % 2 == other % 2 == (clue == "O")
        low, high = sorted((one, other))
        return {"+": low + high, "-": high - low, "x": low * high, "/": high / low}[clue[-1]] == int(
            clue[:-1]
        )

    related(p, digits, block[0], block[3], fit)
    related(p, digits, block[1], block[2], fit)
