from ingest.genres._genre import Genre
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Borders, Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.loops import full_loop
from ingest.solver.clues import Clues
from ingest.solver.lines import Loop
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Loop:
    loop = full_loop(p, clues.grid)

    # A number counts the turns in its region.
    for _, (region, number) in p.each(clues.region_numbers):
        p.count(map(loop.turns, region), number)

    loop.show()
    return loop


GENRE = Genre(
    id="detour",
    names=("Detour",),
    tags=("detour",),
    summary="Draw one loop through every cell. A number counts the loop's turns in its region.",
    statements=(
        "Draw a loop that visits every cell exactly once.",
        "In each clued region, the loop must make the indicated number of turns.",
        "A number gives how many times the loop turns in its region.",
    ),
    form=Form(Borders(), Text(of_region=True)),
    link=pz.Layout("detour", pz.BORDERS, pz.ROOM_NUMBERS),
    rules=rules,
    answer=("line",),
    example=lambda: sketch(
        """
            . 4 . .
            . . . .
            . . 3 .
            . . . .
        """,
        regions="""
            a a a a
            a b b b
            b b b c
            b b d d
        """,
    ),
)
