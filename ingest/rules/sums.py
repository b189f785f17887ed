"""Sums of a Latin square's digits, stated so that the search sees their bounds and their combinations."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain, islice
from weakref import WeakKeyDictionary

from ingest.geometry import Cell
from ingest.model.errors import Unsupported
from ingest.solver.digits import LatinSquare, one_to
from ingest.solver.program import Lit, Program

_MOST_COMBINATIONS = 20_000  # a 16 by 16 grid needs 1,400 at most
_LADDERS: WeakKeyDictionary[LatinSquare, dict[Cell, dict[int, Lit]]] = WeakKeyDictionary()

Combination = tuple[int, ...]


def reaches(p: Program, digits: LatinSquare, cell: Cell) -> dict[int, Lit]:
    """For each number from 2 up, that the cell holds it or a larger one."""
    ladders = _LADDERS.setdefault(digits, {})
    if cell not in ladders:
        ladders[cell], above = {}, p.false
        with p.unconditionally():
            for number in range(digits.size, 1, -1):
                above = ladders[cell][number] = p.any_of((digits[cell][number], above))
                p.forbid(above, digits[cell][number - 1])
            p.require(above, digits[cell][1])
    return ladders[cell]


def sums_match(
    p: Program, digits: LatinSquare, cells: Iterable[Cell], others: Iterable[Cell] = (), plus: int = 0
) -> None:
    """The cells add up to the others and `plus`. One that is listed twice counts twice."""
    weights = Counter(cells)
    weights.subtract(others)
    steps: list[tuple[Lit, int]] = []
    for cell, weight in weights.items():
        # Each cell starts from its least contribution, so that no step has a negative weight.
        plus -= weight if weight > 0 else weight * digits.size
        if weight:
            steps += [(lit if weight > 0 else -lit, abs(weight)) for lit in reaches(p, digits, cell).values()]
    if 0 <= plus <= sum(weight for _, weight in steps):
        p.total(steps, plus)
    else:
        p.forbid()


def combinations_of(numbers: range, counts: Iterable[int], total: int) -> list[Combination]:
    """The sets of so many different numbers that have this sum."""

    def onward(low: int, count: int, left: int) -> Iterator[Combination]:
        spread = count * (count - 1) // 2
        if not count * low + spread <= left <= count * (numbers.stop - 1) - spread:
            return
        if not count:
            yield ()
        for first in range(low, numbers.stop) if count else ():
            yield from ((first, *rest) for rest in onward(first + 1, count - 1, left - first))

    every = chain.from_iterable(onward(numbers.start, count, total) for count in counts)
    found = list(islice(every, _MOST_COMBINATIONS + 1))
    if len(found) > _MOST_COMBINATIONS:
        raise Unsupported(f"The sum {total} can be made in too many ways on a grid of this size.")
    return found


def one_combination(
    p: Program, places: Mapping[int, Sequence[Lit]], options: Iterable[Combination]
) -> dict[Combination, Lit]:
    """The numbers that are in one of their places are exactly those of one option. Returns which."""
    picks = p.choices(options)
    p.count(picks.values(), 1)
    for number, lits in places.items():
        is_used = p.any_of(pick for option, pick in picks.items() if number in option)
        p.require(-is_used, *lits)
        for lit in lits:
            p.forbid(lit, -is_used)
    return picks


def different_and_add_up(p: Program, digits: LatinSquare, cells: Sequence[Cell], total: int) -> None:
    """For cells that some other rule keeps different."""
    one_combination(p, digits.places(cells), combinations_of(one_to(digits.size), [len(cells)], total))
