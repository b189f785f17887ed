from ingest.geometry import Grid, NotOnThisGrid
from ingest.rules.regions import congruent, no_neighbours
from ingest.solver.clues import Clues
from ingest.solver.division import Division
from ingest.solver.program import Program
from ingest.variants._variant import Variant, on


def unlike_neighbours(p: Program, clues: Clues, division: Division) -> None:
    if not isinstance(division.grid, Grid):
        raise NotOnThisGrid("a plain square grid, to compare shapes")
    no_neighbours(division, congruent)


VARIANT = Variant(
    id="different-neighbors",
    names=("Different Neighbors", "Different Neighbours"),
    summary="Regions that share an edge are not congruent.",
    statements=("Regions that share an edge may not have the same shape, even if rotated or reflected.",),
    changes=(on(Division, unlike_neighbours),),
)
