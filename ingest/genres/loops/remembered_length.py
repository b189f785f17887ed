from ingest.genres._genre import Genre
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Borders, Form, Shades, Text
from ingest.notation.sketch import sketch
from ingest.rules.headings import Headings
from ingest.rules.landmarks import white_regions
from ingest.rules.loops import full_loop
from ingest.rules.trails import Step, visit_totals
from ingest.solver.clues import Clues
from ingest.solver.lines import Loop
from ingest.solver.program import Lit, Program


def rules(p: Program, clues: Clues) -> Loop:
    loop = full_loop(p, clues.grid.without(clues.shades))
    headings = Headings(p, loop)
    lengths: dict[Step, dict[int, Lit]] = {}
    for region in white_regions(clues):
        beside = {clues.region_of[to] for cell in region for to in loop.exits[cell]} - {
            clues.region_of[region[0]]
        }
        asked = [n for index in beside for cell in clues.regions[index] for n in clues.numbers.possible(cell)]
        if asked:
            lengths |= visit_totals(p, loop, region, lambda _: 1, min(max(asked), len(region)), capped=False)

    # A visit that follows a numbered region has that length. Seen backwards, it ends by that door.
    for _, (region, number) in p.each(clues.region_numbers):
        for cell in region:
            for to in loop.exits.get(cell, ()):
                if to not in region:
                    p.require(-headings.goes(cell, to), lengths[to, cell].get(number, p.false))

    loop.show()
    return loop


GENRE = Genre(
    id="remembered-length",
    names=("Remembered Length",),
    summary="Draw one directed loop through every white cell. After it leaves a region with a number, its "
    "visit to the next region lasts that many cells.",
    statements=(
        "Draw a directed loop that visits every white cell exactly once.",
        "The loop may not pass through black cells.",
        "Each time the loop exits a region with a number, its visit to the next region must consist of "
        "exactly that number of cells.",
    ),
    form=Form(Borders(), Text(of_region=True), Shades()),
    link=pz.Layout("remlen", pz.BORDERS, pz.OrSlash(pz.BLACK_CELLS), pz.ROOM_NUMBERS),
    rules=rules,
    answer=("line",),
    example=lambda: sketch(
        """
            . . . .
            . . 3 .
            . . . 4
            4 . . .
        """,
        regions="""
            a a a b
            a c c b
            d c c b
            d d b b
        """,
    ),
)
