"""Rules about the numbers that cells hold."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import product
from typing import TypeVar

from ingest.geometry import Cell, Point, Topology
from ingest.model.errors import Invalid
from ingest.rules.connectivity import Neighbours
from ingest.solver.clues import Clues
from ingest.solver.digits import Digits, one_to
from ingest.solver.program import Lit, Program

V = TypeVar("V", int, str)


def filled(p: Program, digits: Digits[V]) -> dict[Cell, Lit]:
    """That each cell holds something."""
    return {cell: p.any_of(digits[cell].values()) for cell in digits.cells}


def some_numbers(p: Program, clues: Clues, candidates: Mapping[Cell, Iterable[int]]) -> Digits[int]:
    """Cells may stay empty, but not those with a given or a `?`."""
    digits = Digits(p, candidates, blank=True)
    digits.give(clues.numbers.only(candidates.__contains__))
    for cell, _ in p.each({cell: text for cell, text in clues.texts.items() if cell in candidates}):
        p.require(*digits[cell].values())
    return digits


def number_the_regions(p: Program, clues: Clues) -> Digits[int]:
    """A region of n white cells holds 1 to n."""
    regions = clues.grid.without(clues.shades).regions(clues.borders) if clues.shades else clues.regions
    digits = Digits(p, {cell: one_to(len(region)) for region in regions for cell in region})
    digits.give(clues.numbers)
    for region in regions:
        digits.each_once(region, one_to(len(region)))
    return digits


def one_size_a_region(p: Program, clues: Clues) -> Digits[int]:
    """Each region holds one number, its size."""
    digits = some_numbers(p, clues, {cell: [len(region)] for region in clues.regions for cell in region})
    for region in clues.regions:
        digits.each_once(region, [len(region)])
    return digits


def once_in_each_line(p: Program, clues: Clues, highest: int) -> Digits[int]:
    """The white cells of each row and column hold 1 to `highest` once each, and are otherwise empty."""
    grid = clues.squares.without(clues.shades)
    if highest > min(grid.rows, grid.cols):
        raise Invalid(f"The numbers up to params.max, {highest}, do not fit in a line.")
    digits = some_numbers(p, clues, dict.fromkeys(grid.cells, one_to(highest)))
    for line in filter(None, grid.lines()):
        digits.each_once(line, one_to(highest))
    return digits


def equals_apart(digits: Digits[V], neighbours: Neighbours) -> None:
    """Equal values are never neighbours."""
    for cell in digits.cells:
        for other in neighbours(cell):
            if cell < other and other in digits.cells:
                digits.differ(cell, other)


def related(p: Program, digits: Digits[int], a: Cell, b: Cell, fit: Callable[[int, int], bool]) -> None:
    """The numbers of two cells, neither of them empty, fit each other."""
    for one, lit in digits[a].items():
        p.require(-lit, *(other_lit for other, other_lit in digits[b].items() if fit(one, other)))
    for other, lit in digits[b].items():
        p.require(-lit, *(one_lit for one, one_lit in digits[a].items() if fit(one, other)))


def differ_by(p: Program, digits: Digits[int], a: Cell, b: Cell, difference: int) -> None:
    related(p, digits, a, b, lambda one, other: abs(one - other) == difference)


def signs_point_at_the_smaller(p: Program, clues: Clues, digits: Digits[int]) -> None:
    for edge, sign in p.each(clues.symbols):
        first, second = either_side(clues, edge)
        if (sign.direction in ("left", "right")) != (first[0] == second[0]):
            raise Invalid(f"The sign at {list(edge)} points along its edge, not at a cell.")
        small, large = (first, second) if sign.direction in ("up", "left") else (second, first)
        related(p, digits, small, large, lambda one, other: one < other)


def either_side(clues: Clues, edge: Point) -> tuple[Cell, Cell]:
    """The cells that a clue on an edge lies between."""
    cells = sorted(clues.grid.cells_at(edge))
    if len(cells) != 2:
        raise Invalid(f"The clue at {list(edge)} does not lie between two cells.")
    return cells[0], cells[1]


def add_up(
    p: Program, digits: Digits[int], cells: Iterable[Cell], total: int, when: Iterable[Lit] = ()
) -> None:
    """The numbers in these cells have this sum, whenever all of `when` hold."""
    held = ((lit, number) for cell in cells if cell in digits.cells for number, lit in digits[cell].items())
    p.total(held, total, when=when)


def blocks_total(p: Program, clues: Clues, digits: Digits[int], neighbours: Neighbours) -> None:
    """A black cell's number is the sum of the numbers next to it. It may exceed the count of cells."""
    for block, total in p.each({cell: n for cell, n in clues.givens.items() if cell in clues.shades}):
        add_up(p, digits, neighbours(block), total)


def consecutive(p: Program, digits: Digits[int], cells: Sequence[Cell]) -> None:
    """The cells hold consecutive numbers, in any order."""
    places = digits.places(cells)
    starts = p.choices(low for low in places if all(low + more in places for more in range(len(cells))))
    p.count(starts.values(), 1)
    for number, lits in places.items():
        is_used = p.any_of(lit for low, lit in starts.items() if low <= number < low + len(cells))
        p.count(lits, 1, when=[is_used])
        for lit in lits:
            p.forbid(lit, -is_used)


def is_the_count(p: Program, options: Mapping[int, Lit], lits: Iterable[Lit]) -> None:
    """Whichever of these numbers holds says how many of the literals are true."""
    lits = list(lits)
    reaches = {n: p.at_least(n, lits) for n in sorted({*options, *(number + 1 for number in options)})}
    for number, holds in options.items():
        p.forbid(holds, -reaches[number])
        p.forbid(holds, reaches[number + 1])


def white_runs(grid: Topology) -> Iterator[list[Cell]]:
    """Each longest line of cells with no hole."""
    for (back, forward), first in product(grid.axes, grid.cells):
        if not grid.ray(first, back):
            yield [first, *grid.ray(first, forward)]


def within_reach(
    p: Program, cells: Iterable[Cell], givens: Mapping[Cell, int], gaps: Mapping[tuple[Cell, Cell], int]
) -> dict[Cell, range]:
    """The positive numbers that each cell can hold, where some pairs differ by no more than their gap."""
    bounds = {cell: (given, given) for cell, given in givens.items()}
    near: dict[Cell, list[tuple[Cell, int]]] = defaultdict(list)
    for (a, b), gap in gaps.items():
        near[a].append((b, gap))
        near[b].append((a, gap))
    changed = list(bounds)
    for cell in changed:
        p.check_time()
        for other, gap in near[cell]:
            reach = max(bounds[cell][0] - gap, 1), bounds[cell][1] + gap
            known = bounds.get(other, reach)
            narrowed = max(known[0], reach[0]), min(known[1], reach[1])
            if other not in givens and bounds.get(other) != narrowed:
                bounds[other] = narrowed
                changed.append(other)
    if free := [cell for cell in cells if cell not in bounds]:
        raise Invalid(f"No given limits the number at {list(free[0])}, so it could be as large as one likes.")
    return {cell: range(low, high + 1) for cell, (low, high) in sorted(bounds.items())}
