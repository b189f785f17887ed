from collections import defaultdict

from ingest.genres._genre import Genre
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Borders, Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.landmarks import texts_by_region
from ingest.rules.loops import are_the_set, full_loop
from ingest.solver.clues import Clues
from ingest.solver.lines import Loop
from ingest.solver.program import Lit, Program


def rules(p: Program, clues: Clues) -> Loop:
    loop = full_loop(p, clues.grid)
    touching_region: dict[int, dict[int, list[Lit]]] = defaultdict(lambda: defaultdict(list))
    for cells, lit in loop.straight_runs.items():
        for region in {clues.region_of[cell] for cell in cells}:
            touching_region[region][len(cells) - 1].append(lit)

    # A region's clues are the lengths of the segments that use it.
    for cell, texts in p.each(texts_by_region(clues)):
        by_length = touching_region[clues.region_of[cell]]
        are_the_set(p, {length: p.any_of(lits) for length, lits in by_length.items()}, texts)

    loop.show()
    return loop


GENRE = Genre(
    id="rail-pool",
    names=("Rail Pool", "レールプール"),
    summary="Draw one loop through every cell. A region's numbers are just the lengths of the segments "
    "that use any of its cells; each ? is a further length.",
    statements=(
        "Draw a loop that visits every cell exactly once.",
        "Numbers within a region give the different lengths of the line segments that enter or are "
        "completely contained within the region.",
        "For segments contained partially in the region, the number refers to the total length of the "
        "segment.",
        "All numbers within a region must be represented at least once by a segment overlapping the region.",
        "Regions without clues have no information given.",
        "A question mark stands for a number that is different from the others in its region.",
        "Some regions contain numbers.",
        "A straight loop segment that visits a clued region has a length that matches one of its numbers.",
        "The clues give all the different lengths of the straight line segments that lie at least "
        "partially within their region.",
        "Numbers cannot repeat within a region.",
    ),
    form=Form(Borders(), Text(each=4), black_holes=True),
    link=pz.Layout("railpool", pz.LISTS, pz.BORDERS, pz.IfAny(pz.HOLES)),
    rules=rules,
    answer=("line",),
    example=lambda: sketch(
        """
            .   ?,? .   .
            .   .   3   .
            .   .   .   .
            .   .   .   1,3
        """,
        regions="""
            a b c c
            a b d d
            e b b d
            e e b d
        """,
    ),
)
