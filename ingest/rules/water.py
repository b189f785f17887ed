"""Water that finds its level."""

from collections.abc import Sequence

from ingest.geometry import Cell
from ingest.solver.cells import Shading
from ingest.solver.clues import Clues
from ingest.solver.named import NamedRule
from ingest.solver.program import Program


@NamedRule
def tanks(p: Program, clues: Clues, cells: list[Cell]) -> Sequence[list[Cell]]:
    """Which of a region's cells, from some level down, hold one body of water: all of them."""
    return [cells]


def water_finds_its_level(p: Program, clues: Clues, water: Shading) -> None:
    """Water at any level fills its tank from there down."""
    for region in clues.regions:
        for level in sorted({row for row, _ in region}):
            p.check_time()
            for tank in tanks(p, clues, [cell for cell in region if cell[0] >= level]):
                if tank[0][0] == level:
                    for cell in tank[1:]:
                        p.forbid(water[tank[0]], -water[cell])
                        if cell[0] == level:
                            p.forbid(-water[tank[0]], water[cell])
