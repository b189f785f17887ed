from ingest.solver.cells import Shading
from ingest.solver.clues import Clues
from ingest.solver.placement import Placement
from ingest.solver.program import Program
from ingest.variants._variant import Variant, on


def paired_off(p: Program, clues: Clues, shaded: Shading) -> None:
    covered = Placement(p, shaded.grid, shaded.grid.pairs).covered
    for cell, lit in shaded.items():
        p.same(lit, covered[cell])


VARIANT = Variant(
    id="tiled-by-dominoes",
    names=("Domino Wall", "Dominoes", "Domino"),
    summary="The shaded cells can be divided into dominoes, in any way.",
    statements=(
        "It must be possible to divide the shaded cells into dominoes.",
        "The shaded area can be tiled with dominoes that do not overlap.",
    ),
    changes=(on(Shading, paired_off),),
)
