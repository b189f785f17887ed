"""Cells that hold digits or letters."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from typing import Generic, TypeVar

from ingest.geometry import Cell, Grid
from ingest.model.errors import Invalid
from ingest.solver.program import Lit, Program
from ingest.solver.unknown import Unknown

V = TypeVar("V", int, str)


class Digits(Unknown, Generic[V]):
    """Each cell holds one of its candidates, or at most one if cells may stay `blank`."""

    def __init__(self, p: Program, candidates: Mapping[Cell, Iterable[V]], blank: bool = False) -> None:
        self._p = p
        self._given: Collection[Cell] = ()
        self._holds: dict[Cell, dict[V, Lit]] = {}
        for cell, values in candidates.items():
            self._holds[cell] = p.choices(values)
            p.count(self._holds[cell].values(), 0 if blank else 1, 1)

    def __getitem__(self, cell: Cell) -> dict[V, Lit]:
        return self._holds[cell]

    @property
    def cells(self) -> Collection[Cell]:
        return self._holds.keys()

    def holds(self, cell: Cell, value: V) -> Lit:
        return self._holds[cell].get(value, self._p.false)

    def give(self, givens: Mapping[Cell, V]) -> None:
        """These are printed, so they hold and are no part of the solution."""
        self._given = givens
        for cell, value in self._p.each(givens):
            self._p.require(self.holds(cell, value))

    def places(self, cells: Iterable[Cell]) -> dict[V, list[Lit]]:
        """For each value, the ways in which one of these cells can hold it."""
        places: dict[V, list[Lit]] = defaultdict(list)
        for cell in cells:
            for value, lit in self._holds[cell].items():
                places[value].append(lit)
        return places

    def no_repeats(self, cells: Iterable[Cell]) -> None:
        for lits in self.places(cells).values():
            self._p.count(lits, 0, 1)

    def each_once(self, cells: Iterable[Cell], values: Iterable[V]) -> None:
        places = self.places(cells)
        for value in values:
            self._p.count(places[value], 1)

    def differ(self, a: Cell, b: Cell) -> None:
        for value, lit in self._holds[a].items():
            self._p.forbid(lit, self.holds(b, value))

    def show(self) -> None:
        by_value: dict[V, dict[Cell, Lit]] = defaultdict(dict)
        for cell, options in self._holds.items():
            if cell not in self._given:
                for value, lit in options.items():
                    by_value[value][cell] = lit
        for value, lits in by_value.items():
            self._p.show_each(lits, kind="text", text=str(value))


def one_to(highest: int) -> range:
    return range(1, highest + 1)


def check_range(numbers: Mapping[Cell, int], highest: int) -> None:
    for cell, number in numbers.items():
        if not 1 <= number <= highest:
            raise Invalid(f"The {number} at {list(cell)} is not one of the numbers 1 to {highest}.")


class LatinSquare(Digits[int]):
    """Every row and column holds 1 to N once each, where N is the number of cells in any of them."""

    def __init__(self, p: Program, grid: Grid, givens: Mapping[Cell, int]) -> None:
        lines = [line for line in grid.lines() if line]
        self.size = len(lines[0])
        if any(len(line) != self.size for line in lines):
            raise Invalid("The rows and columns do not all have the same number of cells.")
        check_range(givens, self.size)
        super().__init__(p, dict.fromkeys(grid.cells, one_to(self.size)))
        self.give(givens)
        for line in lines:
            self.each_once(line, one_to(self.size))
