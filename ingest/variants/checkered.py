from ingest.solver.clues import Clues
from ingest.solver.division import Division
from ingest.solver.program import Program
from ingest.variants._variant import Variant, on


def two_colours(p: Program, clues: Clues, division: Division) -> None:
    dark = p.choices(division.grid.cells)
    for (a, b), joined in division.joined.items():
        p.same(dark[a], dark[b], when=[joined])
        p.same(dark[a], -dark[b], when=[-joined])


VARIANT = Variant(
    id="checkered",
    names=("Checkered", "Chequered"),
    summary="The regions can be given two colours so that those that share an edge differ.",
    statements=(
        "It must be possible to shade some regions so that no two shaded regions and no two unshaded "
        "regions share an edge.",
        "The regions can be colored in two colors so that regions of the same color never share an edge.",
    ),
    changes=(on(Division, two_colours),),
)
