"""Dividing the grid into regions."""

from collections import defaultdict
from collections.abc import Callable, Collection, Container, Iterable, Iterator, Mapping, Sequence

from ingest.geometry import Cell, Grid, between
from ingest.solver.lazy import forbid_lazily
from ingest.solver.program import Holds, Lit, Program

Piece = Sequence[Cell]
Faults = Callable[[list[list[Cell]]], Iterable[list[list[Cell]]]]


class Tiling:
    """Some of the pieces cover every cell once, and their borders are the solution."""

    def __init__(self, p: Program, grid: Grid, pieces: Iterable[Piece]) -> None:
        self.used: list[Lit] = []  # for each piece, in the order given
        covering: dict[Cell, list[Lit]] = {cell: [] for cell in grid.cells}
        parting: dict[tuple[Cell, Cell], list[Lit]] = {pair: [] for pair in grid.pairs}
        for piece in pieces:
            p.check_time()
            self.used.append(used := p.choice())
            cells = set(piece)
            for r, c in piece:
                covering[r, c].append(used)
                for other in (r, c + 1), (r + 1, c):
                    if other not in cells and other in covering:
                        parting[(r, c), other].append(used)
        for lits in covering.values():
            p.count(lits, 1)
        self.borders = {between(*pair): p.at_least(1, lits) for pair, lits in parting.items()}
        p.show_each(self.borders, kind="border")


def rectangles(
    p: Program, grid: Grid, around: Cell, avoiding: Collection[Cell]
) -> Iterator[tuple[range, range]]:
    """The rows and columns of each rectangle that holds this cell, and no hole or other cell to avoid."""

    def reach(cell: Cell, direction: str) -> int:
        ray = grid.ray(cell, direction)
        return next((steps for steps, other in enumerate(ray) if other in avoiding), len(ray))

    row, col = around
    rows = range(row - reach(around, "up"), row + reach(around, "down") + 1)
    lefts = {r: col - reach((r, col), "left") for r in rows}
    rights = {r: col + reach((r, col), "right") for r in rows}
    for top in range(rows.start, row + 1):
        for bottom in range(row, rows.stop):
            p.check_time()
            height = range(top, bottom + 1)
            for left in range(max(lefts[r] for r in height), col + 1):
                for right in range(col, min(rights[r] for r in height) + 1):
                    yield height, range(left, right + 1)


class Division:
    """Any two neighbours are joined, or parted by a border.

    A border could still run through the middle of a region: `region` and `check` each rule that out.
    """

    def __init__(self, p: Program, grid: Grid) -> None:
        self._p = p
        self.grid = grid
        self.joined = p.choices(grid.pairs)
        self.joins: dict[Cell, dict[Cell, Lit]] = {cell: {} for cell in grid.cells}
        for (a, b), lit in self.joined.items():
            self.joins[a][b] = self.joins[b][a] = lit
        for a, b, c, d in grid.blocks():
            ring = [self.joined[pair] for pair in ((a, b), (a, c), (b, d), (c, d))]
            for border in ring:
                p.forbid(*(-lit if lit == border else lit for lit in ring))

    def region(self, start: Cell, cells: Iterable[Cell], when: Lit | None = None) -> dict[Cell, Lit]:
        """Which of the cells share the start's region; it has no others. It is empty unless `when` holds."""
        return self.area(start, cells, self.joins, when)

    def area(
        self, start: Cell, cells: Iterable[Cell], among: Container[Cell], when: Lit | None = None
    ) -> dict[Cell, Lit]:
        """As `region`, for the part of it that is reached without leaving the cells `among`."""
        p = self._p
        inside = {cell: p.atom() for cell in cells}
        p.rule(inside[start], when or p.true)
        for cell, lit in inside.items():
            for other, joined in self.joins[cell].items():
                if other in inside:
                    p.rule(inside[other], lit, joined)
                    if cell < other:
                        p.forbid(lit, inside[other], -joined)
                elif other in among:
                    p.forbid(lit, joined)
        return inside

    def exactly(self, cells: Collection[Cell]) -> list[Lit]:
        """What holds when these connected cells are one whole region."""
        return [
            lit if other in cells else -lit
            for cell in cells
            for other, lit in self.joins[cell].items()
            if cell < other or other not in cells
        ]

    def regions(self, holds: Holds) -> list[list[Cell]]:
        return self.grid.regions({between(*pair) for pair, lit in self.joined.items() if not holds(lit)})

    def check(self, faults: Faults) -> None:
        """`faults` looks at a candidate's regions, and gives groups of them that no solution has together."""

        def forbidden(holds: Holds) -> Iterator[list[Lit]]:
            regions = self.regions(holds)
            shapes = {region[0]: self.exactly(set(region)) for region in regions}
            cut = [lits for lits in shapes.values() if not all(map(holds, lits))]
            for lits in cut:
                joined = [lit for lit in lits if lit > 0]
                yield [*filter(holds, joined), next(-lit for lit in joined if not holds(lit))]
            if not cut:
                for group in faults(regions):
                    yield [lit for region in group for lit in shapes[region[0]]]

        forbid_lazily(self._p, self.joined.values(), forbidden)

    def show(self) -> None:
        self._p.show_each({between(*pair): -lit for pair, lit in self.joined.items()}, kind="border")


def share_out(p: Program, grid: Grid, regions: Iterable[Mapping[Cell, Lit]]) -> None:
    """Every cell is in one of the regions, and the borders between them are the solution."""
    owners: dict[Cell, dict[int, Lit]] = defaultdict(dict)
    for index, region in enumerate(regions):
        for cell, lit in region.items():
            owners[cell][index] = lit
    borders = {}
    for a, b in grid.pairs:
        borders[between(a, b)] = parted = p.atom()
        for index, lit in owners[a].items():
            p.rule(parted, lit, -owners[b].get(index, p.false))
    for cell in grid.cells:
        p.count(owners[cell].values(), 1)
    p.show_each(borders, kind="border")
