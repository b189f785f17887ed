"""Laying the shapes of a bank, turned or mirrored at will."""

from collections import Counter
from collections.abc import Collection
from itertools import chain

from ingest.geometry import Cell
from ingest.geometry.shapes import placements
from ingest.rules.connectivity import Neighbours
from ingest.rules.shapes import bank
from ingest.solver.clues import Clues
from ingest.solver.named import NamedRule
from ingest.solver.placement import Placement
from ingest.solver.program import Program


def lay_bank(p: Program, clues: Clues, avoiding: Collection[Cell] = (), whole: bool = True) -> Placement:
    """Each shape is used once, or at most once if the bank need not be used `whole`."""
    grid, copies = clues.squares, Counter(bank(clues))
    ways = {shape: list(placements(shape, grid.without(avoiding).cells)) for shape in copies}
    pieces = Placement(p, grid, chain(*ways.values()))
    for shape, count in copies.items():
        p.count((pieces.laid[piece] for piece in ways[shape]), count if whole else 0, count)
    if whole:  # implied, but hard for the search to learn
        p.count(pieces.covered.values(), sum(map(len, copies.elements())))
    return pieces


def no_pieces_meet(p: Program, pieces: Placement, neighbours: Neighbours) -> None:
    """No piece is the neighbour of another."""
    for cell in pieces.grid.cells:
        for other in neighbours(cell):
            if cell < other:
                p.forbid(pieces.meet(cell, other))


@NamedRule
def uncovered_clues(p: Program, clues: Clues) -> list[Cell]:
    """The cells that no piece may cover."""
    return [*clues.cell_symbols, *clues.texts]
