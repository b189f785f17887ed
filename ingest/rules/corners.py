"""Groups of like cells that meet at their corners."""

from collections.abc import Callable, Hashable, Iterator, Mapping
from itertools import product

from ingest.geometry import DIAGONAL, Cell, Grid, Topology, step
from ingest.geometry.shapes import Shape, placements
from ingest.rules.connectivity import all_reached
from ingest.rules.groups import Groups, fringed
from ingest.rules.shapes import TETROMINOES, kinds_of_cells, listed_areas
from ingest.solver.cells import Lits
from ingest.solver.named import NamedRule
from ingest.solver.program import Lit, Program


def contacts(p: Program, grid: Grid, lits: Lits) -> Iterator[tuple[Cell, Cell, tuple[Lit, ...]]]:
    """Each two diagonal neighbours, and what holds when they are true and only their corners join them."""
    for (r, c), right in product(grid.cells, (-1, 1)):
        if (other := (r + 1, c + right)) in grid:
            gaps = (-lits.get(cell, p.false) for cell in ((r + 1, c), (r, c + right)))
            yield (r, c), other, (lits[r, c], lits[other], *gaps)


def no_contacts(p: Program, grid: Grid, lits: Lits) -> None:
    for _, _, contact in contacts(p, grid, lits):
        p.forbid(*contact)


def all_in_contact(p: Program, grid: Grid, lits: Lits) -> None:
    """Every group meets a group at a corner, though that may be itself."""
    meets = {cell: p.atom() for cell in grid.cells}
    for a, b, contact in contacts(p, grid, lits):
        p.rule(meets[a], *contact)
        p.rule(meets[b], *contact)
    all_reached(p, grid.neighbours, lits, meets)


def connected_at_corners(p: Program, grid: Topology, lits: Lits) -> None:
    """The true cells, if any, form one area when corners count."""
    sure = [cell for cell, lit in lits.items() if lit == p.true]
    all_reached(p, grid.around, lits, sure[:1] or p.none_before(lits))


def unlike_at_corners(
    p: Program, grid: Grid, lits: Lits, areas: Mapping[Shape, Lit], kind_of: Callable[[Shape], Hashable]
) -> None:
    """Listed areas of one kind never meet at a corner. None of them may curl round to meet itself."""
    kinds = kinds_of_cells(p, areas, kind_of)
    for a, b, contact in contacts(p, grid, lits):
        for kind, lit in kinds[a].items():
            p.forbid(*contact, lit, kinds[b].get(kind, p.false))


def tetromino_chain(p: Program, grid: Grid, shaded: Lits) -> dict[Shape, Lit]:
    """The groups are tetrominoes that connect at corners, where no two of one shape meet."""
    letters = {
        cells: letter for letter, shape in TETROMINOES.items() for cells in placements(shape, grid.cells)
    }
    tetrominoes = listed_areas(p, grid, shaded, letters)
    unlike_at_corners(p, grid, shaded, tetrominoes, letters.__getitem__)
    connected_at_corners(p, grid, shaded)
    return tetrominoes


def ring_of_blocks(p: Program, grid: Grid, lits: Lits) -> None:
    """The groups, which must be rectangles, make one ring: each meets exactly two others at its corners."""
    p.require(*lits.values())
    connected_at_corners(p, grid, lits)
    met: dict[Cell, list[Lit]] = {cell: [] for cell in grid.cells}
    for corner in DIAGONAL:
        # Each cell of a rectangle learns from the cells towards a corner whether another meets it there.
        meets = {cell: p.atom() for cell in grid.cells}
        for cell, lit in meets.items():
            towards = [step(cell, way) for way in corner.split("-")]
            p.rule(
                lit,
                lits[cell],
                lits.get(step(cell, corner), p.false),
                *(-lits.get(c, p.false) for c in towards),
            )
            for other in towards:
                p.rule(lit, lits[cell], meets.get(other, p.false))
            met[cell].append(lit)
    for cell, corners in met.items():
        p.count(corners, 2, when=[lits[cell]])


def meetings(grid: Topology, groups: Groups) -> list[list[int]]:
    """For each group, the indexes of those that it meets at a corner."""
    index = {cell: number for number, group in enumerate(groups) for cell in group}
    return [
        sorted({index[cell] for cell in fringed(grid.around, group) if cell in index} - {number})
        for number, group in enumerate(groups)
    ]


def alike_in_a_chain(
    grid: Topology, groups: Groups, kind_of: Callable[[list[Cell]], Hashable]
) -> Iterator[set[Cell]]:
    """For `check_groups`: two groups of one kind that corners link, with the cells between them."""
    kinds, met = list(map(kind_of, groups)), meetings(grid, groups)
    for first, kind in enumerate(kinds):
        links: dict[int, list[Cell]] = {first: []}
        found = [first]
        for group in found:
            if group > first and kinds[group] == kind:
                yield fringed(grid.neighbours, groups[first], groups[group]).union(links[group])
                break
            for other in met[group]:
                if other not in links:
                    links[other] = links[group] + groups[other]
                    found.append(other)


@NamedRule
def none_alone(p: Program, grid: Topology, single: Lits, lits: Lits) -> None:
    """A group of one cell meets another at a corner."""
    for cell, lit in single.items():
        p.require(-lit, *(lits[other] for other in grid.around(cell)))
