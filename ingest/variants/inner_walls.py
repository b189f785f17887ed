from ingest.geometry import Cell
from ingest.rules.rooms import walled_pairs
from ingest.solver.clues import Clues
from ingest.solver.program import Program
from ingest.variants._variant import Variant, instead_of


def pairs_at_borders(p: Program, clues: Clues) -> list[tuple[Cell, Cell]]:
    return [pair for pair in clues.grid.pairs if clues.grid.edge(*pair) in clues.borders]


VARIANT = Variant(
    id="inner-walls",
    names=("Inner Walls",),
    summary="A border inside a region keeps shaded cells apart, and blocks a way, like any other.",
    statements=("Borders inside a region count like the borders between regions.",),
    changes=(instead_of(walled_pairs, pairs_at_borders),),
    loose_borders=True,
)
