"""Regions that are known by their areas, of which no two equal ones share an edge."""

from collections import defaultdict
from collections.abc import Callable

from ingest.geometry import Cell
from ingest.rules.connectivity import within
from ingest.rules.regions import given_borders, no_neighbours
from ingest.rules.tiles import connected_sets
from ingest.solver.clues import Clues
from ingest.solver.division import Division, Piece
from ingest.solver.program import Lit, Program

Areas = dict[Cell, dict[int, Lit]]

_SMALL = 3  # regions up to this area are listed in advance


def unequal_areas(p: Program, clues: Clues) -> Division:
    """A number is the area of its region, a given border parts two regions, and equal areas never meet."""
    grid, givens = clues.grid, clues.numbers
    division = Division(p, grid)
    areas = small_areas(
        p, division, lambda cells: all(givens.get(c, len(cells)) == len(cells) for c in cells)
    )
    for cell, number in p.each(givens):
        p.require(areas[cell][number])
        if number > _SMALL:
            room = {other for other in grid.cells if givens.get(other, number) == number}
            region = division.region(cell, within(grid, cell, number - 1, room))
            p.count(region.values(), number)
            for member, inside in region.items():
                p.rule(areas[member][number], inside)

    given_borders(p, clues, division)

    equal_areas_apart(p, division, areas)
    return division


def small_areas(p: Program, division: Division, fits: Callable[[Piece], bool] = lambda _: True) -> Areas:
    """For each cell, that it lies in a small region of each area. Only those that fit are listed."""
    grid = division.grid
    areas: Areas = {cell: defaultdict(p.atom) for cell in grid.cells}
    for cells in filter(fits, connected_sets(p, grid, grid.cells, lambda piece: len(piece) <= _SMALL)):
        whole = p.all_of(division.exactly(cells))
        for cell in cells:
            p.rule(areas[cell][len(cells)], whole)
    return areas


def equal_areas_apart(p: Program, division: Division, areas: Areas) -> None:
    """No two regions of one area share an edge. It is faster for those whose `areas` are known in advance."""
    for (a, b), joined in division.joined.items():
        for area in areas[a].keys() & areas[b].keys():
            p.forbid(areas[a][area], areas[b][area], -joined)
    for options in areas.values():
        p.count(options.values(), 0, 1)

    # The others can have any area, so they are compared once they are drawn.
    no_neighbours(division, lambda one, other: len(one) == len(other))
