from collections.abc import Iterator

from ingest.geometry import Cell
from ingest.geometry.shapes import canonical
from ingest.solver.clues import Clues
from ingest.solver.division import Division
from ingest.solver.program import Program
from ingest.variants._variant import Variant, on


def unlike_neighbours(p: Program, clues: Clues, division: Division) -> None:
    pairs = clues.squares.without(division.grid.holes).pairs

    def faults(regions: list[list[Cell]]) -> Iterator[list[list[Cell]]]:
        region_of = {cell: region for region in regions for cell in region}
        for one, other in ((region_of[a], region_of[b]) for a, b in pairs):
            if one is not other and len(one) == len(other) and canonical(one) == canonical(other):
                yield [one, other]

    division.check(faults)


VARIANT = Variant(
    id="different-neighbors",
    names=("Different Neighbors", "Different Neighbours"),
    summary="Regions that share an edge are not congruent.",
    statements=("Regions that share an edge may not have the same shape, even if rotated or reflected.",),
    changes=(on(Division, unlike_neighbours),),
)
