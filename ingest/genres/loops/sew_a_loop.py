from ingest.genres._genre import Genre
from ingest.notation.forms import Borders, Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.landmarks import texts_by_region
from ingest.rules.loops import are_the_set, full_loop
from ingest.rules.trails import totals_that_occur, visit_totals
from ingest.solver.clues import Clues
from ingest.solver.lines import Loop
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Loop:
    loop = full_loop(p, clues.squares)

    # A region's clues are the counts of turns of its visits. One without doors holds the whole loop.
    for cell, texts in p.each(texts_by_region(clues)):
        region = clues.regions[clues.region_of[cell]]
        most = len(region) if "?" in texts else min(max(map(int, texts)), len(region))
        if loop.doors(region):
            occurs = totals_that_occur(
                p, visit_totals(p, loop, region, lambda at: at.turns, most, capped=True)
            )
        else:
            turns = [loop.turns(at) for at in region]
            occurs = {
                n: p.all_of((p.at_least(n, turns), -p.at_least(n + 1, turns))) for n in range(len(region) + 1)
            }
        are_the_set(p, occurs, texts)

    loop.show()
    return loop


GENRE = Genre(
    id="sew-a-loop",
    names=("Sew a Loop",),
    summary="Draw one loop through every cell. A region's numbers are just the counts of turns that the "
    "loop's separate visits to it make.",
    statements=(
        "Draw a loop that visits every cell exactly once.",
        "The numbers in a region give how many turns the loop makes in each visit to that region.",
        "Each number must be used by at least one visit.",
        "A question mark stands for a number that is different from the others in its region.",
    ),
    form=Form(Borders(), Text(each=4)),
    rules=rules,
    answer=("line",),
    example=lambda: sketch(
        """
            .   .   .   0,2
            .   .   .   .
            .   .   .   .
            .   .   .   .
        """,
        regions="""
            a a b b
            a a b b
            a a b c
            a a b c
        """,
    ),
)
