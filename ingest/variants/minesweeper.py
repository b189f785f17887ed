from ingest.rules.shading import counted_neighbours
from ingest.variants._variant import Variant, instead_of

VARIANT = Variant(
    id="minesweeper",
    names=("Minesweeper",),
    summary="A number counts among all eight cells round it, not only those beside it.",
    statements=(
        "A number gives the count of shaded cells in the eight cells around it, orthogonally or diagonally.",
    ),
    changes=(instead_of(counted_neighbours, lambda _, grid, cell: grid.around(cell)),),
)
