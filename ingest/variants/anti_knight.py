from collections.abc import Iterator
from typing import Any

from ingest.geometry import Cell, Topology
from ingest.rules.distance import knights_moves
from ingest.rules.shading import single_cells
from ingest.solver.cells import Cells, Pieces
from ingest.solver.clues import Clues
from ingest.solver.digits import Digits
from ingest.solver.program import Program
from ingest.variants._variant import instead_of, on
from ingest.variants.sudoku._constraint import Constraint


def _knights_moves(grid: Topology) -> Iterator[tuple[Cell, Cell]]:
    return ((cell, other) for cell in grid.cells for other in knights_moves(grid, cell) if cell < other)


def _apart(p: Program, cells: Cells) -> None:
    for a, b in _knights_moves(cells.grid):
        p.forbid(cells[a], cells[b])


def pieces_apart(p: Program, clues: Clues, pieces: Pieces) -> None:
    _apart(p, pieces)


def shaded_apart(p: Program, shaded: Cells) -> None:
    single_cells.usual(p, shaded)
    _apart(p, shaded)


def digits_differ(p: Program, clues: Clues, digits: Digits[Any]) -> None:
    for a, b in _knights_moves(clues.grid):
        if a in digits.cells and b in digits.cells:
            digits.differ(a, b)


VARIANT = Constraint(
    id="anti-knight",
    names=("Anti-Knight", "Antiknight", "No Knight Step"),
    summary="No two pieces, single shaded cells or equal numbers are a knight's move apart.",
    statements=(
        "Cells that are a knight's move apart cannot contain the same digit.",
        "No two shaded cells may be a chess knight's move away from each other.",
        "No two objects are a knight's move apart.",
        "No two lights are a knight's move apart.",
    ),
    cues=(
        r"(?:anti.?)?knight & same|identical|repeat|differ|equal|match|anti|itself"
        r" & no|cannot|can't|never|differ|anti",
    ),
    remarks=(r"knight\S* (?:\w+ )?moves?|knight's move is & 2 & !digit|number",),
    words="separated chess reached step identical anywhere different away two one direction see itself "
    "l shape forward sideways",
    changes=(on(Pieces, pieces_apart), on(Digits, digits_differ), instead_of(single_cells, shaded_apart)),
)
