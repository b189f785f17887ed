from ingest.geometry import Cell, Topology
from ingest.rules.rings import clues_give_runs
from ingest.solver.cases import Cases
from ingest.solver.cells import Lits
from ingest.solver.program import Program
from ingest.variants._variant import Variant, instead_of


def no_empty_unknowns(p: Program, grid: Topology, clusters: Cases[Cell, list[str]], lits: Lits) -> None:
    clues_give_runs.usual(p, grid, clusters, lits)
    for cell, texts in clusters.items():
        if texts == ["?"]:
            p.require(*(lits[other] for other in grid.around(cell)))


VARIANT = Variant(
    id="unknowns",
    names=("Unknowns",),
    summary="A `?` that stands alone in its cell is a run of at least one cell, as any other is.",
    statements=(
        "All the numbers in the clues have been replaced with question marks.",
        "A ? can be any number greater than 0.",
    ),
    changes=(instead_of(clues_give_runs, no_empty_unknowns),),
)
