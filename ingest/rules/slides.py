"""Pieces that slide in one straight line."""

from collections.abc import Collection, Iterator
from itertools import takewhile

from ingest.geometry import Cell, Topology
from ingest.solver.clues import Clues
from ingest.solver.digits import one_to
from ingest.solver.moves import Moves, Track
from ingest.solver.program import Program

# As booklets state these rules.
CIRCLES_SLIDE = (
    "A circle may move only in one straight line, horizontally or vertically.",
    "The paths of the circles may not cross each other, other circles, or the starting points of other "
    "circles.",
    "Paths may not cross or overlap.",
)
CIRCLES_SLIDE_BY_NUMBERS = (
    *CIRCLES_SLIDE,
    "A circle that contains a number must move exactly that number of cells.",
    "A circle without a number may move any distance, or need not move.",
)


def slide(p: Program, grid: Topology, pieces: Collection[Cell]) -> Moves:
    """Each goes any distance, or stays."""
    free = grid.without(pieces)

    def tracks(start: Cell) -> Iterator[Track]:
        yield (start,)
        for ray in grid.rays(start):
            clear = list(takewhile(free.__contains__, ray))
            yield from ((start, *clear[:steps]) for steps in one_to(len(clear)))

    return Moves(p, grid, {start: tracks(start) for start in pieces})


def slide_by_numbers(p: Program, clues: Clues, pieces: Collection[Cell]) -> Moves:
    """A number on a piece is the distance that it slides."""
    moves = slide(p, clues.grid, pieces)
    for start, number in p.each(clues.numbers):
        p.require(*(taken for track, taken in moves.tracks[start].items() if len(track) == number + 1))
    return moves


def end_in_symmetry(p: Program, moves: Moves, cells: Collection[Cell]) -> None:
    """A half turn about the middle of these cells leaves the pieces that end in them as they are."""
    rows, cols = zip(*cells, strict=True)
    final = {cell: moves.final.get(cell, p.false) for cell in cells}
    down, right = min(rows) + max(rows), min(cols) + max(cols)
    for (r, c), lit in final.items():
        p.require(-lit, final.get((down - r, right - c), p.false))
