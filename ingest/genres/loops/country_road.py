from ingest.genres._genre import Genre
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Borders, Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.loops import tour_of_regions
from ingest.solver.clues import Clues
from ingest.solver.lines import Loop
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Loop:
    # The loop visits every region exactly once.
    loop = tour_of_regions(p, clues)

    # A number counts the cells visited in its region.
    for _, (region, number) in p.each(clues.region_numbers):
        p.count((loop.visits[cell] for cell in region), number)

    # Two cells off the loop never touch across a border.
    for a, b in clues.grid.pairs:
        if clues.region_of[a] != clues.region_of[b]:
            p.require(loop.visits[a], loop.visits[b])

    loop.show()
    return loop


GENRE = Genre(
    id="country-road",
    names=("Country Road", "Country Roads", "カントリーロード"),
    tags=("country road",),
    summary="Draw one loop that visits every region exactly once. A number counts the cells that it visits "
    "in that region. Two cells that it misses never touch across a border.",
    statements=(
        "Draw a loop that visits each region exactly once.",
        "The loop enters and exits each region exactly once.",
        "A number gives the count of cells in its region that the loop visits.",
        "Two cells that touch across a region border may not both be unused.",
        "Cells on opposite sides of a border may not both be off the loop.",
        "Adjacent cells in different regions may not both be unused by the loop.",
    ),
    form=Form(Borders(), Text(of_region=True)),
    link=pz.Layout("country", pz.BORDERS, pz.ROOM_NUMBERS, flags={"e": "skip-regions"}),
    rules=rules,
    answer=("line",),
    example=lambda: sketch(
        """
            . . 2 . .
            . . . . .
            3 . . . .
            . 4 . . .
            . . . 1 .
        """,
        regions="""
            a a b b b
            a a c c b
            d d c e e
            d f f e e
            d f f g g
        """,
    ),
)
