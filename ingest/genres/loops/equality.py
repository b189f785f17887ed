from ingest.genres._genre import Genre
from ingest.notation.forms import Borders, Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.trails import totals_that_occur, visit_totals
from ingest.solver.clues import Clues
from ingest.solver.lines import Loop
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Loop:
    smallest = min(clues.regions, key=len)
    loop = Loop(p, clues.grid, among=smallest)

    # Two or more visits to a region have one length, so none takes over half of it.
    for region in clues.regions:
        p.count(loop.doors(region), 4, len(loop.segments))
        lengths = visit_totals(p, loop, region, lambda _: 1, len(region) // 2, capped=True)
        p.count(totals_that_occur(p, lengths).values(), 1)

    # A number counts the unused cells.
    for _, (region, number) in p.each(clues.region_numbers):
        p.count((-loop.visits[cell] for cell in region), number)

    loop.show()
    return loop


GENRE = Genre(
    id="equality",
    names=("Equality",),
    summary="Draw one loop that visits each region at least twice, equally long each time. A number "
    "counts its region's unused cells.",
    statements=(
        "Draw a loop that visits each region at least twice.",
        "Every visit to a region must pass through the same number of cells.",
        "A number gives the count of cells in its region that the loop does not visit.",
    ),
    form=Form(Borders(), Text(of_region=True)),
    rules=rules,
    answer=("line",),
    example=lambda: sketch(
        """
            . . . .
            . . . .
            . . . .
            . 2 . .
        """,
        regions="""
            a a a a
            a a a a
            a a b a
            a a b a
        """,
    ),
)
