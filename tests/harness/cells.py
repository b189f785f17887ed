"""Attempts that choose cells, as a frozenset, or that fill them, as a dict in which `None` is empty."""

from functools import lru_cache
from itertools import permutations, product


@lru_cache(maxsize=40)
def _subsets(places):
    found = [frozenset()]
    for place in sorted(places):
        found += [subset | {place} for subset in found]
    return found


def subsets(places):
    return _subsets(frozenset(places))


def shadings(b):
    return subsets(b.cells)


def unions(choices):
    """One set from each list of sets, united: a choice for each region, say."""
    return (frozenset().union(*picks) for picks in product(*choices))


def fillings(options, allowed=None):
    """Each cell takes one of its options. `allowed(filled, cell)` prunes after each cell is filled."""
    cells = sorted(options)
    if allowed is None:
        return (dict(zip(cells, values, strict=True)) for values in product(*map(options.get, cells)))
    filled = {}

    def extend(i):
        if i == len(cells):
            yield dict(filled)
            return
        for value in options[cells[i]]:
            filled[cells[i]] = value
            if allowed(filled, cells[i]):
                yield from extend(i + 1)
        filled.pop(cells[i], None)

    return extend(0)


@lru_cache(maxsize=40)
def _shuffled_rows(grid, values):
    orders = list(dict.fromkeys(permutations(values)))
    return [dict(zip(grid.order, sum(rows, ()), strict=True)) for rows in product(orders, repeat=grid.height)]


def shuffled_rows(b, values=None):
    """Every row holds the values, 1 to N unless given, in any order. Up to 3x3."""
    return _shuffled_rows(b.grid, tuple(values or range(1, len(b.rows[0]) + 1)))


@lru_cache(maxsize=40)
def _without_repeats(houses, values, givens):
    cells = sorted(set().union(*houses))
    shared = {cell: [house for house in houses if cell in house] for cell in cells}
    options = dict.fromkeys(cells, tuple(dict.fromkeys(values))) | {cell: [given] for cell, given in givens}
    fixed = dict(givens)

    def allowed(filled, cell):
        value = filled[cell]
        most = values.count(value)
        return all(sum(filled.get(at, fixed.get(at, ...)) == value for at in h) <= most for h in shared[cell])

    return list(fillings(options, allowed))


def latin_squares(b, values=None, houses=(), givens=None):
    """Every row, column and further house holds the values, 1 to N unless given. Over 4x4, pass givens."""
    houses = tuple(map(frozenset, (*b.lines, *houses)))
    values = tuple(values or range(1, len(b.rows[0]) + 1))
    return _without_repeats(houses, values, tuple(sorted((givens or {}).items())))


def sudokus(b):
    """The grids that keep the plain rules and the givens, for a variant to choose among."""
    givens = {m.at: int(m.text) for m in b.of_kind("text") if m.at in b.cells and is_given(m)}
    if b.height > 4:
        return latin_squares(b, houses=b.regions, givens=givens)
    return [grid for grid in latin_squares(b, houses=b.regions) if givens.items() <= grid.items()]


def is_given(mark):
    """A digit in the middle of its cell, not a cage's sum."""
    return mark.text.isdigit() and not mark.slot and not mark.direction
