from ingest.rules.pearls import pearls
from ingest.solver.clues import Clues
from ingest.solver.lines import Loop
from ingest.solver.program import Program
from ingest.variants._variant import Variant, instead_of


def all_black_given(p: Program, clues: Clues, loop: Loop) -> None:
    pearls.usual(p, clues, loop)
    grid = loop.grid
    for cell in grid.cells:
        if clues.circles.get(cell) != "black":
            long_arms = (
                p.all_of((loop.leaves(cell, way), loop.leaves(grid.step(cell, way), way)))
                for way in grid.directions
            )
            p.forbid(loop.turns(cell), p.at_least(2, long_arms))


VARIANT = Variant(
    id="semi-total",
    names=("Semi-Total", "Semitotal"),
    summary="Every cell in which a black circle would hold has one.",
    statements=(
        "All possible black circles have been given.",
        "The loop may not turn in a cell without a black circle and go straight through the cells before "
        "and after it.",
    ),
    changes=(instead_of(pearls, all_black_given),),
)
