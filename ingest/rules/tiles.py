"""Dividing the grid into pieces that can be listed."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from itertools import product

from ingest.geometry import Cell, Topology
from ingest.geometry.shapes import Shape, at_origin, placements
from ingest.model.errors import Invalid
from ingest.rules.numbering import either_side
from ingest.rules.regions import given_borders
from ingest.solver.clues import Clues
from ingest.solver.division import ExactCover, Piece
from ingest.solver.program import Program


def connected_sets(
    p: Program, grid: Topology, cells: Iterable[Cell], may_grow: Callable[[Piece], bool] = lambda _: True
) -> Iterator[Piece]:
    """Each connected set of these cells once. One that may not grow is left out, with all that contain it."""
    left = set(cells)

    def grow(piece: list[Cell], untried: list[Cell], seen: set[Cell]) -> Iterator[Piece]:
        for place, cell in enumerate(untried):
            p.check_time()
            if may_grow(larger := [*piece, cell]):
                yield tuple(sorted(larger))
                new = [other for other in grid.neighbours(cell) if other in left and other not in seen]
                yield from grow(larger, untried[place + 1 :] + new, seen.union(new))

    for first in sorted(left):
        yield from grow([], [first], {first})
        left.remove(first)


def of_size(p: Program, grid: Topology, size: int) -> Iterator[Piece]:
    """Every connected set of so many cells, for a grid that they divide."""
    if len(grid.cells) % size:
        raise Invalid(f"The grid's {len(grid.cells)} cells can't be divided into pieces of {size}.")
    return (
        piece for piece in connected_sets(p, grid, grid.cells, lambda c: len(c) <= size) if len(piece) == size
    )


def unlike_neighbours(p: Program, cover: ExactCover, kind_of: Callable[[Piece], Hashable]) -> None:
    """Two pieces of one kind never share an edge."""
    kinds = cover.kinds(kind_of)
    for (a, b), joined in cover.joined.items():
        for kind, lit in kinds[a].items():
            p.forbid(lit, kinds[b].get(kind, p.false), -joined)


def lettered_pieces(p: Program, clues: Clues, shapes: Mapping[str, Shape]) -> ExactCover:
    """A piece holds no letter but its own, and no given border. Equal shapes never share an edge."""
    grid, size = clues.squares, len(next(iter(shapes.values())))
    if len(grid.cells) % size:
        raise Invalid(f"The grid's {len(grid.cells)} cells can't be divided into pieces of {size}.")
    letter_of: dict[Piece, str] = {}
    for letter, shape in shapes.items():
        p.check_time()
        room = (cell for cell in grid.cells if clues.texts.get(cell, "?") in (letter, "?"))
        letter_of |= dict.fromkeys(placements(shape, room), letter)
    cover = ExactCover(p, grid, letter_of)
    given_borders(p, clues, cover)
    unlike_neighbours(p, cover, letter_of.__getitem__)
    return cover


def sides_on_the_edge(grid: Topology, cell: Cell, piece: Piece) -> int:
    """How many of a cell's sides do not lead into its own piece."""
    return len(grid.sides(cell)) - sum(other in piece for other in grid.neighbours(cell))


def pieces_with_counted_sides(p: Program, clues: Clues, size: int) -> ExactCover:
    """Every piece has this size, and a number counts the sides of its cell that are on its piece's edge."""
    grid, numbers = clues.grid, clues.numbers

    def fits(piece: Piece) -> bool:
        return all(numbers[cell] == sides_on_the_edge(grid, cell, piece) for cell in piece if cell in numbers)

    cover = ExactCover(p, grid, filter(fits, of_size(p, grid, size)))
    for cell, number in p.each(numbers):
        inner = len(grid.sides(cell)) - number
        p.count(cover.joins[cell].values(), inner)
    return cover


def dots_compare(
    p: Program, clues: Clues, cover: ExactCover, color_of: Callable[[Shape, Shape], str]
) -> None:
    """A dot parts two pieces, and has the colour that goes with their shapes as they lie."""
    shapes = cover.kinds(at_origin)
    for edge, dot in p.each(clues.symbols):
        a, b = either_side(clues, edge)
        p.forbid(cover.joined[a, b])
        for (one, here), (other, there) in product(shapes[a].items(), shapes[b].items()):
            if color_of(one, other) != dot.color:
                p.forbid(here, there)
