"""Numbers that run from 1 to the last, each next to the one before."""

from collections.abc import Mapping
from itertools import pairwise

from ingest.geometry import Cell
from ingest.rules.connectivity import Neighbours
from ingest.rules.distance import distances
from ingest.solver.clues import Clues
from ingest.solver.digits import Digits, check_range, one_to
from ingest.solver.program import Lit, Program


def _candidates(p: Program, clues: Clues, neighbours: Neighbours) -> dict[Cell, list[int]]:
    """A number lies no more steps from the givens before and after it than it differs from them."""
    grid, givens = clues.grid, clues.numbers
    onward = {cell: [other for other in neighbours(cell) if other not in givens] for cell in grid.cells}
    away = {number: distances(p, cell, onward.__getitem__) for cell, number in givens.items()}
    anywhere = dict.fromkeys(grid.cells, 1)
    candidates = {cell: [givens[cell]] if cell in givens else [] for cell in grid.cells}
    for low, high in pairwise([0, *sorted(away), len(grid.cells) + 1]):
        from_low, from_high = away.get(low, anywhere), away.get(high, anywhere)
        for cell in from_low.keys() & from_high.keys() - givens.keys():
            p.check_time()
            candidates[cell] += range(low + from_low[cell], high - from_high[cell] + 1)
    return candidates


def number_chain(p: Program, clues: Clues, neighbours: Neighbours) -> Digits[int]:
    """Every cell is numbered, each number is used once, and consecutive numbers are neighbours."""
    grid, last = clues.grid, len(clues.grid.cells)
    check_range(clues.numbers, last)
    numbers = Digits(p, _candidates(p, clues, neighbours))
    numbers.give(clues.numbers)
    numbers.each_once(grid.cells, one_to(last))
    for cell in grid.cells:
        beside = numbers.places(neighbours(cell))
        for number, lit in numbers[cell].items():
            for next_to in number - 1, number + 1:
                if 1 <= next_to <= last:
                    p.require(-lit, *beside[next_to])
    return numbers


def in_order(p: Program, numbers: Digits[int], moves: Mapping[tuple[Cell, Cell], Lit]) -> None:
    """Each number is used once, and one of the moves leads from each to the next."""
    last = len(numbers.cells)
    numbers.each_once(numbers.cells, one_to(last))
    leaving: dict[Cell, list[Lit]] = {cell: [numbers.holds(cell, last)] for cell in numbers.cells}
    arriving: dict[Cell, list[Lit]] = {cell: [numbers.holds(cell, 1)] for cell in numbers.cells}
    reached = {cell: p.atom() for cell in numbers.cells}
    for (a, b), move in moves.items():
        leaving[a].append(move)
        arriving[b].append(move)
        p.rule(reached[b], reached[a], move)
        for number in one_to(last - 1):
            p.same(numbers.holds(a, number), numbers.holds(b, number + 1), when=[move])
    for cell in numbers.cells:
        p.count(leaving[cell], 1)
        p.count(arriving[cell], 1)
        p.rule(reached[cell], numbers.holds(cell, 1))
        p.require(reached[cell])  # implied, but this way a ring of moves is seen before it is numbered
