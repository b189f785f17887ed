from ingest.genres._genre import Genre
from ingest.notation.forms import Borders, Form, Shades, Text
from ingest.notation.sketch import sketch
from ingest.rules.landmarks import region_pairs
from ingest.rules.loops import different_length, full_loop
from ingest.solver.clues import Clues
from ingest.solver.lines import Loop
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Loop:
    loop = full_loop(p, clues.grid.without(clues.shades))
    doors = [loop.doors(region) for region in clues.regions]

    # A number counts the visits, each of which uses two doors. Without doors there is one or none.
    for cell, (region, number) in p.each(clues.region_numbers):
        if lits := doors[clues.region_of[cell]]:
            p.count(lits, 2 * number)
        elif number != any(at in loop.visits for at in region):
            p.forbid()

    # Neighbours differ.
    steps = [[p.at_least(count, lits) for count in range(2, len(lits) + 1, 2)] for lits in doors]
    for one, other in region_pairs(clues):
        different_length(p, steps[one], steps[other])

    loop.show()
    return loop


GENRE = Genre(
    id="vagabond",
    names=("Vagabond",),
    summary="Draw one loop through every white cell. A number counts the visits to its region, and "
    "regions that share an edge have different counts.",
    statements=(
        "Draw a loop that visits every white cell exactly once.",
        "The loop may not pass through black cells.",
        "A number gives how many times the loop visits its region.",
        "Two regions that share an edge may not be visited the same number of times.",
    ),
    form=Form(Borders(), Text(of_region=True), Shades()),
    rules=rules,
    answer=("line",),
    example=lambda: sketch(
        """
            . . . .
            . . . .
            . . . .
            . . 2 .
        """,
        regions="""
            a b b b
            a c c c
            a d d c
            a d d d
        """,
    ),
)
