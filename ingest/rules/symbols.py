"""Cells that hold one of a few symbols."""

from collections.abc import Iterable, Sequence

from ingest.geometry import Cell
from ingest.model.board import Mark
from ingest.solver.clues import Clues
from ingest.solver.digits import Digits
from ingest.solver.program import Lit, Program

THREE_SHAPES = ("circle", "triangle", "square")


class Shapes(Digits[str]):
    """Each of the cells holds one of these shapes, or none if it may stay `blank`. Printed ones are kept."""

    def __init__(
        self,
        p: Program,
        clues: Clues,
        values: Sequence[str],
        blank: bool = False,
        cells: Iterable[Cell] | None = None,
    ) -> None:
        super().__init__(p, dict.fromkeys(clues.grid.cells if cells is None else cells, values), blank)
        self.give(
            {cell: self._value(mark) for cell, mark in clues.cell_symbols.items() if cell in self.cells}
        )

    def _value(self, mark: Mark) -> str:
        return mark.direction or mark.shape or ""

    def _fields(self, value: str) -> dict[str, str]:
        return {"shape": value}

    def show(self) -> None:
        for cell in self.cells:
            for value, lit in self[cell].items() if cell not in self._given else ():
                self._p.show_each({cell: lit}, kind="symbol", **self._fields(value))


def take_turns(p: Program, shapes: Shapes, line: Iterable[Cell]) -> None:
    """With the empty cells left out, no two successive cells of the line hold the same."""
    last: dict[str, Lit] = {}
    for cell in line:
        empty = -p.any_of(shapes[cell].values())
        for value, lit in shapes[cell].items():
            before = last.get(value, p.false)
            p.forbid(before, lit)
            last[value] = p.any_of((lit, p.all_of((before, empty))))
