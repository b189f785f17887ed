"""Shading on a grid that borders divide into rooms."""

from collections.abc import Sequence
from itertools import pairwise

from ingest.geometry import Cell, Grid
from ingest.geometry.shapes import survives_half_turn
from ingest.model.errors import Invalid
from ingest.rules.connectivity import connected, flood
from ingest.rules.shading import count_in_regions, scattered, single_cells
from ingest.solver.cells import Shading
from ingest.solver.clues import Clues
from ingest.solver.named import NamedRule
from ingest.solver.program import Lit, Program


def pairs_across_borders(clues: Clues) -> list[tuple[Cell, Cell]]:
    return [(a, b) for a, b in clues.grid.pairs if clues.region_of[a] != clues.region_of[b]]


@NamedRule
def walled_pairs(p: Program, clues: Clues) -> list[tuple[Cell, Cell]]:
    """The neighbours that a border keeps apart."""
    return pairs_across_borders(clues)


def whole_rooms(p: Program, clues: Clues, shaded: Shading) -> None:
    """Each room is all shaded or all unshaded."""
    for room in clues.regions:
        for a, b in pairwise(room):
            p.same(shaded[a], shaded[b])


def apart_across_borders(p: Program, clues: Clues, shaded: Shading) -> None:
    for a, b in walled_pairs(p, clues):
        p.forbid(shaded[a], shaded[b])


def one_group_a_room(p: Program, clues: Clues, shaded: Shading, or_none: bool = False) -> None:
    """The shaded cells of each room are connected within it."""
    for room in clues.regions:
        connected(p, clues.grid, {cell: shaded[cell] for cell in room})
        if not or_none:
            p.require(*(shaded[cell] for cell in room))


def two_groups(p: Program, shaded: Shading, room: Sequence[Cell], equal: bool = False) -> None:
    """Looked at alone, the room has exactly two shaded groups, which may have to be `equal` in size."""
    lits = {cell: shaded[cell] for cell in room}
    first = flood(p, shaded.grid.neighbours, lits, p.none_before(lits))
    second = {cell: p.all_of((lits[cell], -first[cell])) for cell in room}
    p.require(*second.values())
    connected(p, shaded.grid, second)
    if equal:
        p.count([*first.values(), *(-lit for lit in second.values())], len(room))


def room_counts(p: Program, clues: Clues, shaded: Shading) -> list[dict[int, Lit]]:
    """For each room, that it has each count of shaded cells from 1 up."""
    counts = []
    for room in clues.regions:
        least = [p.at_least(count, (shaded[cell] for cell in room)) for count in range(1, len(room) + 2)]
        counts.append({n: p.all_of((enough, -more)) for n, (enough, more) in enumerate(pairwise(least), 1)})
    return counts


def half_turn_rooms(p: Program, clues: Clues, shaded: Shading) -> None:
    """Each room's shading is unchanged by a half turn about its centre."""
    for room in clues.squares.regions(clues.borders):
        if not survives_half_turn(room):
            raise Invalid(f"The region at {list(room[0])} has no centre to turn about. Is a border wrong?")
        for a, b in zip(room, reversed(room), strict=True):
            p.forbid(shaded[a], -shaded[b])


def no_run_through_a_room(p: Program, clues: Clues, shaded: Shading) -> None:
    """No line of unshaded cells crosses two borders."""
    grid = clues.grid
    for line in grid.lines():
        crossings = [i for i, (a, b) in enumerate(pairwise(line)) if clues.region_of[a] != clues.region_of[b]]
        for first, second in pairwise(crossings):
            span = line[first : second + 2]
            if all(b in grid.neighbours(a) for a, b in pairwise(span)):  # a hole ends a line
                p.require(*[shaded[cell] for cell in span])


def scattered_in_rooms(p: Program, clues: Clues, shaded: Shading) -> None:
    """Shaded cells share no side and leave the rest connected, and a number counts those of its room."""
    scattered(p, shaded)
    count_in_regions(p, clues, shaded)
    crowded_rooms(p, clues, shaded)


def crowded_rooms(p: Program, clues: Clues, shaded: Shading) -> None:
    """Implied by `scattered` and the rooms' numbers. Search alone can't count its way through a full room.

    Chains of shaded cells never close, not even by way of the outline. So with the outline as one point, a
    room's shaded cells and their corners make a forest, in which each cell uses up three points, or two on
    the outline, or one in a corner. What a room's number leaves over is all that it may waste: 2 for an
    inner vertex that none of its shaded cells touches, 1 for such a vertex on the outline, and 1 for an
    unshaded corner of the grid.
    """
    grid = shaded.grid
    if (
        not (isinstance(grid, Grid) and single_cells.holds_in(p))
        or grid.holes
        or min(grid.rows, grid.cols) < 2
    ):
        return
    for _, (room, number) in p.each(clues.region_numbers):
        vertices = dict.fromkeys(vertex for cell in room for vertex in grid.corners(cell))
        worth = {vertex: 2 if len(grid.cells_at(vertex)) == 4 else 1 for vertex in vertices}
        corners = [cell for cell in room if len(grid.neighbours(cell)) == 2]
        spare = sum(worth.values()) + len(corners) - 6 * number - (0 if 1 in worth.values() else 2)
        if spare < len(vertices) / 2:
            members = set(room)
            waste = [(-shaded[cell], 1) for cell in corners]
            for vertex, weight in worth.items():
                waste.append((p.all_of(-shaded[c] for c in grid.cells_at(vertex) if c in members), weight))
            p.forbid(p.weighs(spare + 1, waste))
