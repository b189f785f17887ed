"""The marks that lines start from, end at or must pass."""

from collections.abc import Collection

from ingest.geometry import Cell
from ingest.model.errors import Invalid
from ingest.solver.clues import Clues


def numbers_lie_on(clues: Clues, cells: Collection[Cell], what: str) -> None:
    if bare := [cell for cell in clues.texts if cell not in cells]:
        raise Invalid(f"The number at {list(min(bare))} has no {what}.")


def two_ends(cells: Collection[Cell], what: str) -> tuple[Cell, Cell]:
    if len(cells) != 2:
        raise Invalid(f"The path needs two {what} for its ends, and the board has {len(cells)}.")
    return min(cells), max(cells)


def start_and_goal(clues: Clues) -> tuple[Cell, Cell]:
    starts, goals = ([cell for cell, mark in clues.in_cells("text") if mark.text == end] for end in "SG")
    if len(starts) != 1 or len(goals) != 1 or starts == goals:
        raise Invalid("The board needs one S and one G, in different cells.")
    return starts[0], goals[0]


def region_pairs(clues: Clues) -> list[tuple[int, int]]:
    """The indexes of every two regions whose white cells share an edge."""
    of = clues.region_of
    pairs = ((of[a], of[b]) for a, b in clues.grid.without(clues.shades).pairs if of[a] != of[b])
    return sorted({(min(pair), max(pair)) for pair in pairs})
