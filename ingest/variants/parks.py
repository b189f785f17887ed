from ingest.model.errors import Invalid
from ingest.rules.numbering import once_in_each_line
from ingest.rules.towers import city_blocks
from ingest.solver.clues import Clues
from ingest.solver.digits import Digits
from ingest.solver.program import Program
from ingest.variants._variant import Variant, instead_of


def blocks_with_parks(p: Program, clues: Clues) -> Digits[int]:
    grid = clues.squares
    if grid.rows != grid.cols or grid.holes:
        raise Invalid("A city with parks must be a square with no holes.")
    return once_in_each_line(p, clues, grid.rows - 1)


VARIANT = Variant(
    id="parks",
    names=("Parks", "With Parks"),
    summary="Each row and column has one empty cell, which hides nothing, and the heights 1 to N-1.",
    statements=(
        "Exactly one cell in each row and column stays empty, as a park.",
        "Each row and column contains the numbers from 1 to N-1 once each.",
        "Empty cells are not seen, and do not block the view.",
    ),
    changes=(instead_of(city_blocks, blocks_with_parks),),
)
