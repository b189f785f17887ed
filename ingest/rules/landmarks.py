"""The marks that lines start from, end at or must pass."""

from collections import Counter
from collections.abc import Collection, Mapping

from ingest.geometry import Cell, step, touching
from ingest.geometry.graphs import WithDoors
from ingest.model.board import Mark
from ingest.model.errors import Invalid
from ingest.solver.cases import Cases
from ingest.solver.clues import Clues
from ingest.solver.program import Program
from ingest.solver.strands import OpenPath


def numbers_lie_on(clues: Clues, cells: Collection[Cell], what: str) -> None:
    if bare := [cell for cell in clues.texts if cell not in cells]:
        raise Invalid(f"The number at {list(min(bare))} has no {what}.")


def in_pairs(texts: Mapping[Cell, str]) -> None:
    copies = Counter(texts.values())
    for cell, text in texts.items():
        if copies[text] != 2:
            raise Invalid(f"The {text} at {list(cell)} is not one of a pair: the board has {copies[text]}.")


def two_ends(cells: Collection[Cell], what: str) -> tuple[Cell, Cell]:
    if len(cells) != 2:
        raise Invalid(f"The path needs two {what} for its ends, and the board has {len(cells)}.")
    return min(cells), max(cells)


def start_and_goal(clues: Clues) -> tuple[Cell, Cell]:
    starts, goals = ([cell for cell, mark in clues.in_cells("text") if mark.text == end] for end in "SG")
    if len(starts) != 1 or len(goals) != 1 or starts == goals:
        raise Invalid("The board needs one S and one G, in different cells.")
    return starts[0], goals[0]


def numbers_beside_letters(clues: Clues) -> Cases[Cell, int]:
    """Where S or G may share a number's cell, which no second number may."""
    numbered = Counter(cell for cell, mark in clues.in_cells("text") if mark.text not in ("S", "G"))
    if crowded := [cell for cell, count in numbered.items() if count > 1]:
        raise Invalid(f"The cell at {list(crowded[0])} has two numbers.")
    return clues.numbers


def shapes_in_cells(clues: Clues, shape: str) -> list[Cell]:
    return [cell for cell, mark in clues.in_cells("symbol") if mark.shape == shape]


def texts_by_region(clues: Clues) -> dict[Cell, list[str]]:
    """All the texts of each region that has any, by the cell of its first."""
    firsts: dict[int, Cell] = {}
    texts: dict[Cell, list[str]] = {}
    for cell, mark in clues.in_cells("text"):
        texts.setdefault(firsts.setdefault(clues.region_of[cell], cell), []).append(mark.text or "")
    return texts


def white_regions(clues: Clues) -> list[list[Cell]]:
    """The regions without their black cells, and without those that have no other."""
    whites = ([cell for cell in region if cell not in clues.shades] for region in clues.regions)
    return [region for region in whites if region]


def region_pairs(clues: Clues) -> list[tuple[int, int]]:
    """The indexes of every two regions whose white cells share an edge."""
    of = clues.region_of
    pairs = ((of[a], of[b]) for a, b in clues.grid.without(clues.shades).pairs if of[a] != of[b])
    return sorted({(min(pair), max(pair)) for pair in pairs})


def arrow_step(arrow: Mark) -> tuple[Cell, Cell]:
    """The places that an arrow on an edge leads from and to."""
    a, b = touching(arrow.spot)
    if b not in (step(a, arrow.direction or ""), step(a, arrow.direction or "", -1)):
        raise Invalid(f"The arrow at {list(arrow.spot)} points along its edge, not across it.")
    return (a, b) if step(a, arrow.direction or "") == b else (b, a)


def path_between_doors(p: Program, clues: Clues, crossings: Collection[Cell] = ()) -> OpenPath:
    """From the arrow that points into the grid to the one that points out of it."""
    grid = clues.squares
    steps = [arrow_step(mark) for at, mark in clues.symbols.items() if at not in grid]
    ways_in, ways_out = (
        [(a, b) for a, b in steps if a not in grid],
        [(b, a) for a, b in steps if b not in grid],
    )
    doors = dict(ways_in + ways_out)
    if len(ways_in) != 1 or len(ways_out) != 1 or len(doors) != 2 or not grid.holes.isdisjoint(doors):
        raise Invalid("The outline needs one arrow that points in and one that points out.")
    return OpenPath(p, WithDoors(grid, doors), ways_in[0][0], ways_out[0][0], crossings)
