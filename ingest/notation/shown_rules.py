"""What a person needs to see of a Sudoku's rules that have no marks on its board."""

from collections.abc import Collection, Iterator
from itertools import product

from ingest.model.board import Board, Mark

_WINDOWS = (1, 2, 3, 5, 6, 7)


def with_rules_shown(board: Board, variants: Collection[str]) -> Board:
    shown = [*_shown(board.rows or 0, variants)]
    return board.but(marks=(*board.marks, *shown)) if shown else board


def _shown(size: int, variants: Collection[str]) -> Iterator[Mark]:
    if "diagonal" in variants or "anti-diagonal" in variants:
        first, last = -0.5, size - 0.5
        for ends in (((first, first), (last, last)), ((last, first), (first, last))):
            yield Mark(kind="path", points=ends, meaning="diagonal")
    if "windoku" in variants and size == 9:
        yield from (Mark(kind="shade", at=cell, color="gray") for cell in product(_WINDOWS, repeat=2))
