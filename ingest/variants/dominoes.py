from collections.abc import Iterable

from ingest.geometry import Cell
from ingest.rules.shading import count_shaded, dominoes, single_cells
from ingest.solver.cells import Cells
from ingest.solver.program import Program
from ingest.variants._variant import Variant, instead_of


def in_twos(p: Program, shaded: Cells) -> None:
    dominoes(p, shaded.grid, shaded)


def count_dominoes(p: Program, shaded: Cells, cells: Iterable[Cell], number: int) -> None:
    counted = [cell for cell in cells if cell in shaded]
    earlier = {
        cell: [n for n in shaded.grid.neighbours(cell) if n < cell and n in counted] for cell in counted
    }
    p.count((p.all_of([shaded[cell], *(-shaded[n] for n in earlier[cell])]) for cell in counted), number)


VARIANT = Variant(
    id="dominoes",
    names=("Double", "Dominoes", "Domino"),
    summary="Shaded dominoes take the place of single cells, and clues count the dominoes that lie wholly "
    "or partly in their cells.",
    statements=(
        "Shade some dominoes of two cells.",
        "Dominoes may not touch each other orthogonally.",
        "A clue counts the dominoes.",
    ),
    changes=(instead_of(single_cells, in_twos),),
    along_with=(instead_of(count_shaded, count_dominoes),),
)
