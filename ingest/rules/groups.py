"""The sizes of groups of like cells, and rules about whole groups."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator
from itertools import pairwise, product

from ingest.geometry import Cell, Graph
from ingest.rules.connectivity import Neighbours, area_of_size, flood, within
from ingest.rules.shapes import is_area
from ingest.solver.cells import Lits
from ingest.solver.clues import Clues
from ingest.solver.digits import Digits, one_to
from ingest.solver.lazy import forbid_lazily
from ingest.solver.named import NamedRule
from ingest.solver.program import Holds, Lit, Program

Groups = list[list[Cell]]


def _floods(p: Program, grid: Graph, lits: Lits, steps: int) -> dict[Cell, dict[Cell, Lit]]:
    """What each cell reaches in so many steps or more, among the cells that follow it in reading order."""
    later = {cell for cell, lit in lits.items() if lit != p.false}
    beside = {cell: grid.neighbours(cell) for cell in later}.__getitem__
    floods = {}
    for start in sorted(later):
        near = within(beside, start, steps, later)
        floods[start] = flood(p, beside, {cell: lits[cell] for cell in near}, [start])
        later.remove(start)
    return floods


def groups_up_to(p: Program, grid: Graph, lits: Lits, most: int) -> dict[Cell, dict[Cell, Lit]]:
    """No group has more cells than this. Returns floods, of which a group's first cell has all of it."""
    floods = _floods(p, grid, lits, most)
    for reached in floods.values():
        p.count(reached.values(), 0, most)
    return floods


def group_sizes(p: Program, grid: Graph, lits: Lits, most: int) -> dict[Cell, dict[int, Lit]]:
    """No group has more cells than this. Returns, for each cell, that it is first in a group of each size."""
    floods = groups_up_to(p, grid, lits, most)
    follows = {cell: p.atom() for cell in floods}
    sizes = {}
    for start, reached in floods.items():
        for cell, lit in reached.items():
            if cell != start:
                p.rule(follows[cell], lit)
        least = [p.at_least(size, reached.values()) for size in range(1, min(most, len(reached)) + 2)]
        sizes[start] = {
            size: p.all_of((-follows[start], enough, -more))
            for size, (enough, more) in enumerate(pairwise(least), 1)
        }
    return sizes


def sizes_in_cells(p: Program, grid: Graph, lits: Lits, most: int) -> Digits[int]:
    """No group has more cells than this. Returns the size of each true cell's group."""
    sizes = Digits(p, dict.fromkeys(grid.cells, one_to(most)), blank=True)
    for cell, first in group_sizes(p, grid, lits, most).items():
        p.same(lits[cell], p.any_of(sizes[cell].values()))
        for size, is_first in first.items():
            p.forbid(is_first, -sizes[cell][size])
    for (a, b), size in product(grid.pairs, one_to(most)):
        p.same(sizes[a][size], sizes[b][size], when=(lits[a], lits[b]))
    return sizes


def one_or_two_cells(p: Program, grid: Graph, lits: Lits) -> dict[Cell, Lit]:
    """No group has more than two cells. Returns which cells are a group by themselves."""
    for cell in grid.cells:
        p.count((lits[other] for other in grid.neighbours(cell)), 0, 1, when=[lits[cell]])
    return {cell: is_area(p, grid.neighbours, lits, [cell]) for cell in grid.cells}


def numbers_are_sizes(p: Program, clues: Clues, lits: Lits) -> None:
    """A number lies in a group of true cells of that size."""
    for cell, number in p.each(clues.numbers):
        room = {other for other in lits if clues.numbers.get(other, number) == number}
        area_of_size(p, clues.grid, lits, cell, number, room=room)


def numbers_total_groups(p: Program, clues: Clues, shaded: Lits) -> None:
    """A number totals the shaded groups beside it. With its own cell they make one area, a cell larger."""
    room = set(clues.grid.cells).difference(clues.texts)
    for cell, number in p.each(clues.numbers):
        area_of_size(p, clues.grid, {**shaded, cell: p.true}, cell, number + 1, room=room)


def count_beside(p: Program, grid: Graph, area: Lits, lits: Lits, number: int) -> None:
    """So many true cells share an edge with the area."""
    touched: dict[Cell, Lit] = defaultdict(p.atom)
    for cell, inside in area.items():
        for other in grid.neighbours(cell):
            p.rule(touched[other], inside, lits[other])
    p.count(touched.values(), number)


def fringed(neighbours: Neighbours, *groups: Iterable[Cell]) -> set[Cell]:
    """The groups' cells and their neighbours, whose colours make them these very groups."""
    return {other for group in groups for cell in group for other in (cell, *neighbours(cell))}


def check_groups(
    p: Program, grid: Graph, lits: Lits, faults: Callable[[Groups], Iterable[Collection[Cell]]]
) -> None:
    """`faults` looks at a candidate's groups, and gives sets of cells that no solution colours as it does."""

    def forbidden(holds: Holds) -> Iterator[list[Lit]]:
        for cells in faults(grid.areas(cell for cell, lit in lits.items() if holds(lit))):
            yield [lits[cell] if holds(lits[cell]) else -lits[cell] for cell in sorted(cells) if cell in lits]

    forbid_lazily(p, list(lits.values()), forbidden)


@NamedRule
def largest_group_is(p: Program, grid: Graph, lits: Lits, size: int) -> None:
    groups = groups_up_to(p, grid, lits, size)
    p.require(*(p.at_least(size, group.values()) for group in groups.values()))
