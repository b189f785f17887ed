from ingest.rules.paths import fill_with_pairs, join_pairs
from ingest.solver.clues import Clues
from ingest.solver.lines import Route
from ingest.solver.program import Program
from ingest.variants._variant import Variant, instead_of, on


def visit_all(p: Program, clues: Clues, route: Route) -> None:
    for visited in route.visits.values():
        p.require(visited)


VARIANT = Variant(
    id="fill-grid",
    names=("Full", "Total Loop", "Fill Grid", "Full Loop"),
    summary="The loop or the paths use every cell that they may. Along edges, every vertex.",
    statements=(
        "The loop must visit every cell.",
        "The loop passes through all cells of the grid.",
        "Every cell must be used by a path.",
        "All cells must be filled.",
        "The loop must visit every dot.",
        "No cell may be left empty.",
    ),
    changes=(on(Route, visit_all), instead_of(join_pairs, fill_with_pairs)),
)
