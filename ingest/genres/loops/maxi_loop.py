from ingest.genres._genre import Genre
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Borders, Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.loops import full_loop
from ingest.rules.trails import totals_that_occur, visit_totals
from ingest.solver.clues import Clues
from ingest.solver.lines import Loop
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Loop:
    loop = full_loop(p, clues.grid)

    # No visit to a region is longer than its number, and one is as long.
    for _, (region, number) in p.each(clues.region_numbers):
        if number > len(region) or not loop.doors(region):
            p.require(p.true if number == len(region) else p.false)
        else:
            lengths = visit_totals(p, loop, region, lambda _: 1, number, capped=True)
            p.require(totals_that_occur(p, lengths).get(number, p.false))

    loop.show()
    return loop


GENRE = Genre(
    id="maxi-loop",
    names=("Maxi Loop",),
    tags=("maxi loop",),
    summary="Draw one loop through every cell. A number is the count of cells in the loop's longest visit "
    "to its region.",
    statements=(
        "Draw a loop that visits every cell exactly once.",
        "A number in a region gives the number of cells occupied by the longest continuous loop section "
        "within the region.",
        "A number gives the length of the longest visit to its region.",
        "There can be multiple sections of this length.",
        "It does not have to be the strictly largest loop section.",
    ),
    form=Form(Borders(), Text(of_region=True)),
    link=pz.Layout("maxi", pz.BORDERS, pz.ROOM_NUMBERS),
    rules=rules,
    answer=("line",),
    example=lambda: sketch(
        """
            . . 5 .
            . . . .
            . . . .
            . 3 . .
        """,
        regions="""
            a a a a
            a b a c
            b b c c
            b b c c
        """,
    ),
)
