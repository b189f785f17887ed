"""Rules about the shapes of areas."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from itertools import product
from typing import TypeVar

from ingest.geometry import Cell, Graph, Grid
from ingest.geometry.shapes import Shape, drawn, placements
from ingest.model import pieces as usual
from ingest.params.shapes import SHAPES
from ingest.rules.connectivity import Neighbours
from ingest.solver.clues import Clues
from ingest.solver.named import NamedRule
from ingest.solver.program import Lit, Program

K = TypeVar("K")

TETROMINOES = {letter: drawn(*rows) for letter, rows in usual.TETROMINOES.items()}
PENTOMINOES = {letter: drawn(*rows) for letter, rows in usual.PENTOMINOES.items()}


def bank(clues: Clues) -> list[Shape]:
    """The polyominoes of `params.shapes`, one for each copy."""
    return [drawn(*rows) for rows in clues.param(SHAPES)]


def is_area(p: Program, neighbours: Neighbours, lits: Mapping[Cell, Lit], cells: Collection[Cell]) -> Lit:
    """That these cells are true and their neighbours are not."""
    rim = {other for cell in cells for other in neighbours(cell)}.difference(cells)
    return p.all_of([lits[cell] for cell in cells] + [-lits[cell] for cell in rim])


def listed_areas(
    p: Program, grid: Graph, lits: Mapping[Cell, Lit], pieces: Iterable[Sequence[Cell]]
) -> dict[Shape, Lit]:
    """Every area of true cells is one of these pieces. Returns, for those that may be one, that it is."""
    beside = {cell: grid.neighbours(cell) for cell in lits}
    barred = {cell for cell, lit in lits.items() if lit == p.false}
    areas = {
        tuple(piece): is_area(p, beside.__getitem__, lits, piece)
        for piece in pieces
        if barred.isdisjoint(piece)
    }
    covering: dict[Cell, list[Lit]] = {cell: [] for cell in lits}
    for piece, used in areas.items():
        for cell in piece:
            covering[cell].append(used)
    for cell, lit in lits.items():
        p.require(-lit, *covering[cell])
    return areas


def kinds_of_cells(
    p: Program, areas: Mapping[Shape, Lit], kind_of: Callable[[Shape], K]
) -> dict[Cell, dict[K, Lit]]:
    """For each cell, that it lies in a listed area of each kind."""
    kinds: dict[Cell, dict[K, Lit]] = defaultdict(lambda: defaultdict(p.atom))
    for piece, used in areas.items():
        kind = kind_of(piece)
        for cell in piece:
            p.rule(kinds[cell][kind], used)
    return kinds


def blocks_over(p: Program, grid: Grid, cell: Cell, height: int, width: int) -> Iterator[list[Cell]]:
    """Every rectangle of this size that covers the cell, and no hole."""
    for top in range(max(cell[0] - height + 1, 0), min(cell[0], grid.rows - height) + 1):
        for left in range(max(cell[1] - width + 1, 0), min(cell[1], grid.cols - width) + 1):
            p.check_time()
            block = list(product(range(top, top + height), range(left, left + width)))
            if grid.holes.isdisjoint(block):
                yield block


def blocks_of_area(p: Program, grid: Grid, cell: Cell, size: int) -> Iterator[list[Cell]]:
    for height in range(1, grid.rows + 1):
        if size % height == 0:
            yield from blocks_over(p, grid, cell, height, size // height)


def rectangles_at(p: Program, grid: Grid, lits: Mapping[Cell, Lit], cell: Cell, size: int) -> list[Lit]:
    """Each way for the cell's area to be a rectangle of this size."""
    return [is_area(p, grid.neighbours, lits, block) for block in blocks_of_area(p, grid, cell, size)]


def separate_pieces(
    p: Program, neighbours: Neighbours, lits: Mapping[Cell, Lit], pieces: Collection[Shape]
) -> None:
    """The true cells are these pieces, each used once, and no piece is the neighbour of another."""
    room = [cell for cell, lit in lits.items() if lit != p.false]
    beside = {cell: list(neighbours(cell)) for cell in room}
    covering: dict[Cell, list[Lit]] = {cell: [] for cell in room}
    for shape in sorted(set(pieces)):
        copies = []
        for cells in placements(shape, room):
            copies.append(is_area(p, beside.__getitem__, lits, cells))
            for cell in cells:
                covering[cell].append(copies[-1])
        p.count(copies, sum(piece == shape for piece in pieces))
    for cell in room:
        p.require(-lits[cell], *covering[cell])
    p.count(lits.values(), sum(map(len, pieces)))  # implied, but hard for the search to learn


def one_shape_a_region(p: Program, clues: Clues, lits: Mapping[Cell, Lit], shapes: Iterable[Shape]) -> None:
    """Each region's true cells form one of the shapes. Equal shapes never share an edge across a border."""
    shapes = list(shapes)
    forms: dict[tuple[int, Shape], Lit] = defaultdict(p.atom)
    for _, index in p.each({region[0]: index for index, region in enumerate(clues.regions)}):
        region = clues.regions[index]
        covering: dict[Cell, list[Lit]] = {cell: [] for cell in region}
        ways = p.choices((shape, cells) for shape in shapes for cells in placements(shape, region))
        p.count(ways.values(), 1)
        for (shape, cells), way in ways.items():
            p.rule(forms[index, shape], way)
            for cell in cells:
                p.forbid(way, -lits[cell])
                covering[cell].append(way)
        for cell in region:
            p.require(-lits[cell], *covering[cell])
    for a, b in clues.squares.pairs:
        here, there = clues.region_of[a], clues.region_of[b]
        for shape in shapes:
            if here != there and (here, shape) in forms and (there, shape) in forms:
                p.forbid(lits[a], lits[b], forms[here, shape], forms[there, shape])


@NamedRule
def lits_shapes(p: Program) -> list[Shape]:
    return [TETROMINOES[name] for name in "LITS"]
