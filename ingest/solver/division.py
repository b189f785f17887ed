"""Dividing the grid into regions."""

from collections import defaultdict
from collections.abc import Callable, Collection, Container, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import TypeVar

from ingest.geometry import Cell, Point, Topology
from ingest.model.board import Mark
from ingest.solver.lazy import forbid_lazily
from ingest.solver.program import Holds, Lit, Program
from ingest.solver.unknown import Unknown

K = TypeVar("K")
Pair = tuple[Cell, Cell]  # as in the grid's `pairs`
Piece = Sequence[Cell]
Faults = Callable[[list[list[Cell]]], Iterable[list[list[Cell]]]]


class Division(Unknown):
    """Any two neighbours are joined, or parted by a border: freely, or as `parted` says.

    A free border could still run through the middle of a region: `region` and `check` each rule that out.
    """

    def __init__(self, p: Program, grid: Topology, parted: Mapping[Pair, Lit] | None = None) -> None:
        self._p = p
        self.grid = grid
        if parted is not None:
            self.joined = {pair: p.all_of((-parted[pair],)) for pair in grid.pairs}
            return
        self.joined = p.choices(grid.pairs)
        for cells in grid.junctions:
            ring = [self.joins[a][b] for a in cells for b in cells if a < b and b in self.joins[a]]
            if len(ring) == len(cells):  # no border ends at a vertex
                for border in ring:
                    p.forbid(*(-lit if lit == border else lit for lit in ring))

    @cached_property
    def joins(self) -> dict[Cell, dict[Cell, Lit]]:
        """For each cell, that it is joined to each of its neighbours."""
        joins: dict[Cell, dict[Cell, Lit]] = {cell: {} for cell in self.grid.cells}
        for (a, b), lit in self.joined.items():
            joins[a][b] = joins[b][a] = lit
        return joins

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
        return self.grid.regions(
            {self.grid.edge(*pair) for pair, lit in self.joined.items() if not holds(lit)}
        )

    def check(self, faults: Faults = lambda _: ()) -> None:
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

    def show(self, printed: Container[Point] = ()) -> None:
        """The borders, but for those that are printed."""
        borders = {self.grid.edge(*pair): -lit for pair, lit in self.joined.items()}
        self._p.show_each({edge: lit for edge, lit in borders.items() if edge not in printed}, kind="border")

    def show_areas(self, printed: Container[Cell]) -> None:
        """Each region's area, in those of its cells that do not show it yet."""

        def numbers(holds: Holds) -> Iterator[Mark]:
            for region in self.regions(holds):
                yield from (
                    Mark(kind="text", at=c, text=str(len(region))) for c in region if c not in printed
                )

        self._p.show_with(self.joined.values(), numbers)


class ExactCover(Division):
    """Some of these connected pieces cover every cell once."""

    def __init__(self, p: Program, grid: Topology, pieces: Iterable[Piece]) -> None:
        self.ways: list[tuple[Piece, Lit]] = []  # each piece in the order given, and that it is used
        self.over: dict[Cell, list[tuple[Piece, Lit]]] = {cell: [] for cell in grid.cells}
        parting: dict[Pair, list[Lit]] = {pair: [] for pair in grid.pairs}
        later = {cell: [other for other in grid.neighbours(cell) if cell < other] for cell in grid.cells}
        for piece in pieces:
            p.check_time()
            p.make_room(len(piece))
            used = p.choice()
            cells, way = set(piece), (piece, used)
            self.ways.append(way)
            for cell in piece:
                self.over[cell].append(way)
                for other in later[cell]:
                    if other not in cells:
                        parting[cell, other].append(used)
        for ways in self.over.values():
            p.count((used for _, used in ways), 1)
        super().__init__(p, grid, {pair: p.at_least(1, lits) for pair, lits in parting.items()})

    def lies_in(self, cell: Cell, fits: Callable[[Piece], bool]) -> None:
        """The piece that covers this cell fits."""
        for piece, used in self.over[cell]:
            if not fits(piece):
                self._p.forbid(used)

    def kinds(self, kind_of: Callable[[Piece], K]) -> dict[Cell, dict[K, Lit]]:
        """For each cell, that its piece is of each kind."""
        ways: dict[Cell, dict[K, list[Lit]]] = {cell: {} for cell in self.grid.cells}
        for piece, used in self.ways:
            kind = kind_of(piece)
            for cell in piece:
                ways[cell].setdefault(kind, []).append(used)
        return {cell: {kind: self._p.at_least(1, lits) for kind, lits in ways[cell].items()} for cell in ways}

    def has_area(self, cell: Cell, area: int) -> None:
        self.lies_in(cell, lambda piece: len(piece) == area)


def share_out(p: Program, grid: Topology, regions: Iterable[Mapping[Cell, Lit]]) -> Division:
    """Every cell is in one of these connected regions."""
    owners: dict[Cell, dict[int, Lit]] = defaultdict(dict)
    for index, region in enumerate(regions):
        for cell, lit in region.items():
            owners[cell][index] = lit
    parted = {pair: p.atom() for pair in grid.pairs}
    for (a, b), border in parted.items():
        for index, lit in owners[a].items():
            p.rule(border, lit, -owners[b].get(index, p.false))
    for cell in grid.cells:
        p.count(owners[cell].values(), 1)
    return Division(p, grid, parted)
