from itertools import product

from ingest.genres._genre import Genre
from ingest.geometry import Cell, step
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Borders, Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.links import all_linked
from ingest.rules.strokes import ALONG, show_strokes_as_bars
from ingest.solver.clues import Clues
from ingest.solver.program import Lit, Program
from ingest.solver.unknown import Unknowns


def rules(p: Program, clues: Clues) -> Unknowns:
    grid = clues.squares
    home = {cell: region[0] for region in clues.regions for cell in region}

    # A ladder leads over its own region from a second to a third.
    ladders: dict[str, dict[Cell, Lit]] = {direction: {} for direction in ALONG}
    joins = []
    for (direction, ways), cell in product(ALONG.items(), grid.cells):
        a, b = (step(cell, way) for way in ways)
        if a in grid and b in grid and len({home[a], home[cell], home[b]}) == 3:
            ladders[direction][cell] = ladder = p.choice()
            joins.append((home[a], home[b], ladder))

            # It meets no other end to end.
            p.forbid(ladder, ladders[direction].get(a, p.false))

    # A number counts the ladders in its region.
    for _, (region, number) in p.each(clues.region_numbers):
        p.count((lits[cell] for lits in ladders.values() for cell in region if cell in lits), number)

    # The ladders join all the regions.
    all_linked(p, dict.fromkeys(home.values(), p.true), joins)

    show_strokes_as_bars(p, ladders)
    return ()


GENRE = Genre(
    id="ladders",
    names=("Ladders", "はしごをかけろ"),
    summary="Draw ladders, each across one cell, with its ends on borders to two different regions, which "
    "it joins. Ends never meet. A number counts the ladders in its region. All regions are "
    "joined.",
    statements=(
        "Draw horizontal or vertical ladders one cell long, each with both ends on borders.",
        "A ladder connects the two different regions at its ends.",
        "The ends of two ladders may not touch.",
        "A number gives the count of ladders in its region.",
        "All regions are connected by the ladders.",
    ),
    form=Form(Borders(), Text(of_region=True)),
    link=pz.Layout("ladders", pz.BORDERS, pz.ROOM_NUMBERS),
    rules=rules,
    answer=("bar",),
    example=lambda: sketch(
        """
            . . . .
            . . . .
            . . . .
            . . 0 0
        """,
        regions="""
            a b b b
            a a b c
            a d e e
            a d f g
        """,
    ),
)
