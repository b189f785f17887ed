"""Unshaded islands, each with one clue or with two."""

from collections.abc import Callable
from itertools import combinations

from ingest.geometry import Cell
from ingest.model.errors import Unsupported
from ingest.rules.connectivity import area_of_size, islands
from ingest.rules.distance import distances
from ingest.rules.groups import fringed
from ingest.solver.cells import Shading
from ingest.solver.clues import Clues
from ingest.solver.named import NamedRule
from ingest.solver.program import Lit, Program


@NamedRule
def white_islands(p: Program, clues: Clues, shaded: Shading) -> None:
    """Each unshaded area holds exactly one clue, which is its size."""
    islands(p, clues, shaded.opposite)


def _paired(p: Program, clues: Clues, shaded: Shading, sizes: Callable[[int, int], set[int]]) -> None:
    """Each unshaded area holds exactly two clues, and has one of the sizes that they allow."""
    grid, land, numbers = clues.grid, shaded.opposite, clues.givens
    if len(numbers) < len(clues.texts):
        raise Unsupported("There are no rules for a `?` among islands that have two clues.")
    clues_at = {cell: fringed(grid.neighbours, [cell]).intersection(numbers) for cell in grid.cells}
    steps = {cell: distances(p, cell, grid.neighbours) for cell in numbers}
    owners: dict[Cell, list[Lit]] = {cell: [] for cell in grid.cells}
    for a, b in combinations(numbers, 2):
        for size in sorted(sizes(numbers[a], numbers[b])):
            if (apart := steps[a].get(b, size)) < size:
                # A tree that joins three cells has at least half as many steps as the round trip.
                near = (
                    cell for cell, far in steps[a].items() if apart + far + steps[b][cell] <= 2 * (size - 1)
                )
                room = {cell for cell in near if clues_at[cell] <= {a, b}}
                paired = p.choice()
                area = area_of_size(p, grid, land, a, size, when=[paired], room=room)
                p.forbid(paired, -area.get(b, p.false))
                for cell, inside in area.items():
                    owners[cell].append(inside)
    for cell, lit in land.items():
        p.require(-lit, *owners[cell])
    for cell in numbers:
        p.count(owners[cell], 1)


def islands_of_the_sum(p: Program, clues: Clues, shaded: Shading) -> None:
    _paired(p, clues, shaded, lambda one, other: {one + other})


def islands_of_either(p: Program, clues: Clues, shaded: Shading) -> None:
    _paired(p, clues, shaded, lambda one, other: {one, other})


def islands_in_between(p: Program, clues: Clues, shaded: Shading) -> None:
    _paired(p, clues, shaded, lambda one, other: set(range(min(one, other) + 1, max(one, other))))
