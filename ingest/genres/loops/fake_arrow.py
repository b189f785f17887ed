from ingest.genres._genre import Genre
from ingest.geometry import STRAIGHT
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Borders, Form, Symbols
from ingest.notation.sketch import sketch
from ingest.rules.headings import Headings
from ingest.rules.shading import apart
from ingest.solver.clues import Clues
from ingest.solver.lines import Loop
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Loop:
    grid = clues.squares
    loop = Loop(p, grid)
    headings = Headings(p, loop)
    fake = dict.fromkeys(grid.cells, p.false)
    for cell, mark in clues.cell_symbols.items():
        fake[cell] = -headings.passes(cell, mark.direction or "")

    # One arrow of each region is not followed, and those share no side.
    for region in clues.regions:
        p.count((fake[cell] for cell in region), 1)
    apart(p, grid, fake)

    loop.show()
    return loop


GENRE = Genre(
    id="fake-arrow",
    names=("Fake Arrow", "フェイクアロー"),
    summary="Draw one directed loop that passes straight through every true arrow in its direction. Each "
    "region has exactly one false arrow, where it does not; false arrows never share a side.",
    statements=(
        "Draw a directed loop through some of the cells.",
        "Each region contains exactly one fake arrow.",
        "Fake arrows may not share an edge.",
        "The loop goes straight through every real arrow in the direction of the arrow.",
        "The loop may not go straight through a fake arrow in its direction.",
    ),
    form=Form(Borders(), Symbols(("arrow",), directions=STRAIGHT), black_holes=True),
    link=pz.Layout("fakearrow", pz.BORDERS, pz.Coded(pz.NUM, pz.pointing(":arrow") | {5: "_"})),
    rules=rules,
    answer=("line",),
    example=lambda: sketch(
        """
            .       :arrow< .       .
            .       :arrow^ :arrowv .
            .       .       .       :arrow^
            :arrow> :arrow> .       .
        """,
        regions="""
            a a a a
            a a a a
            a b a a
            b b b b
        """,
    ),
)
