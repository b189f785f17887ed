from collections import Counter

from ingest.genres._genre import Genre
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Borders, Form
from ingest.notation.sketch import sketch
from ingest.solver.clues import Clues
from ingest.solver.lines import Fence
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Fence:
    grid = clues.grid
    fence = Fence(p, grid)

    # The loop keeps to the printed edges.
    for edge, segment in fence.segments.items():
        if edge not in clues.borders:
            p.forbid(segment)

    # It leaves as many edges round a region unused as that has cells.
    for region in clues.regions:
        uses = Counter(side for cell in region for side in grid.sides(cell))
        p.count((-fence.across(side) for side in uses if uses[side] == 1), len(region))

    fence.show()
    return fence


GENRE = Genre(
    id="mejilink",
    names=("Mejilink", "メジリンク"),
    summary="Draw one loop along the printed edges. Each region has as many cells as there are edges "
    "round it that the loop does not use.",
    statements=(
        "Draw a loop along the dotted lines.",
        "The number of cells in a region equals the total length of the borders around it that are not "
        "part of the loop.",
        "The count of cells in each region equals the total length of the region's borders that the loop "
        "does not use.",
    ),
    form=Form(Borders(outline=True, faint=True)),
    link=pz.Layout("mejilink", pz.AllEdges(pz.UNSET_BITS)),
    rules=rules,
    answer=("border",),
    example=lambda: sketch(
        regions="""
            a b b b
            a a b b
            a a c c
            a c c c
        """,
        at={
            (-0.5, 0): "|",
            (-0.5, 1): "|",
            (-0.5, 2): "|",
            (-0.5, 3): "|",
            (0, -0.5): "|",
            (0, 3.5): "|",
            (1, -0.5): "|",
            (1, 3.5): "|",
            (2, -0.5): "|",
            (2, 3.5): "|",
            (3, -0.5): "|",
            (3, 3.5): "|",
            (3.5, 0): "|",
            (3.5, 1): "|",
            (3.5, 2): "|",
            (3.5, 3): "|",
        },
    ),
)
