"""Cells that hang together. A cell missing from `lits` is never part of an area."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Mapping

from ingest.geometry import Cell, Graph
from ingest.solver.clues import Clues
from ingest.solver.program import Lit, Program

Neighbours = Callable[[Cell], Iterable[Cell]]


def flood(
    p: Program, neighbours: Neighbours, lits: Mapping[Cell, Lit], sources: Iterable[Cell] | Mapping[Cell, Lit]
) -> dict[Cell, Lit]:
    """Which true cells a true source reaches through true cells. A mapping gives each source a condition."""
    reached = {cell: p.atom() for cell in lits}
    for cell in sources:
        if cell in lits:
            p.rule(reached[cell], lits[cell], sources[cell] if isinstance(sources, Mapping) else p.true)
    for cell, lit in lits.items():
        for other in neighbours(cell):
            if other in reached:
                p.rule(reached[cell], reached[other], lit)
    return reached


def all_reached(
    p: Program, neighbours: Neighbours, lits: Mapping[Cell, Lit], sources: Iterable[Cell] | Mapping[Cell, Lit]
) -> None:
    """Every area of true cells holds a source."""
    for cell, reached in flood(p, neighbours, lits, sources).items():
        p.forbid(lits[cell], -reached)


def connected(
    p: Program,
    grid: Graph,
    lits: Mapping[Cell, Lit],
    root: Cell | None = None,
    among: Iterable[Cell] | None = None,
) -> None:
    """The true cells, if any, form one area.

    It is faster with a `root` that is sure to be true, or a few cells `among` which one is sure to be.
    """
    starts = [root] if root is not None else lits if among is None else among
    all_reached(p, grid.neighbours, lits, p.none_before({cell: lits[cell] for cell in starts}))


def within(grid: Graph | Neighbours, start: Cell, steps: int, cells: Collection[Cell]) -> list[Cell]:
    """The start, and those of the cells that lie no more than so many steps from it through such cells."""
    neighbours = grid.neighbours if isinstance(grid, Graph) else grid
    distance = {start: 0}
    found = [start]
    for cell in found:
        if distance[cell] < steps:
            for other in neighbours(cell):
                if other in cells and other not in distance:
                    distance[other] = distance[cell] + 1
                    found.append(other)
    return found


def area_of_size(
    p: Program,
    grid: Graph | Neighbours,
    lits: Mapping[Cell, Lit],
    start: Cell,
    size: int | None,
    when: Iterable[Lit] = (),
    room: Collection[Cell] | None = None,
    most: int | None = None,
) -> dict[Cell, Lit]:
    """Whenever all of `when` hold, the start is true, and its area has this size and stays in the room.

    Returns the area. A size of None is any size, up to `most` steps from the start if that is given.
    """
    neighbours = grid.neighbours if isinstance(grid, Graph) else grid
    when = list(when)
    # No cell of such an area is `size` steps away, so the flood stops short and the cells beyond are barred.
    steps = size - 1 if size is not None else len(lits) if most is None else most
    near = within(neighbours, start, steps, lits if room is None else room)
    area = flood(p, neighbours, {cell: lits[cell] for cell in near}, {start: p.all_of(when)})
    p.forbid(-lits[start], *when)
    if size is not None:
        p.count(area.values(), size, when=when)
    for cell, inside in area.items():
        for other in neighbours(cell):
            if other in lits and other not in area:
                p.forbid(inside, lits[other], *when)
    return area


def clued_areas(
    p: Program, grid: Graph, land: Mapping[Cell, Lit], largest: Mapping[Cell, int | None]
) -> dict[Cell, dict[Cell, Lit]]:
    """Each area of land holds exactly one of these cells. `largest` bounds its size, where that is known."""
    shores = {clue: {clue, *grid.neighbours(clue)} for clue in largest}
    claims = Counter(cell for shore in shores.values() for cell in shore)
    unclaimed = {cell for cell in land if not claims[cell]}
    owners: dict[Cell, list[Lit]] = {cell: [] for cell in land}
    areas = {}
    for clue, shore in p.each(shores):
        room = unclaimed | {cell for cell in shore if claims[cell] == 1}
        size = largest[clue]
        areas[clue] = area_of_size(
            p, grid, land, clue, None, room=room, most=None if size is None else size - 1
        )
        for cell, inside in areas[clue].items():
            owners[cell].append(inside)
    for cell, lit in land.items():
        p.require(-lit, *owners[cell])
    return areas


def islands(
    p: Program, clues: Clues, land: Mapping[Cell, Lit], among: Collection[Cell] | None = None
) -> dict[Cell, dict[Cell, Lit]]:
    """Each area of land holds exactly one clue, which is its size. Only the clues `among` count, if given."""
    largest = {
        clue: max(clues.numbers.possible(clue), default=None)
        for clue in clues.texts
        if among is None or clue in among
    }
    areas = clued_areas(p, clues.grid, land, largest)
    for clue, size in p.each(clues.numbers.only(areas.__contains__)):
        p.count(areas[clue].values(), size)
    return areas
