from collections import defaultdict
from collections.abc import Iterator
from functools import partial
from itertools import combinations

from ingest.genres._genre import Genre
from ingest.geometry import Cell, Topology
from ingest.model.board import Mark
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Borders, Decoration, Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.connectivity import within
from ingest.solver.clues import Clues
from ingest.solver.division import Division
from ingest.solver.program import Holds, Lit, Program

SMALL = 3  # regions up to this area are listed in advance


def _small_regions(grid: Topology) -> Iterator[tuple[Cell, ...]]:
    yield from ((cell,) for cell in grid.cells)
    yield from grid.pairs
    for cell in grid.cells:
        yield from ((cell, *ends) for ends in combinations(grid.neighbours(cell), 2))


def _equal_neighbours(grid: Topology, regions: list[list[Cell]]) -> Iterator[list[list[Cell]]]:
    region_of = {cell: region for region in regions for cell in region}
    for a, b in grid.pairs:
        if region_of[a] is not region_of[b] and len(region_of[a]) == len(region_of[b]):
            yield [region_of[a], region_of[b]]


def rules(p: Program, clues: Clues) -> Division:
    grid, givens = clues.grid, clues.numbers
    division = Division(p, grid)
    areas: dict[Cell, dict[int, Lit]] = {cell: defaultdict(p.atom) for cell in grid.cells}

    for cells in _small_regions(grid):
        if all(givens.get(cell, len(cells)) == len(cells) for cell in cells):
            whole = p.all_of(division.exactly(cells))
            for cell in cells:
                p.rule(areas[cell][len(cells)], whole)

    # A given is the area of its region.
    for cell, number in p.each(givens):
        p.require(areas[cell][number])
        if number > SMALL:
            room = {other for other in grid.cells if givens.get(other, number) == number}
            region = division.region(cell, within(grid, cell, number - 1, room))
            p.count(region.values(), number)
            for member, inside in region.items():
                p.rule(areas[member][number], inside)

    # A given border parts two regions.
    for _, pair in p.each({at: pair for pair in grid.pairs if (at := grid.edge(*pair)) in clues.borders}):
        p.forbid(division.joined[pair])

    # Regions of equal area never share an edge.
    for (a, b), joined in division.joined.items():
        for area in areas[a].keys() & areas[b].keys():
            p.forbid(areas[a][area], areas[b][area], -joined)
    for options in areas.values():
        p.count(options.values(), 0, 1)

    # A larger region without a given can have any area, so those are compared once they are drawn.
    division.check(partial(_equal_neighbours, grid))

    def numbers(holds: Holds) -> Iterator[Mark]:
        for region in division.regions(holds):
            yield from (Mark(kind="text", at=c, text=str(len(region))) for c in region if c not in givens)

    p.show_with(division.joined.values(), numbers)
    return division


GENRE = Genre(
    id="fillomino",
    names=("Fillomino", "Polyominous", "Allied Occupation", "Filling", "フィルオミノ"),
    tags=("fillomino",),
    summary="Divide the grid into regions and fill each cell with its region's area. Regions of equal area "
    "never share an edge. A region may hold any number of givens, or none.",
    statements=(
        "Divide the grid into regions.",
        "Two regions of the same size may not share an edge.",
        "A number gives the size of its region.",
        "A clued cell belongs to a region with that many cells.",
        "Write the size of its region in each cell.",
        "A region may contain any amount of numbers, or none.",
        "A region may contain zero, one or more of the given numbers.",
    ),
    form=Form(Text(), Borders(regions=False), decoration=Decoration.TINT, black_holes=True),
    link=pz.Layout("fillomino fillomino01", pz.NUMBERS, pz.IfAny(pz.BORDERS), flags={"t": "max-three"}),
    rules=rules,
    answer=("text",),
    example=lambda: sketch("""
        . . 5 . 6 .
        5 . 5 . . .
        . 5 . . 1 .
        . 2 . . . .
        3 5 . . . .
        . . 4 . 3 4
    """),
)
