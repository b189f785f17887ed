from ingest.genres._genre import Genre
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Borders, Form
from ingest.notation.sketch import sketch
from ingest.rules.landmarks import region_pairs
from ingest.solver.clues import Clues
from ingest.solver.lines import Loop
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Loop:
    pairs = region_pairs(clues)
    loop = Loop(p, clues.grid, among=[clues.regions[index][0] for pair in pairs[:1] for index in pair])
    used = [loop.visits[region[0]] for region in clues.regions]

    # A region is used whole, on one visit, or not at all.
    for region, lit in zip(clues.regions, used, strict=True):
        p.count(loop.doors(region), 0, 2)
        for cell in region[1:]:
            p.same(loop.visits[cell], lit)

    # Missed regions share no edge.
    for one, other in pairs:
        p.require(used[one], used[other])

    loop.show()
    return loop


GENRE = Genre(
    id="all-or-nothing",
    names=("All or Nothing", "オールｏｒナッシング"),
    summary="Draw one loop. It misses a region, or visits it once through all its cells. Two missed "
    "regions never share an edge.",
    statements=(
        "Draw a loop through some of the cells.",
        "A region may be visited by the loop at most once, and if it is, all of its cells must be visited.",
        "Two orthogonally adjacent regions may not both be unused.",
    ),
    form=Form(Borders()),
    link=pz.Layout("nothing", pz.BORDERS),
    rules=rules,
    answer=("line",),
    example=lambda: sketch(
        regions="""
            a a a a
            b a a a
            b b c d
            b b c c
        """,
    ),
)
