"""Rules about the regions of a division."""

from collections.abc import Callable, Collection, Iterator
from itertools import combinations

from ingest.geometry import Cell, Point, Topology
from ingest.geometry.shapes import canonical, survives_half_turn
from ingest.rules.connectivity import all_reached, within
from ingest.solver.clues import Clues
from ingest.solver.division import Division, share_out
from ingest.solver.program import Lit, Program

Region = list[Cell]


def given_borders(p: Program, clues: Clues, division: Division) -> None:
    """A printed border parts two regions."""
    grid = division.grid
    for _, pair in p.each({at: pair for pair in grid.pairs if (at := grid.edge(*pair)) in clues.borders}):
        p.forbid(division.joined[pair])


def borders_at(p: Program, division: Division, vertex: Point) -> list[Lit]:
    """For each edge that ends at the vertex, that it is a region's edge. The outline is."""
    grid = division.grid
    edges = {side for cell in grid.cells_at(vertex) for side in grid.sides(cell) if vertex in grid.ends(side)}
    between_cells = map(grid.cells_at, sorted(edges))
    return [-division.joins[cells[0]][cells[1]] if len(cells) == 2 else p.true for cells in between_cells]


def no_four_corners(p: Program, division: Division) -> None:
    """No four regions meet at a vertex."""
    for cells in division.grid.junctions:
        p.count((-division.joins[a][b] for a, b in combinations(cells, 2) if b in division.joins[a]), 0, 3)


def no_region(division: Division, is_wrong: Callable[[Region], bool]) -> None:
    division.check(lambda regions: ([region] for region in regions if is_wrong(region)))


def no_neighbours(division: Division, clash: Callable[[Region, Region], bool]) -> None:
    """No two regions that share an edge clash."""

    def faults(regions: list[Region]) -> Iterator[list[Region]]:
        index = {cell: number for number, region in enumerate(regions) for cell in region}
        for one, other in dict.fromkeys((index[a], index[b]) for a, b in division.grid.pairs):
            if one != other and clash(regions[one], regions[other]):
                yield [regions[one], regions[other]]

    division.check(faults)


def congruent(one: Collection[Cell], other: Collection[Cell]) -> bool:
    return len(one) == len(other) and canonical(one) == canonical(other)


def clued_regions(
    p: Program,
    grid: Topology,
    roots: Collection[Cell],
    may_hold: Callable[[Cell, Cell], bool] = lambda *_: True,
) -> tuple[Division, dict[Cell, dict[Cell, Lit]]]:
    """Each region holds exactly one of the roots. Returns the division, and the region of each root."""
    regions = {}
    for root in roots:
        room = {cell for cell in grid.cells if cell not in roots and may_hold(root, cell)}
        regions[root] = {root: p.true} | p.choices(within(grid, root, len(room), room)[1:])
        all_reached(p, grid.neighbours, regions[root], [root])
    return share_out(p, grid, regions.values()), regions


def numbers_are_areas(p: Program, clues: Clues, division: Division, alone: bool) -> None:
    """A number is the area of its region, which holds no other clue if it must be `alone`."""
    grid, numbers = division.grid, clues.numbers
    for cell, number in p.each(numbers):
        if alone:
            room = set(grid.cells).difference(clues.texts)
        else:
            room = {other for other in grid.cells if numbers.get(other, number) == number}
        p.count(division.region(cell, within(grid, cell, number - 1, room)).values(), number)
    for cell in clues.texts if alone else ():
        if cell not in numbers:
            division.region(cell, [cell, *grid.without(clues.texts).cells])


def half_turn_regions(p: Program, clues: Clues, division: Division) -> None:
    """Every region is unchanged by a half turn. The smallest that are not are ruled out in advance."""
    for block in clues.squares.without(division.grid.holes).blocks():
        for three in combinations(block, 3):
            p.forbid(*division.exactly(three))
    no_region(division, lambda region: not survives_half_turn(region))
