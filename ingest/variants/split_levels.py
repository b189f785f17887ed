from ingest.geometry import Cell
from ingest.rules.water import tanks
from ingest.solver.clues import Clues
from ingest.solver.program import Program
from ingest.variants._variant import Variant, instead_of


def pools(p: Program, clues: Clues, cells: list[Cell]) -> list[list[Cell]]:
    """A tank ends where water can't flow."""
    return clues.grid.areas(cells, clues.borders)


VARIANT = Variant(
    id="split-levels",
    names=("Split Levels",),
    summary="Pools of one region that do not touch may stand at different levels.",
    statements=("Separate bodies of water in one region may have different levels.",),
    changes=(instead_of(tanks, pools),),
    loose_borders=True,
)
