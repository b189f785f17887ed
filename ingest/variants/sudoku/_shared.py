"""Rules that several constraints state."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import combinations, pairwise, product

from ingest.geometry import Cell, cell_at
from ingest.model.errors import Invalid
from ingest.notation.forms import GivenPaths, Symbols, Text
from ingest.rules.numbering import either_side, related
from ingest.solver.clues import Clues
from ingest.solver.digits import LatinSquare
from ingest.solver.program import Program
from ingest.variants.sudoku._marks import (
    each_line,
    each_mark,
    each_place,
    marks_of,
    stretches,
    unmarked_pairs,
)


def steps_fit(
    p: Program, clues: Clues, digits: LatinSquare, line: GivenPaths, fit: Callable[[int, int], bool]
) -> None:
    for cells in each_line(p, clues, line):
        for a, b in pairwise(cells):
            related(p, digits, a, b, fit)


def three_kinds(
    p: Program, clues: Clues, digits: LatinSquare, line: GivenPaths, kind: Callable[[int], int]
) -> None:
    """Any three cells in a row along a line are of different kinds."""
    for cells in each_line(p, clues, line):
        for a, b in dict.fromkeys(pair for run in stretches(cells, 3) for pair in combinations(run, 2)):
            related(p, digits, a, b, lambda one, other: kind(one) != kind(other))


def outdo_neighbours(
    p: Program, clues: Clues, digits: LatinSquare, sign: Symbols, fit: Callable[[int, int], bool]
) -> None:
    marked = {mark.spot for mark in marks_of(clues, sign)}
    for at, _ in each_place(p, clues, sign):
        for other in clues.grid.neighbours(cell_at(at)):
            if other not in marked:
                related(p, digits, cell_at(at), other, fit)


def indexes(p: Program, digits: LatinSquare, cells: Sequence[Cell], indexer: Cell) -> None:
    """Its digit says which of the cells holds the number of its own place among them."""
    place = cells.index(indexer) + 1
    for number, lit in digits[indexer].items():
        p.same(lit, digits.holds(cells[number - 1], place) if number <= len(cells) else p.false)


def undotted_never(p: Program, clues: Clues, digits: LatinSquare, banned: Callable[[int, int], bool]) -> None:
    """`banned` is given the smaller digit first. A dot of either colour frees its edge."""
    for a, b in unmarked_pairs(clues, lambda mark: mark.shape == "circle"):
        _never(p, digits, a, b, banned)


def unlettered_never(p: Program, clues: Clues, digits: LatinSquare, *totals: int) -> None:
    for a, b in unmarked_pairs(clues, lambda mark: mark.text in ("X", "V")):
        _never(p, digits, a, b, lambda low, high: low + high in totals)


def _never(p: Program, digits: LatinSquare, a: Cell, b: Cell, banned: Callable[[int, int], bool]) -> None:
    for (one, lit), (other, other_lit) in product(digits[a].items(), digits[b].items()):
        if banned(min(one, other), max(one, other)):
            p.forbid(lit, other_lit)


def numbered_dots(
    p: Program,
    clues: Clues,
    digits: LatinSquare,
    kind: tuple[Symbols, Text],
    fit: Callable[[int, int, int], bool],
) -> None:
    """`fit` is given the number, the smaller digit and the larger."""
    dots, numbers = ({mark.spot for mark in marks_of(clues, clue)} for clue in kind)
    if bare := sorted(dots ^ numbers):
        raise Invalid(f"The clue at {list(bare[0])} needs both a dot and a number.")
    for mark in each_mark(p, clues, kind[1]):
        related(p, digits, *either_side(clues, mark.spot), partial(_in_order, fit, int(mark.text or 0)))


def _in_order(fit: Callable[[int, int, int], bool], number: int, one: int, other: int) -> bool:
    return fit(number, min(one, other), max(one, other))
